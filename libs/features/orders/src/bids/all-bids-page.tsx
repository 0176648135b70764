import { useListBidsQuery } from '@dopusk/api-client/orders';
import { pathTo } from '@dopusk/roles';
import { BidList } from './bid-list';

export default function AllBidsPage() {
  return <BidList useBids={useListBidsQuery} newBidPath={pathTo('bidCatalog')} withCompany />;
}
