import type { BidSummary, ListBidsArgs } from '@dopusk/api-client/orders';
import {
  LinkButton,
  ListPage,
  SearchFilter,
  SelectFilter,
  statusOptions,
  useListParams,
  type PageOf,
  type PageProps,
  type QueryState,
} from '@dopusk/ui';
import { useBidColumns } from './bid-columns';
import { BID_STATUSES, PAYMENT_STATUSES } from './bid-status';

const STATUSES = statusOptions(BID_STATUSES);
const PAYMENTS = statusOptions(PAYMENT_STATUSES);

interface BidListProps extends Pick<PageProps, 'description' | 'back'> {
  useBids: (filters: ListBidsArgs) => QueryState<PageOf<BidSummary>>;
  newBidPath: string;
  withCompany: boolean;
}

export function BidList({ useBids, newBidPath, withCompany, ...page }: BidListProps) {
  const list = useListParams(['search', 'status', 'payment_status']);
  const query = useBids({
    page: list.page,
    search: list.text('search'),
    status: list.oneOf(
      'status',
      STATUSES.map(({ value }) => value),
    ),
    paymentStatus: list.oneOf(
      'payment_status',
      PAYMENTS.map(({ value }) => value),
    ),
    orderBy: list.orderBy(['id', 'total']),
  });
  return (
    <ListPage
      {...page}
      title="Заявки"
      actions={<LinkButton to={newBidPath}>Новая заявка</LinkButton>}
      query={query}
      list={list}
      columns={useBidColumns({ withCompany })}
      filters={
        <>
          <SearchFilter list={list} label={withCompany ? 'Номер, компания или курс' : 'Номер или курс'} />
          <SelectFilter list={list} name="status" label="Любой статус" options={STATUSES} />
          <SelectFilter list={list} name="payment_status" label="Любая оплата" options={PAYMENTS} />
        </>
      }
      empty={{
        title: 'Заявок пока нет',
        text: 'Нажмите «Новая заявка», выберите курсы и слушателей — счёт появится сразу.',
      }}
    />
  );
}
