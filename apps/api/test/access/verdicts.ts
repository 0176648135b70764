import { isDeepStrictEqual } from 'node:util';
import { fieldsOf, keyOf, leavesOf, valueAt, withValue } from './fields';
import { valuesByName } from './id-fields';
import { traceIn } from './traces';

// Each verdict is what is wrong, in words, or nothing.

export const told = ({ outcome, body, job }) => `${outcome} ${body?.message ?? job?.message ?? ''}`.trim();

/** A refused try may be counted against a limit, and nothing else. */
export function changeIn({ changes }) {
  const tables = new Set(changes.map(({ source }) => source).filter((table) => table !== 'throttle_counters'));
  return tables.size > 0 ? `changed ${[...tables].join(', ')}` : undefined;
}

export function leakIn(answer, secrets) {
  const trace = traceIn(answer, secrets);
  return trace && `shows or writes what is not the caller's: …${trace}…`;
}

export function unlessAdmitted(answer, { ends }) {
  const isAdmitted = ends ? answer.outcome === ends : answer.status < 300 && answer.job?.status !== 'failed';
  return answer.faults[0] ?? (isAdmitted ? undefined : `should be admitted, but got ${told(answer)}`);
}

export function unlessRefused(answer, outcomes) {
  if (!outcomes.includes(answer.outcome)) return `should get ${outcomes.join(' or ')}, but got ${told(answer)}`;
  return answer.faults[0] ?? changeIn(answer);
}

const MISSING = { number: 999_999_999, string: 'Несуществующее' };

/** A quick try that stops short of the work: with missing ids and no input, the caller must still pass the guards. */
export async function unlessLetIn(stage, caller, { name, path }) {
  const answer = await stage.attempt(caller, { name, path: path.map(() => MISSING.number), input: { page: 0 } });
  return [401, 403].includes(answer.status) ? `should be admitted, but got ${told(answer)}` : answer.faults[0];
}

export const withSlots = (row, slots, pick) => slots.reduce((all, slot) => withValue(all, slot.at, pick(slot)), row);

/** Where a row names a record of our side, with the value that names theirs instead. */
export function slotsOf(stage, caller, row) {
  const theirs = stage.table(caller, stage.theirs).get(row.label);
  return leavesOf(row)
    .map((at) => ({ at, own: valueAt(row, at), foreign: valueAt(theirs, at) }))
    .filter(({ at, own, foreign }) => (at[0] === 'path' ? own !== foreign : stage.ours.ids.has(own)));
}

/** The ids and search words that the operation also takes, and the row leaves out. */
export function spareSlotsOf(stage, row) {
  const [ours, theirs] = [valuesByName(stage.ours), valuesByName(stage.theirs)];
  const given = slotsOf(stage, 'owner', row).map(({ at }) => at.join());
  return fieldsOf(stage.operations.get(row.name))
    .filter((field) => field.place !== 'path' && field.type !== 'array' && keyOf(field) in ours)
    .filter((field) => keyOf(field) !== 'tags' || field.place === 'query')
    .filter(({ at }) => !given.includes(at.join()) && !('body' in row.input))
    .map((field) => ({ at: field.at, own: ours[keyOf(field)], foreign: theirs[keyOf(field)], isSpare: true }));
}

/**
 * Someone else's record is a 404 where a call is aimed at it. Where it only filters, or is optional,
 * any answer will do that is the same as for a record that does not exist.
 */
export async function unlessHidden(stage, caller, row, slots, secrets, refusals = ['404 not_found']) {
  const answer = await stage.attempt(
    caller,
    withSlots(row, slots, ({ foreign }) => foreign),
  );
  // A job and the audit log keep the filters that were asked for, which tells the caller nothing.
  const changes = answer.changes.filter(({ source }) => !['jobs', 'audit_log'].includes(source));
  const leak = leakIn({ ...answer, changes }, secrets);
  if (leak) return leak;
  const isRead = stage.operations.get(row.name).method === 'get' || row.passesOver;
  const isAimed = slots.some(({ at, isSpare }) => at[0] === 'path' || !(isRead || isSpare));
  const outcomes = [...refusals, ...(row.foreign ?? [])];
  if (isAimed || outcomes.includes(answer.outcome)) return unlessRefused(answer, outcomes);

  const missing = await stage.attempt(
    caller,
    withSlots(row, slots, ({ foreign }) => MISSING[typeof foreign]),
  );
  const seen = ({ outcome, body, job }) => [outcome, isRead && !job ? body : undefined, job?.status, job?.message];
  if (!isDeepStrictEqual(seen(answer), seen(missing)))
    return `tells it from a missing one: ${JSON.stringify([seen(answer), seen(missing)]).slice(0, 400)}`;
  return answer.faults[0] ?? (answer.status >= 400 ? changeIn(answer) : undefined);
}
