import { useListBidsQuery } from '@dopusk/api-client/orders';
import { useCan } from '@dopusk/shell';
import { BidList } from './bid-list';

export default function AllBidsPage() {
  const description = useCan('seeAllManagersAndBids') ? undefined : 'Только ваши компании';
  return <BidList useBids={useListBidsQuery} description={description} />;
}
