import {
  useListArchivedFlowsQuery,
  useListRunningFlowsQuery,
  useListUndatedFlowsQuery,
  useListUnpaidFlowsQuery,
} from '@dopusk/api-client/groups';

export const BUCKETS = {
  unpaid: {
    label: 'Не оплачены',
    useFlows: useListUnpaidFlowsQuery,
    empty: 'Сюда попадают группы оформленных заявок, которые ждут оплаты.',
  },
  without_date: {
    label: 'Без даты',
    useFlows: useListUndatedFlowsQuery,
    empty: 'Сюда попадают оплаченные группы, которым пора назначить даты.',
  },
  in_progress: {
    label: 'В процессе',
    useFlows: useListRunningFlowsQuery,
    empty: 'Назначьте даты оплаченной группе, и она появится здесь.',
  },
  archived: {
    label: 'Архив',
    useFlows: useListArchivedFlowsQuery,
    empty: 'Поток уходит в архив, когда клиенты получили все документы.',
  },
};

export type Bucket = keyof typeof BUCKETS;

export const BUCKET_NAMES = Object.keys(BUCKETS) as Bucket[];
