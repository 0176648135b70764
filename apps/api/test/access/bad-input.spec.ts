import { ODD_BODIES, ODD_VALUES, WRONG_BODIES, WRONG_VALUES } from './bad-values';
import { fieldsOf, valueAt, withValue } from './fields';
import { draw, sample, TIME_LIMIT_MS } from './sample';
import { useStage } from './stage';
import { TOPICS } from './table';
import { changeIn, told } from './verdicts';

if (TIME_LIMIT_MS) jest.setTimeout(TIME_LIMIT_MS);

const TRIES_FOR_AN_OPERATION = 5;

const stage = useStage();

const nameOf = ({ at, name }) => (at[0] === 'path' ? name : at.slice(1).join('.'));

/** Russian words and a code, with none of a library's or of PostgreSQL's. */
const isClear = (message) =>
  /[а-я]{2}.* #[a-z_]+$/s.test(message) &&
  !/undefined|NaN|\[object|Invalid|Неверное значение|неверное значение/.test(message);

function faultOf(answer, row, isWrong) {
  if (answer.faults.length > 0 || answer.status >= 500) return answer.faults[0] ?? told(answer);
  if (answer.status < 400) return isWrong && answer.job?.status !== 'failed' ? 'was accepted' : undefined;
  if (!isClear(answer.body?.message)) return `is refused unclearly: ${told(answer).slice(0, 200)}`;
  return row.given || row.owns ? undefined : changeIn(answer);
}

/**
 * Puts a value in all the fields that it suits at once, and again without those that the refusal names.
 * If it names none, one field may be keeping the others from the handler, so each gets the value alone.
 */
async function tryValue(send, row, fields, value) {
  const valueFor = (field) => (typeof value === 'function' ? value(field, valueAt(row, field.at)) : value);
  const put = (some) => some.reduce((all, field) => withValue(all, field.at, valueFor(field)), row);
  const isInner = ({ at }) => fields.some((outer) => at.join().startsWith(`${outer.at.join()},`));
  const alone = fields.filter((field) => field.place === 'path' || isInner(field));
  let together = fields.filter((field) => !alone.includes(field));
  while (together.length > 0) {
    const { status, body } = await send(together.map(nameOf).join(', '), put(together));
    if (status < 400) break;
    const named = Object.keys(body?.messages ?? {});
    const rest = together.filter((field) => !named.some((name) => `${name}.`.startsWith(`${nameOf(field)}.`)));
    if (rest.length === together.length && rest.length > 1) alone.push(...rest);
    together = rest.length === together.length ? [] : rest;
  }
  for (const field of sample(alone, 1, row.label)) await send(nameOf(field), put([field]));
}

function triesOf(row) {
  const operation = stage.operations.get(row.name);
  const fields = fieldsOf(operation);
  const values = (kinds, isWrong) =>
    Object.entries(kinds)
      .filter(([, [suits]]) => fields.some(suits))
      .map(([kind, [suits, value]]) => [kind, isWrong, (send) => tryValue(send, row, fields.filter(suits), value)]);
  const bodies = (kinds, isWrong) =>
    Object.entries(operation.body ? kinds[operation.isForm ? 'form' : 'json'] : {}).map(([kind, make]) => [
      kind,
      isWrong,
      (send) => send('the body', { ...row, content: make(row.input) }),
    ]);
  return [
    values(WRONG_VALUES, true),
    values(ODD_VALUES, false),
    bodies(WRONG_BODIES, true),
    bodies(ODD_BODIES, false),
  ].flat();
}

test.each(TOPICS)('bad input to %s is refused in clear Russian or does no harm', async (topic) => {
  const wrong = [];
  for (const { label, who } of stage.rows('owner', topic).filter(({ label, name }) => label === name)) {
    const [caller] = draw(who, 1, label);
    const row = stage.table(caller).get(label);
    for (const [kind, isWrong, run] of sample(triesOf(row), TRIES_FOR_AN_OPERATION, label)) {
      await run(async (where, spoiled) => {
        const answer = await stage.attempt(caller, spoiled, { prepared: true });
        const fault = faultOf(answer, row, isWrong);
        if (fault) wrong.push(`${label} as ${caller}, ${kind} in ${where}: ${fault}`);
        return answer;
      });
    }
  }
  expect(wrong).toEqual([]);
});
