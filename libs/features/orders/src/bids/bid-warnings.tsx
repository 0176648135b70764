import { useListBidWarningsQuery, type Bid } from '@dopusk/api-client/orders';
import { pathTo } from '@dopusk/roles';
import { DataTable, Entry, hasFailed, Pager, Panel, PartFailure } from '@dopusk/ui';
import { useState } from 'react';

const PER_PAGE = 5;

export function BidWarnings({ bid, courseId }: { bid: Bid; courseId?: number }) {
  const [page, setPage] = useState(1);
  const query = useListBidWarningsQuery({ id: bid.id, courseId, page, perPage: PER_PAGE });
  const { data } = query;
  if (hasFailed(query)) return <PartFailure what="замечания к заявке" query={query} />;
  if (!data?.total) return null;
  // The last page's warnings have been put right.
  if (data.page === page && data.items.length === 0 && page > 1) setPage(page - 1);
  const cardOf = (course_id: number, learner_id: number) =>
    pathTo('bidLearnerEdit', { company_id: bid.company_id, order_id: bid.id, course_id, learner_id });
  return (
    <Panel
      flush
      title={`Обратите внимание: ${data.total}`}
      description="Заявке это не мешает. Недостающие данные понадобятся к выдаче документов."
    >
      <DataTable
        rows={data.items.map((warning, id) => ({ ...warning, id }))}
        columns={[
          {
            title: 'Слушатель',
            cell: ({ name, cipher, course_id, learner_id }) => (
              <Entry to={cardOf(course_id, learner_id)} note={cipher}>
                {name}
              </Entry>
            ),
          },
          { title: 'Замечание', kind: 'long', cell: ({ message }) => message },
        ]}
      />
      <Pager data={data} onPage={setPage} />
    </Panel>
  );
}
