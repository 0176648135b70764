import type { EduGroupSummary } from '@dopusk/api-client/groups';
import { formatPeriod } from '@dopusk/ru';
import type { Status } from '@dopusk/ui';

export const GROUP_STATUSES: Record<EduGroupSummary['status'], Status> = {
  empty: ['Ждёт оплаты', 'neutral'],
  withoutdate: ['Без даты', 'waiting'],
  planned: ['Запланирована', 'active'],
  inprogress: ['Идёт обучение', 'active'],
  scans: ['Готовятся документы', 'waiting'],
  delivered: ['Документы выданы', 'good'],
};

export const periodOf = ({ start_date, end_date }: Pick<EduGroupSummary, 'start_date' | 'end_date'>) =>
  start_date && end_date ? formatPeriod(start_date, end_date) : 'Не назначены';
