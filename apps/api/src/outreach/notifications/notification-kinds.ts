import type { Role } from '@dopusk/roles';

/** The six stages of a group, then what belongs to no group. */
export const BUCKETS = [
  'empty',
  'withoutdate',
  'planned',
  'inprogress',
  'scans',
  'delivered',
  'reminders',
  'news',
] as const;
export type Bucket = (typeof BUCKETS)[number];

interface KindOfNotification {
  title: string;
  bucket: Bucket;
  /** The roles that may get it. Who exactly does depends on the company, the bid and the person. */
  readers: readonly Role[];
}

const SELLERS = ['manager', 'mentor', 'komdir'] as const;

export const NOTIFICATIONS = {
  new_bid: { title: 'Новая заявка', bucket: 'empty', readers: [...SELLERS, 'client'] },
  invoice: { title: 'Выставлен счёт', bucket: 'empty', readers: ['client'] },
  payment: { title: 'Получена оплата', bucket: 'empty', readers: [...SELLERS, 'client'] },
  dates_needed: { title: 'Группа ждёт дат', bucket: 'withoutdate', readers: ['admin'] },
  backdates_requested: { title: 'Запрос прошедших дат', bucket: 'withoutdate', readers: ['admin'] },
  access_opened: { title: 'Открыт доступ к обучению', bucket: 'planned', readers: ['client', 'learner'] },
  not_started: { title: 'Обучение не начато', bucket: 'inprogress', readers: ['client', 'learner'] },
  test_closing: { title: 'Тест скоро закроется', bucket: 'inprogress', readers: ['client', 'learner'] },
  passed: { title: 'Проверка знаний пройдена', bucket: 'inprogress', readers: ['client', 'learner'] },
  failed: { title: 'Проверка знаний не пройдена', bucket: 'inprogress', readers: [...SELLERS, 'client', 'learner'] },
  documents_ready: { title: 'Документы готовы', bucket: 'scans', readers: ['client', 'learner'] },
  export_refused: { title: 'Реестр отклонил выгрузку', bucket: 'scans', readers: ['admin', 'client'] },
  export_unsigned: { title: 'Выгрузка ждёт подписи', bucket: 'scans', readers: ['admin', 'client'] },
  frdo_due: { title: 'Пора передать сведения в ФРДО', bucket: 'scans', readers: ['admin'] },
  parcel_sent: { title: 'Документы отправлены', bucket: 'delivered', readers: ['client'] },
  parcel_delivered: { title: 'Документы доставлены', bucket: 'delivered', readers: [...SELLERS, 'client'] },
  briefing_due: { title: 'Пора пройти инструктаж', bucket: 'reminders', readers: ['client', 'learner'] },
  training_expiring: {
    title: 'Истекает срок обучения',
    bucket: 'reminders',
    readers: [...SELLERS, 'client', 'learner'],
  },
  examination_expiring: { title: 'Истекает срок медосмотра', bucket: 'reminders', readers: ['client'] },
  record_expiring: { title: 'Истекает срок допуска', bucket: 'reminders', readers: ['client'] },
  poll_due: { title: 'Пора пройти самопроверку', bucket: 'reminders', readers: ['client'] },
  news: { title: 'Новости учебного центра', bucket: 'news', readers: ['client'] },
} as const satisfies Record<string, KindOfNotification>;

export type NotificationKind = keyof typeof NOTIFICATIONS;

export const NOTIFICATION_KINDS = Object.keys(NOTIFICATIONS) as [NotificationKind, ...NotificationKind[]];
