import { SIGN_IN_BUTTON } from '#people';
import type { Centre, LetterContent } from '#platform';
import { pathTo, signInPath } from '@dopusk/roles';
import { formatPeriod } from '@dopusk/ru';
import type { EduGroup } from '../edu-groups/edu-group.entity';
import type { Student } from './students';

const paragraphs = (...parts: (string | null | false)[]) => parts.filter(Boolean).join('\n\n');

export const periodOf = ({ start_date, end_date }: EduGroup) =>
  start_date && end_date ? formatPeriod(start_date, end_date) : null;

const courseLine = (group: EduGroup) => {
  const period = periodOf(group);
  return `«${group.course.name}».${period ? ` Сроки обучения: ${period}.` : ''}`;
};

export function letterToLearner(
  centre: Centre,
  { name, groups }: Student,
  facts: Record<string, string>,
): LetterContent {
  const [first, second] = groups;
  return {
    subject: second ? `Доступ к курсам: ${centre.name}` : `Доступ к курсу «${first.course.name}»`,
    heading: 'Вам открыто обучение',
    text: paragraphs(
      `Здравствуйте, ${name}!`,
      `Работодатель, ${first.company.name}, записал вас на ${second ? 'курсы:\n' : 'курс '}${groups.map(courseLine).join('\n')}`,
      'Прочитайте материалы и пройдите итоговый тест. Это можно сделать с телефона.',
    ),
    facts,
    button: SIGN_IN_BUTTON,
  };
}

export const smsToLearner = (centre: Centre, howToSignIn: string) => `${centre.name}: обучение.\n${howToSignIn}`;

export function letterToEmployer(groups: Student['groups'], entries: string[], publicUrl: string): LetterContent {
  const [first, second] = groups;
  return {
    subject: `Логины слушателей: заявка № ${first.bid_id}${second ? '' : `, «${first.course.name}»`}`,
    heading: `Логины по заявке № ${first.bid_id}`,
    text: paragraphs(
      'Здравствуйте!',
      `Пожалуйста, передайте этим слушателям логины и пароли. Вход: ${publicUrl}${signInPath()}`,
      groups.map(courseLine).join('\n'),
    ),
    sections: [{ title: 'Слушатели', lines: entries.map((text) => ({ text })) }],
    button: { label: 'Открыть заявку', link: pathTo('bid', { bid_id: first.bid_id }) },
    note: 'В заявке есть лист для печати, с QR-кодом для входа.',
  };
}
