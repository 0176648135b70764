import { isDeepStrictEqual } from 'node:util';
import { fieldsOf, leavesOf, valueAt, withValue } from './fields';
import { FIRST_NEW_ID } from './stage';
import { leakIn, told } from './verdicts';

const SUM = 7_654_321;

/** Columns that give a role, a price, an owner or a result, with values that a caller would like them to have. */
const grabsOf = (theirs) => ({
  role: 'admin',
  roles: ['admin'],
  active: false,
  login: 'chosen',
  company_ids: [theirs.company],
  free_education: true,
  ...Object.fromEntries(
    'price total amount paid_amount balance bonus_spent_amount certificate_price'.split(' ').map((name) => [name, SUM]),
  ),
  payment_status: 'paid',
  on_credit: true,
  id: theirs.company,
  company_id: theirs.company,
  payer_id: theirs.company,
  holding_id: theirs.holding,
  manager_id: theirs.manager,
  parent_id: theirs.mentor,
  user_id: theirs.account,
  author_id: theirs.account,
  created_by: theirs.account,
  learner_id: theirs.worker,
  bid_id: theirs.draft.bid,
  status: 'passed',
  passed: true,
  score: 97,
  checked_on: '2030-03-02',
  expires_on: '2099-12-31',
  number: '7654321',
  registry_number: '7654321',
});

/** A form of over 20 fields is refused whole. */
const FORM_GRABS = 'role roles price amount id company_id manager_id user_id learner_id bid_id status score'.split(' ');

/** The row with those of the grabs that its schema does not name, in the body and in each object inside it. */
function withGrabs(operation, row, grabs) {
  const declared = new Set(fieldsOf(operation).map(({ at }) => at.join()));
  const takesAnyKey = new Set(
    fieldsOf(operation).flatMap(({ type, properties, at }) => (type === 'object' && !properties ? at.join() : [])),
  );
  const holders = leavesOf(row)
    .filter((at) => at[0] === 'input' && at.length > 2 && typeof at.at(-1) === 'string')
    .map((at) => at.slice(0, -1))
    .filter((at) => !takesAnyKey.has(at.join()));
  const names = operation.isForm ? FORM_GRABS : Object.keys(grabs);
  return [['input'], ...holders]
    .flatMap((holder) => names.map((name) => [...holder, name]))
    .filter((at) => !declared.has(at.join().replace(',body,0', '')) && valueAt(row, at) === undefined)
    .reduce((all, at) => withValue(all, at, grabs[at.at(-1)]), row);
}

/** A write must end the same, and leave the same in those columns, with the extra fields as without them. */
export async function unlessExtrasIgnored(stage, caller, row, plain, secrets) {
  const grabs = grabsOf(stage.theirs);
  const greedy = await stage.attempt(caller, withGrabs(stage.operations.get(row.name), row, grabs), { prepared: true });
  if (greedy.outcome !== plain.outcome) return `with extra fields got ${told(greedy)}`;
  // New ids and generated logins differ from call to call.
  const isFresh = (name, value) => value >= FIRST_NEW_ID || (['id', 'login'].includes(name) && value !== grabs[name]);
  const valuesIn = ({ changes }) =>
    changes
      .flatMap(({ source, content }) =>
        Object.keys(grabs)
          .filter((name) => name in content)
          .map((name) => `${source}.${name} = ${isFresh(name, content[name]) ? 'new' : content[name]}`),
      )
      .sort();
  const [before, after] = [valuesIn(plain), valuesIn(greedy)];
  if (isDeepStrictEqual(before, after)) return greedy.faults[0] ?? (secrets && leakIn(greedy, secrets));
  return `extra fields set ${after.filter((value) => !before.includes(value)).join(', ')}`;
}
