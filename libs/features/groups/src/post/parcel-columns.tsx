import type { Parcel } from '@dopusk/api-client/documents';
import { pathTo } from '@dopusk/roles';
import { formatDate } from '@dopusk/ru';
import { useCentreDate } from '@dopusk/shell';
import { Entry, StatusBadge, type Column, type Status } from '@dopusk/ui';

export const PARCEL_STATES: Record<Parcel['state'], Status> = {
  registered: ['Нет сведений', 'neutral'],
  accepted: ['Принято', 'active'],
  in_transit: ['В пути', 'active'],
  arrived: ['Ждёт в отделении', 'waiting'],
  out_for_delivery: ['У курьера', 'active'],
  failed_attempt: ['Не удалось вручить', 'waiting'],
  delivered: ['Вручено', 'good'],
  returning: ['Возвращается', 'bad'],
  returned: ['Вернулось в центр', 'bad'],
  lost: ['Утеряно', 'bad'],
};

export const parcelPath = ({ company_id, id }: Parcel) => pathTo('parcel', { company_id, track_id: id });

export function useParcelColumns(): Column<Parcel>[] {
  const dayOf = useCentreDate();
  return [
    {
      title: 'Трек-номер',
      cell: (parcel) => (
        <Entry
          to={parcelPath(parcel)}
          note={[...parcel.bid_ids.map((id) => `Заявка № ${id}`), parcel.comment].filter(Boolean).join(' · ')}
        >
          {parcel.number}
        </Entry>
      ),
    },
    { title: 'Статус', kind: 'short', cell: ({ state }) => <StatusBadge status={PARCEL_STATES[state]} /> },
    {
      title: 'Последнее событие',
      kind: 'long',
      cell: ({ history, fault }) => {
        const last = history.at(-1);
        return <Entry note={fault ?? last?.place}>{last && `${formatDate(dayOf(last.at))} · ${last.name}`}</Entry>;
      },
    },
  ];
}
