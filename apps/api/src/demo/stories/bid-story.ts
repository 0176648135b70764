import { IssuedDocument, IssuingService, ProtocolsService } from '#documents';
import { EduGroupsService, type EduGroup } from '#learning';
import { BasketService, BidsService, CheckoutService, PaymentsService } from '#orders';
import { Database } from '#platform';
import type { Stage } from '../stage';
import type { Day, Story } from '../timeline';
import { study, type Outcome } from './studying';

/** Each step happens on its day. A bid stays in the state that its last given step leaves it in. */
export interface BidPlan {
  customer: string;
  payer?: string;
  /** By course cipher, then by surname. */
  lines: Record<string, Record<string, Outcome>>;
  byPost?: boolean;
  comment?: string;
  office?: 'novosib';
  /** The demo's samples point at this finished bid, or at this draft. */
  sample?: 'finished' | 'draft';
  created: Day;
  registered?: Day;
  cancelled?: Day;
  paid?: Day;
  training?: { dated: Day; start: Day; end: Day; tested?: Day; issued?: Day; delivered?: Day };
  completed?: Day;
}

type Training = NonNullable<BidPlan['training']>;

async function fillDraft(stage: Stage, plan: BidPlan): Promise<number> {
  const { company, buyer, employees } = stage.customers.get(plan.customer);
  const bid = await stage.get(BidsService).create(buyer, { company_id: company.id, course_ids: [] });
  for (const [cipher, people] of Object.entries(plan.lines)) {
    const learnerIds = Object.keys(people).map((surname) => employees.get(surname).id);
    await stage.get(BasketService).addLearners(buyer, bid.id, stage.courses.get(cipher).id, learnerIds);
  }
  return bid.id;
}

function checkOut(stage: Stage, bidId: number, { customer, payer = customer, byPost, comment }: BidPlan) {
  const { company, buyer } = stage.customers.get(customer);
  return stage.get(CheckoutService).register(buyer, bidId, {
    payer_id: stage.customers.get(payer).company.id,
    delivery: byPost ? 'post' : 'electronic',
    postal_address: byPost ? company.postal_address : null,
    comment,
  });
}

async function takeAsSample(stage: Stage, { id, bid_id, course_id, flow_id }: EduGroup): Promise<void> {
  const certificate = await stage
    .get(Database)
    .repo(IssuedDocument)
    .findOneByOrFail({ edu_group_id: id, learner_id: Number(stage.samples.learner_id) });
  Object.assign(stage.samples, { edu_group_id: id, bid_id, course_id, flow_id, code: certificate.verify_code });
}

async function* train(stage: Stage, bidId: number, plan: BidPlan, days: Training): Story {
  const admin = stage.actors.get('admin');
  const { employees } = stage.customers.get(plan.customer);
  const service = stage.get(EduGroupsService);

  yield days.dated;
  const groups = new Map<EduGroup, Record<string, Outcome>>();
  for (const [cipher, people] of Object.entries(plan.lines)) {
    const groupOfLine = () => service.ofBid(admin, bidId, stage.courses.get(cipher).id);
    const { id } = await groupOfLine();
    await service.setDates(admin, id, { start_date: stage.dateOf(days.start), end_date: stage.dateOf(days.end) });
    await stage.get(ProtocolsService).prepare(admin, id, stage.offices.get(plan.office ?? 'moscow'));
    // Read again: its dates may have moved the group to another flow.
    groups.set(await groupOfLine(), people);
  }

  if (!days.tested) return;
  yield days.tested;
  for (const [group, people] of groups) {
    for (const [surname, outcome] of Object.entries(people)) await study(stage, group, employees.get(surname), outcome);
  }

  if (!days.issued) return;
  yield days.issued;
  for (const group of groups.keys()) {
    await stage.get(IssuingService).issue(admin, group.id, {});
    if (plan.sample === 'finished') await takeAsSample(stage, group);
  }

  if (!days.delivered) return;
  yield days.delivered;
  for (const group of groups.keys()) await service.postStatus(admin, group.id, 'delivered');
}

export async function* bidStory(stage: Stage, plan: BidPlan): Story {
  yield plan.created;
  const { buyer, seller } = stage.customers.get(plan.customer);
  const bidId = await fillDraft(stage, plan);
  if (plan.sample === 'draft') stage.samples.order_id = bidId;

  if (plan.registered) {
    yield plan.registered;
    await checkOut(stage, bidId, plan);
  }
  if (plan.cancelled) {
    yield plan.cancelled;
    await stage.get(BidsService).cancel(buyer, bidId);
  }
  if (plan.paid) {
    yield plan.paid;
    await stage.get(PaymentsService).confirm(seller, bidId, { reference: String(100 + bidId * 37) });
  }
  if (plan.training) yield* train(stage, bidId, plan, plan.training);
  if (plan.completed) {
    yield plan.completed;
    await stage.get(BidsService).complete(seller, bidId);
  }
}
