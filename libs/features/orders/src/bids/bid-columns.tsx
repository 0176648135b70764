import type { BidSummary } from '@dopusk/api-client/orders';
import { pathTo } from '@dopusk/roles';
import { formatDate, formatPrice } from '@dopusk/ru';
import { useCentreDate } from '@dopusk/shell';
import { Entry, StatusBadge, Truncated, type Column } from '@dopusk/ui';
import { bidStatus } from './bid-status';
import { Tags } from './bid-tags';

function coursesOf({ kind, course_names: [first, ...rest] }: BidSummary) {
  if (!first) return kind === 'tariff' ? 'Покупка тарифа' : 'Без курсов';
  return (
    <Entry note={rest.length > 0 && `и ещё ${rest.length}`}>
      <Truncated text={first} />
    </Entry>
  );
}

export function useBidColumns({ withCompany }: { withCompany: boolean }): (Column<BidSummary> | false)[] {
  const dayOf = useCentreDate();
  return [
    {
      title: 'Заявка',
      kind: 'short',
      sortBy: 'id',
      cell: ({ id, created_at, tags }) => (
        <>
          <Entry to={pathTo('bid', { bid_id: id })} note={formatDate(dayOf(created_at))}>
            Заявка № {id}
          </Entry>
          <Tags tags={tags} />
        </>
      ),
    },
    withCompany && { title: 'Компания', cell: (bid) => <Truncated text={bid.company_name} /> },
    { title: 'Курсы', kind: 'long', cell: coursesOf },
    {
      title: 'Слушатели',
      kind: 'number',
      cell: ({ kind, learners_count, vacant_places }) =>
        kind !== 'tariff' && (
          <Entry note={vacant_places > 0 && `без имён: ${vacant_places}`}>{learners_count + vacant_places}</Entry>
        ),
    },
    { title: 'Сумма', kind: 'number', sortBy: 'total', cell: (bid) => formatPrice(bid.total) },
    { title: 'Статус', kind: 'short', cell: (bid) => <StatusBadge status={bidStatus(bid)} /> },
  ];
}
