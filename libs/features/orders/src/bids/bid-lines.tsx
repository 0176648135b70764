import { useListBidLearnersQuery, type BasketLine, type Bid } from '@dopusk/api-client/orders';
import { pathTo } from '@dopusk/roles';
import { formatPrice, fullName, NOUNS, plural } from '@dopusk/ru';
import { DataTable, DialogButton, Entry, LinkButton, PagedTable, Panel, useListParams } from '@dopusk/ui';
import { Box } from '@mantine/core';
import { placesOf, Total } from '../ordering/basket-panel';

function LineLearners({ bid, line }: { bid: Bid; line: BasketLine }) {
  const list = useListParams([], `line${line.id}_`);
  return (
    <PagedTable
      query={useListBidLearnersQuery({ id: line.course_id, bidId: bid.id, page: list.page })}
      list={list}
      empty={{ title: 'Слушатели не выбраны' }}
      columns={[
        { title: 'Слушатель', cell: fullName },
        { title: 'Должность', cell: (learner) => learner.position },
      ]}
    />
  );
}

export function BidLines({ bid }: { bid: Bid }) {
  if (bid.basket.courses.length === 0) return <Panel title="Состав заявки" description="Курсы не выбраны." />;
  return (
    <Panel
      flush
      title="Состав заявки"
      actions={
        <LinkButton variant="default" to={pathTo('bidPlaces', { bid_id: bid.id })}>
          Все слушатели
        </LinkButton>
      }
    >
      <DataTable
        rows={bid.basket.courses}
        columns={[
          {
            title: 'Курс',
            cell: (line) => <Entry note={`${line.cipher} · ${plural(line.hours, NOUNS.hour)}`}>{line.name}</Entry>,
          },
          {
            title: 'Слушатели',
            kind: 'number',
            cell: (line) => (
              <DialogButton
                variant="transparent"
                size="compact-sm"
                px={0}
                dialogSize="lg"
                label={placesOf(line)}
                title={line.name}
              >
                {() => <LineLearners bid={bid} line={line} />}
              </DialogButton>
            ),
          },
          { title: 'Цена', kind: 'number', cell: (line) => formatPrice(line.price) },
          { title: 'Сумма', kind: 'number', cell: (line) => formatPrice(line.amount) },
        ]}
      />
      <Box px={{ base: 'md', sm: 'lg' }} py="sm" style={{ borderTop: '1px solid var(--line)' }}>
        <Total kopecks={bid.total} />
      </Box>
    </Panel>
  );
}
