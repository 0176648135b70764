import { NOTIFICATIONS } from '#outreach';
import { AUDIT_ACTION_TITLES } from '#platform';
import { RECORD_KIND_TITLES } from '../../audit-log/record-kinds';
import { ENROLLMENTS, OF_CARDS, OF_USER, type Place } from './place';

const NOTIFICATION_TITLES = Object.fromEntries(Object.entries(NOTIFICATIONS).map(([kind, { title }]) => [kind, title]));

const ofCards = (table: string) => `SELECT id FROM ${table} WHERE learner_id = ANY(:cards)`;
const THEIR_RECORDS = {
  users: 'SELECT CAST(:user AS int)',
  learners: 'SELECT unnest(CAST(:cards AS int[]))',
  managers: 'SELECT id FROM managers WHERE user_id = :user',
  attempts: `SELECT id FROM attempts WHERE enrollment_id IN (${ENROLLMENTS})`,
  ...Object.fromEntries(
    ['enrollments', 'documents', 'diplomas', 'educations', 'waivers', 'briefing_participants'].map((table) => [
      table,
      ofCards(table),
    ]),
  ),
};
const ABOUT_THEM = Object.entries(THEIR_RECORDS).map(
  ([table, ids]) => `(it.subject = '${table}' AND it.subject_id = ANY(ARRAY(${ids})))`,
);

const THEIR_ENQUIRIES =
  'it.email = ANY(:contacts) OR it.phone = ANY(:contacts) OR it.company_id = ANY(:private_customers)';

const OTHER_PEOPLE = 'ARRAY(SELECT unnest(it.learner_ids) EXCEPT SELECT unnest(CAST(:cards AS int[])))';
const NAMES_THEM = 'it.user_id <> :user AND it.learner_ids && CAST(:cards AS int[])';

/** What was said to, by and about the person. */
export const MESSAGES: Place[] = [
  {
    name: 'enquiries',
    title: 'Обращения',
    table: 'enquiries',
    where: THEIR_ENQUIRIES,
    fields: {
      created_at: 'Отправлено',
      name: 'Имя',
      phone: 'Телефон',
      email: 'Почта',
      company_name: 'Компания',
      message: 'Текст',
      consent_ip: 'IP-адрес',
      consent_text: 'Согласие',
    },
    erasing: {},
  },
  {
    name: 'letters',
    title: 'Письма и SMS',
    table: 'mail_messages',
    where: `it.recipient = ANY(:contacts) OR it.key = 'invitation:' || CAST(:user AS int)
      OR it.key LIKE 'warning:' || CAST(:user AS int) || ':%'
      OR it.key LIKE ANY(ARRAY(SELECT 'job:%:learner:' || unnest(CAST(:cards AS int[]))))`,
    // A text may hold a password or a link that signs in, and the end of a subject may name a customer.
    fields: {
      created_at: 'Создано',
      recipient: 'Кому',
      subject: ['Тема', `split_part(it.subject, ':', 1)`],
      sent_at: 'Отправлено',
    },
    erasing: {},
  },
  {
    name: 'enquiry_letters',
    title: 'Письма сотрудникам центра об обращениях',
    table: 'mail_messages',
    where: `it.recipient <> ALL(:contacts)
      AND it.key LIKE ANY(ARRAY(SELECT 'enquiry:' || id || ':%' FROM enquiries it WHERE ${THEIR_ENQUIRIES}))`,
    erasing: {},
  },
  {
    name: 'notifications',
    title: 'Уведомления',
    table: 'notifications',
    where: OF_USER,
    fields: { happened_at: 'Время', kind: ['О чём', 'it.kind', NOTIFICATION_TITLES], read_at: 'Прочитано' },
    erasing: {},
  },
  {
    name: 'notifications_about',
    title: 'Уведомления о человеке у других пользователей',
    table: 'notifications',
    where: `${NAMES_THEM} AND ${OTHER_PEOPLE} = '{}'`,
    erasing: {},
  },
  {
    name: 'shared_notifications',
    title: 'Упоминания в общих уведомлениях',
    table: 'notifications',
    where: `${NAMES_THEM} AND ${OTHER_PEOPLE} <> '{}'`,
    erasing: { set: { learner_ids: OTHER_PEOPLE } },
  },
  { name: 'occurrences', title: 'События для уведомлений', table: 'occurrences', where: OF_CARDS, erasing: {} },
  {
    name: 'push_subscriptions',
    title: 'Подписки браузеров на уведомления',
    table: 'push_subscriptions',
    where: OF_USER,
    fields: { created_at: 'Включена', user_agent: 'Браузер' },
    erasing: {},
  },
  {
    name: 'log',
    title: 'Журнал действий',
    table: 'audit_log',
    where: [OF_USER, ...ABOUT_THEM].join(' OR '),
    fields: {
      created_at: 'Время',
      action: ['Действие', 'it.action', AUDIT_ACTION_TITLES],
      subject: ['Вид записи', 'it.subject', RECORD_KIND_TITLES],
      is_own: ['Собственное действие', `coalesce(${OF_USER}, FALSE)`],
      ip: ['IP-адрес', `CASE WHEN ${OF_USER} THEN it.ip END`],
    },
  },
];
