import { useListParcelsQuery } from '@dopusk/api-client/documents';
import { useGetBidQuery } from '@dopusk/api-client/orders';
import { useCan } from '@dopusk/shell';
import { DataTable, DialogButton, Loaded, Panel, PartFailure } from '@dopusk/ui';
import { useParcelColumns } from './parcel-columns';
import { ParcelForm } from './parcel-form';

/** Shown for a bid whose papers go by post, or for which something was posted all the same. */
export function BidParcels({ bidId }: { bidId: number }) {
  const bidQuery = useGetBidQuery({ id: bidId });
  const bid = bidQuery.data;
  const query = useListParcelsQuery({ bidId });
  const columns = useParcelColumns();
  const mayAdd = useCan('manageTrackingNumbers');
  const isByPost = bid?.delivery === 'post' && (bid.status === 'registered' || bid.status === 'completed');
  if (!bid) return <PartFailure what="почтовые отправления" query={bidQuery} />;
  if (!isByPost && !query.data?.total) return <PartFailure what="почтовые отправления" query={query} />;
  const adding = mayAdd && (
    <DialogButton variant="default" label="Добавить трек-номер">
      {(close) => <ParcelForm companyId={bid.company_id} bids={bidId} onDone={close} />}
    </DialogButton>
  );
  const isEmpty = query.data?.total === 0;
  return (
    <Panel
      flush
      title="Почта"
      description={[bid.postal_address, isEmpty && 'Трек-номер появится после отправки'].filter(Boolean).join(' · ')}
      actions={adding}
    >
      {!isEmpty && <Loaded query={query}>{({ items }) => <DataTable rows={items} columns={columns} />}</Loaded>}
    </Panel>
  );
}
