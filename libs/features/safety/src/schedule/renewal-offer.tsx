import { usePreviewRenewalsQuery } from '@dopusk/api-client/admission';
import { pathTo } from '@dopusk/roles';
import { LinkButton, Panel, PartFailure } from '@dopusk/ui';
import { OrderButton, USUAL_HORIZON } from './order-button';
import { CountedLines, courseLines, isOrderable } from './order-summary';

/** For a client with no sets, whose start page has no matrix to show what is running out. */
export function RenewalOffer() {
  const query = usePreviewRenewalsQuery({ days: USUAL_HORIZON });
  const plan = query.data;
  if (!plan) return <PartFailure what="сроки продления" query={query} />;
  // It stays while the order is a draft, since the way to checkout is in its dialog.
  if (!isOrderable(plan) && plan.draft_bid_ids.length === 0) return null;
  return (
    <Panel
      title="Пора продлить обучение"
      description={`Срок документов истёк или истечёт в ближайшие ${USUAL_HORIZON} дней.`}
      actions={
        <>
          <OrderButton target={{}} variant="light" />
          <LinkButton variant="default" to={pathTo('eduSchedule')}>
            Все сроки
          </LinkButton>
        </>
      }
    >
      {plan.courses.length > 0 && <CountedLines lines={courseLines(plan.courses)} />}
    </Panel>
  );
}
