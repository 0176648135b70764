import { MAX_ID } from '#platform';
import { keyOf } from './fields';

/** What an id or a search word in a query or a body names on one side, where the row itself gives none. */
export const valuesByName = (side) => ({
  company_id: side.company,
  company_ids: side.company,
  payer_id: side.company,
  holding_id: side.holding,
  manager_id: side.manager,
  exclude_id: side.manager,
  mentor_id: side.mentor,
  parent_id: side.mentor,
  learner_id: side.learner,
  learner_ids: side.worker,
  bid_id: side.draft.bid,
  edu_group_id: side.finished.group,
  with_group_ids: side.overpaid.group,
  flow_id: side.paid.flow,
  protocol_id: side.issuedInHouse.protocol,
  commission_id: side.commission,
  briefing_id: side.programme,
  set_id: side.set,
  own_kind_id: side.ownKind,
  search: side.word,
  fio: side.word,
  tag: side.word,
  tags: side.word,
});

/** These name what belongs to no company, or a place inside a record, so no value of them is foreign. */
const UNOWNED = `course_id course_ids tariff_course_ids group_id label_id scorm_id branch_id poll_id category_id
  program_id program_ids question_id answer_id answer_ids attempt seq`.split(/\s+/);

export const isUnowned = (field) => UNOWNED.includes(keyOf(field));

export const looksLikeId = (field) =>
  !['array', 'object'].includes(field.type) && (/(^|_)ids?$|Ids?$/.test(keyOf(field)) || field.maximum === MAX_ID);
