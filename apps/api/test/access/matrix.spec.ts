import { fieldsOf, keyOf, valueAt } from './fields';
import { unlessExtrasIgnored } from './extra-fields';
import { isUnowned, looksLikeId, valuesByName } from './id-fields';
import { sample, TIME_LIMIT_MS } from './sample';
import { useStage } from './stage';
import { CALLERS, callersIn, ROLE_OF, TOPICS } from './table';
import { MARKS } from './traces';
import {
  changeIn,
  leakIn,
  slotsOf,
  spareSlotsOf,
  told,
  unlessAdmitted,
  unlessHidden,
  unlessLetIn,
  unlessRefused,
  withSlots,
} from './verdicts';

if (TIME_LIMIT_MS) jest.setTimeout(TIME_LIMIT_MS);

/** The admin and the commercial director see every company, so nothing is foreign to them. */
const SCOPED = callersIn('mentor manager clients learner classroom');
const scopedIn = (row) => row.who.filter((caller) => SCOPED.includes(caller));

let theirSecrets, overviewsAlone;
const stage = useStage(async () => {
  overviewsAlone = await overviews();
  stage.theirs = await stage.addSide('theirs');
  theirSecrets = { letters: MARKS.theirs.company, ids: stage.theirs.ids };
});

const operationOf = (row) => stage.operations.get(row.name);
const admittedTo = (name) => stage.rows('owner').flatMap((row) => (row.name === name ? row.who : []));

/** Every list, count and figure that names no record in its path. */
async function overviews() {
  const answers = {};
  for (const row of stage.rows('owner').filter((row) => operationOf(row)?.method === 'get' && row.path.length === 0)) {
    const callers = row.given || /^(download|export|getOwnSessions)/.test(row.name) ? [] : scopedIn(row);
    for (const caller of sample(callers, 2, row.label))
      answers[`${row.label} as ${caller}`] = (await stage.call(caller, row)).body;
  }
  return answers;
}

/** Gathers what is wrong, so that one run shows it all. */
async function expectNothingWrong(check) {
  const wrong = [];
  await check((row, caller, verdict) => verdict && wrong.push(`${row.label} as ${caller}: ${verdict}`));
  expect(wrong).toEqual([]);
}

describe('the table', () => {
  test('has a row for each operation, and for no other', () => {
    const named = new Set(stage.rows('owner').map(({ name }) => name));
    expect({
      operationsWithNoRow: [...stage.operations.keys()].filter((name) => !named.has(name)),
      rowsWithNoOperation: [...named].filter((name) => !stage.operations.has(name)),
    }).toEqual({ operationsWithNoRow: [], rowsWithNoOperation: [] });
  });

  test('agrees with the roles that the OpenAPI file states', () => {
    const differing = [...stage.operations.values()].flatMap(({ name, access, inClass }) => {
      const who = admittedTo(name);
      const roles = new Set(who.map((caller) => ROLE_OF[caller]));
      const expected = who.includes('visitor') ? 'public' : [...roles, who.includes('classroom')].sort().join();
      const stated = access === 'public' ? access : [...access, inClass].sort().join();
      return expected === stated ? [] : `${name}: ${expected} in the table, ${stated} in the file`;
    });
    expect(differing).toEqual([]);
  });

  test('has a foreign value for each id that a caller with a scope can send', () => {
    const shared = Object.values(stage.centre);
    const untried = stage.rows('owner').flatMap((row) => {
      const slots = slotsOf(stage, 'owner', row).map(({ at }) => at.join());
      const isTried = (field) =>
        slots.includes(field.at.join()) ||
        (field.place === 'path'
          ? shared.includes(valueAt(row, field.at))
          : keyOf(field) in valuesByName(stage.ours) || isUnowned(field));
      const ids = scopedIn(row).length > 0 ? fieldsOf(operationOf(row)).filter(looksLikeId) : [];
      return ids.filter((field) => !isTried(field)).map((field) => `${row.label}: ${keyOf(field)}`);
    });
    expect(untried).toEqual([]);
  });
});

test.each(['getLearner', 'exportLearners', 'downloadDocument', 'downloadDocumentDocx', 'downloadResultsXml'])(
  'a leak would be seen: the admin gets their names from %s',
  async (label) => {
    const answer = await stage.attempt('admin', stage.table('admin', stage.theirs).get(label));
    expect(leakIn({ ...answer, changes: [] }, { ...theirSecrets, ids: new Set() })).toBeDefined();
  },
);

test("no list, count or figure of ours has moved with the other side's coming", async () => {
  expect(await overviews()).toEqual(overviewsAlone);
  await stage.undo();
});

describe.each(TOPICS)('%s', (topic) => {
  test('refuses those whom a row leaves out, and changes nothing', () =>
    expectNothingWrong(async (note) => {
      for (const caller of CALLERS) {
        const rows = stage.rows(caller, topic).filter(({ who }) => !who.includes(caller));
        const refusalsOf = ({ name }) => {
          const isRoleAdmitted = admittedTo(name).some((other) => ROLE_OF[other] === ROLE_OF[caller]);
          if (isRoleAdmitted) return ['401 not_signed_in', '403 forbidden', '404 not_found'];
          return [caller === 'visitor' ? '401 not_signed_in' : '403 forbidden'];
        };
        for (const row of rows) {
          const answer = await stage.call(caller, row);
          note(row, caller, unlessRefused({ ...answer, changes: [], faults: [] }, refusalsOf(row)));
        }
        note({ label: 'Some refused call' }, caller, changeIn({ changes: await stage.undo() }));
      }
    }));

  test('admits the others to our records, shows them nothing of theirs, and ignores extra fields', () =>
    expectNothingWrong(async (note) => {
      for (const { label, who } of stage.rows('owner', topic)) {
        const [narrowest, inFull] = [who.at(-1), sample(who.slice(0, -1), 1, label)];
        for (const caller of who) {
          const row = stage.table(caller).get(label);
          if (caller !== narrowest && !inFull.includes(caller)) {
            note(row, caller, await unlessLetIn(stage, caller, row));
            continue;
          }
          const answer = await stage.attempt(caller, row, { prepared: true });
          const secrets = SCOPED.includes(caller) ? theirSecrets : undefined;
          note(row, caller, unlessAdmitted(answer, row) ?? (secrets && leakIn(answer, secrets)));
          if (operationOf(row).method !== 'get' && caller === narrowest)
            note(row, caller, await unlessExtrasIgnored(stage, caller, row, answer, secrets));
        }
      }
    }));

  test("hides the other side's records in the path, the query and the body", () =>
    expectNothingWrong(async (note) => {
      for (const caller of SCOPED) {
        for (const row of stage.rows(caller, topic).filter(({ who }) => who.includes(caller))) {
          const given = slotsOf(stage, caller, row);
          const isChosen = sample(scopedIn(row), 1, row.label).includes(caller);
          const alone = isChosen ? [...(given.length > 1 ? given : []), ...spareSlotsOf(stage, row)] : [];
          for (const slots of [given, ...alone.map((slot) => [slot])].filter(({ length }) => length > 0)) {
            const verdict = await unlessHidden(stage, caller, row, slots, theirSecrets);
            note(row, caller, verdict && `foreign ${slots.map(({ at }) => at.join('.')).join(', ')} ${verdict}`);
          }
        }
      }
    }));

  test('takes our own ids in the filters and optional fields that were tried with theirs', () =>
    expectNothingWrong(async (note) => {
      for (const { label } of stage.rows('manager', topic).filter((row) => row.who.includes('manager'))) {
        const row = stage.table('manager').get(label);
        for (const slot of sample(
          spareSlotsOf(stage, row).filter(({ own }) => own > 0),
          1,
          label,
        )) {
          const answer = await stage.attempt(
            'manager',
            withSlots(row, [slot], ({ own }) => own),
            { prepared: true },
          );
          const isRefused = [401, 403, 404, 500].includes(answer.status);
          note(row, 'manager', isRefused && `own ${slot.at.join('.')} got ${told(answer)}`);
        }
      }
    }));

  test('keeps our people from their neighbours in the holding', () =>
    expectNothingWrong(async (note) => {
      for (const [neighbour, { like, letters, sees }] of Object.entries(neighboursOf(stage.ours))) {
        const { learner, worker, spare, loser, dismissed } = stage.ours;
        const secrets = { letters, ids: new Set([learner, worker, spare, loser, dismissed]) };
        for (const row of stage.rows(like, topic).filter(({ who }) => who.includes(like) && !who.includes('visitor'))) {
          const slots = slotsOf(stage, like, row).filter(({ own }) => !sees.includes(own));
          const closed = slots.map((slot) => ({ ...slot, foreign: slot.own }));
          const verdict =
            closed.length > 0
              ? await unlessHidden(stage, neighbour, row, closed, secrets, ['404 not_found', '403 forbidden'])
              : leakIn(await stage.attempt(neighbour, row), secrets);
          note(row, neighbour, verdict);
        }
      }
    }));
});

/** Each sends the rows of a caller `like` them, and may reach only what they `see`. */
const neighboursOf = ({ holding, company, programme, text, handout, set, commission, parcel }) => ({
  sister: { like: 'colleague', letters: MARKS.ours.company + MARKS.ours.person, sees: [holding] },
  storeman: {
    like: 'foreman',
    letters: MARKS.ours.person,
    sees: [holding, company, programme, text, handout, set, commission, parcel],
  },
  clerk: { like: 'learner', letters: MARKS.ours.person, sees: [] },
});
