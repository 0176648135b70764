import { useListEduGroupsQuery } from '@dopusk/api-client/groups';
import { useGetBidQuery, type Bid } from '@dopusk/api-client/orders';
import { BidParcels, GroupsTable } from '@dopusk/groups';
import { MAX_PAGE_SIZE, pathTo } from '@dopusk/roles';
import { useCan, useRouteIds } from '@dopusk/shell';
import { Loaded, Page, Panel, StatusBadge, WithAside } from '@dopusk/ui';
import { BriefingsPanel } from '../ordering/briefing-lines';
import { PapersPanel } from '../papers/papers-panel';
import { PaymentPanel } from '../payments/payment-panel';
import { BidActions } from './bid-actions';
import { BidDetails } from './bid-details';
import { BidHistory } from './bid-history';
import { BidLines } from './bid-lines';
import { BidLogins } from './bid-logins';
import { BidNextStep, VacantPlaces } from './bid-next-step';
import { bidStatus } from './bid-status';
import { BidWarnings } from './bid-warnings';

function BidCard({ bid }: { bid: Bid }) {
  const groupsQuery = useListEduGroupsQuery({ bidId: bid.id, perPage: MAX_PAGE_SIZE });
  const listPath = useCan('manageBids') ? pathTo('bidList') : pathTo('companyBids', { company_id: bid.company_id });
  const hasWayBack = useCan('returnToOrderList');
  return (
    <Page
      title={`Заявка № ${bid.id}`}
      badge={<StatusBadge status={bidStatus(bid)} />}
      back={hasWayBack ? { to: listPath, label: 'Заявки' } : undefined}
      description={
        bid.is_shared && 'Заявка общая для нескольких подразделений: вам видны только ваши сотрудники и их стоимость.'
      }
      actions={<BidActions bid={bid} />}
    >
      <WithAside
        aside={
          <>
            <BidDetails bid={bid} />
            <BidHistory bid={bid} />
          </>
        }
      >
        <Loaded query={groupsQuery}>
          {({ items: groups }) => (
            <>
              <BidNextStep bid={bid} groups={groups} />
              {groups.some((group) => group.status !== 'empty') && (
                <Panel flush title="Обучение">
                  <GroupsTable groups={groups} by="course" />
                </Panel>
              )}
            </>
          )}
        </Loaded>
        <BidParcels bidId={bid.id} />
        <PaymentPanel bid={bid} />
        <VacantPlaces bid={bid} />
        {bid.kind !== 'tariff' && <BidLines bid={bid} />}
        <BriefingsPanel bid={bid} />
        <BidWarnings bid={bid} />
        {bid.status === 'registered' && groupsQuery.data?.items.some(({ status }) => status !== 'empty') && (
          <BidLogins bid={bid} />
        )}
        <PapersPanel bid={bid} />
      </WithAside>
    </Page>
  );
}

export default function BidPage() {
  return <Loaded query={useGetBidQuery({ id: useRouteIds<'bid'>().bid_id })}>{(bid) => <BidCard bid={bid} />}</Loaded>;
}
