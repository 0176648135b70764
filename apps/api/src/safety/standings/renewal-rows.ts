import type { Card } from '../admission/dossiers';
import { orderView } from '../admission/rules/reasons';
import { isHeld, statusOf } from '../admission/rules/standing';
import type { Renewal } from '../schedule/renewals';
import type { StoredRenewal } from './standing.entity';

export const renewalRows = ({ id, company_id }: Card, renewals: Renewal[]) =>
  renewals.map(({ standing, day, course }, rank): StoredRenewal => ({
    learner_id: id,
    company_id,
    rank,
    kind: standing.need.kind,
    key: standing.need.key,
    due_on: isHeld(standing) ? day : null,
    course_id: course?.id ?? null,
    briefing_id: standing.need.briefing_id,
    is_ordered: standing.order?.outcome === 'ordered',
    status: statusOf(standing),
    open_order: orderView(standing.order),
  }));
