import './guide.css';

import { pathTo } from '@dopusk/roles';
import { formatPhone } from '@dopusk/ru';
import { useCentre } from '@dopusk/shell';
import { Anchor, Button, Group, Text } from '@mantine/core';
import { IconPrinter } from '@tabler/icons-react';
import type { ReactNode } from 'react';

export type Step = [title: string, ...paragraphs: string[]];

/** Words in guillemets are those of a screen. */
const marked = (text: string) =>
  text.split(/(«[^»]+»)/).map((part, index) => (index % 2 ? <strong key={index}>{part}</strong> : part));

/** A text that reads well on a phone and prints with no menu around it. */
export function PrintableText({ title, children }: { title: string; children: ReactNode }) {
  return (
    <article className="guide">
      <Group justify="space-between" align="flex-start">
        <div style={{ flex: '1 1 320px' }}>
          <h1>{title}</h1>
          <Text c="dimmed">{useCentre().name}</Text>
        </div>
        <Button
          className="no-print"
          variant="default"
          leftSection={<IconPrinter size={18} aria-hidden />}
          onClick={() => window.print()}
        >
          Распечатать
        </Button>
      </Group>
      {children}
    </article>
  );
}

interface GuideProps {
  title: string;
  entrance: 'auth' | 'registration';
  /** Lines to fill in by hand, shown only on paper. */
  blanks?: string[];
  steps: Step[];
}

export function Guide({ title, entrance, blanks, steps }: GuideProps) {
  const { support_phone, support_email } = useCentre();
  const contacts = [support_phone && formatPhone(support_phone), support_email].filter(Boolean);
  return (
    <PrintableText title={title}>
      <div className="guide-box">
        <span>
          Адрес сайта:{' '}
          <Anchor href={pathTo(entrance)} fw={600} inherit underline="always">
            {window.location.host + pathTo(entrance)}
          </Anchor>
        </span>
        {blanks && (
          <div className="guide-blanks">
            {blanks.map((blank) => (
              <span key={blank}>{blank}:</span>
            ))}
          </div>
        )}
      </div>
      <ol className="guide-steps">
        {steps.map(([heading, ...paragraphs]) => (
          <li key={heading}>
            <h2>{heading}</h2>
            {paragraphs.map((paragraph) => (
              <p key={paragraph}>{marked(paragraph)}</p>
            ))}
          </li>
        ))}
      </ol>
      <div className="guide-box">
        <span>
          Что-то не получается? Откройте в кабинете раздел {marked('«Помощь»')}
          {contacts.length > 0 && ` или свяжитесь с нами: ${contacts.join(', ')}`}.
        </span>
      </div>
    </PrintableText>
  );
}
