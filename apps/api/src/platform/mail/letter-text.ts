import { addressOf, contactsOf, UNSUBSCRIBE_LABEL, type LetterContent, type Letterhead } from './letter';

const lines = (parts: (string | undefined)[]) => parts.filter(Boolean).join('\n');

export function letterText(letter: LetterContent, head: Letterhead): string {
  const { text, facts = {}, sections = [], button, note, unsubscribe_url } = letter;
  const paragraphs = [
    text,
    lines(Object.entries(facts).map(([name, value]) => `${name}: ${value}`)),
    ...sections.map((section) =>
      lines([
        section.title,
        ...section.lines.flatMap((line) => [`— ${line.text}`, line.link && `  ${addressOf(line.link, head)}`]),
      ]),
    ),
    button && `${button.label}: ${addressOf(button.link, head)}`,
    note,
    lines([head.name, ...contactsOf(head)]),
    unsubscribe_url && `${UNSUBSCRIBE_LABEL}: ${unsubscribe_url}`,
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}
