import type { Centre, Letter } from '#platform';
import { formatPeriod, formatPhone } from '@dopusk/ru';
import type { EduGroup } from '../edu-groups/edu-group.entity';

type Text = Omit<Letter, 'to'>;

const paragraphs = (...parts: (string | null)[]) => parts.filter(Boolean).join('\n\n');

const datesOf = ({ start_date, end_date }: EduGroup) =>
  start_date && end_date ? `Сроки обучения: ${formatPeriod(start_date, end_date)}.` : null;

const signatureOf = ({ name, support_phone, support_email }: Centre) =>
  [name, support_phone && formatPhone(support_phone), support_email].filter(Boolean).join('\n');

export const letterToLearner = (centre: Centre, group: EduGroup, name: string, howToSignIn: string): Text => ({
  subject: `Доступ к курсу «${group.course.name}»`,
  text: paragraphs(
    `Здравствуйте, ${name}!`,
    `Работодатель, ${group.company.name}, записал вас на курс «${group.course.name}».`,
    datesOf(group),
    'Прочитайте материалы и пройдите итоговый тест. Это можно сделать с телефона.',
    howToSignIn,
    signatureOf(centre),
  ),
});

export const letterToEmployer = (centre: Centre, group: EduGroup, entries: string[]): Text => ({
  subject: `Логины слушателей: заявка № ${group.bid_id}, «${group.course.name}»`,
  text: paragraphs(
    'Здравствуйте!',
    `У этих слушателей курса «${group.course.name}» не указана почта. Пожалуйста, передайте им логины и пароли.`,
    datesOf(group),
    ...entries,
    signatureOf(centre),
  ),
});
