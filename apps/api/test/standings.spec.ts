import { SettingsService } from '#platform';
import { addDays, addMonths } from '@dopusk/ru';
import fc from 'fast-check';
import { Assessor } from '../src/safety/admission/assessor';
import { Education } from '../src/safety/educations/education.entity';
import { StaleQueue } from '../src/safety/standings/stale-queue';
import { StandingRefresher } from '../src/safety/standings/standing-refresher';
import { StandingWriter } from '../src/safety/standings/standing-writer';
import { addProgramme, plan } from './support/briefings';
import { items, ok } from './support/http';
import { newEmail } from './support/samples';
import { statementsOf } from './support/statement-count';
import { answersTo } from './support/training';
import { TODAY, useWorld } from './support/world';

// There is no worker here, so every read has to bring the stored standings up to date itself.
const world = useWorld();
afterEach(() => jest.restoreAllMocks());

const MEDICAL = { kind: 'medical' };

async function customer(people, requirements) {
  const company = await world.addCompany();
  const staff = [];
  for (const [index, own] of people.entries())
    staff.push(await world.addLearner(company, { hired_on: '2025-01-10', ...own }, index));
  const set = await ok(world.admin.post(`/edu_sets/${company.id}`).send({ name: 'Всем', requirements }));
  return {
    company,
    staff,
    set,
    record: ({ id }, fields) =>
      world.db.insert(Education, { company_id: company.id, learner_id: id, held_on: '2030-01-15', ...fields }),
    counts: async () => (await ok(world.admin.get('/admission').query({ company_id: company.id }))).counts,
  };
}

const reassessEveryone = () => world.db.sql(`INSERT INTO standing_changes (source, ids) VALUES ('everyone', '{}')`);

async function storedOf({ id }) {
  await world.app.get(StandingRefresher).refresh([id]);
  const rows = (columns, rest) => world.db.sql(`SELECT ${columns} FROM ${rest}`, [id]);
  const tallied = 'kind, due_on, course_id, is_ordered';
  expect(await rows(`${tallied}, places`, `renewal_tallies WHERE company_id = $1 ORDER BY ${tallied}`)).toEqual(
    await rows(
      `${tallied}, count(*) AS places`,
      `renewals WHERE company_id = $1 GROUP BY ${tallied} ORDER BY ${tallied}`,
    ),
  );
  return {
    standings: await rows(
      'learner_id, verdict, position, department, cells, by_set',
      'standings WHERE company_id = $1 ORDER BY 1',
    ),
    renewals: await rows('*', 'renewals WHERE company_id = $1 ORDER BY learner_id, rank'),
  };
}

test('after each kind of change, and each day that matters, the stored standings equal new ones', async () => {
  const course = await world.addCourse({ mintrud_program_ids: [9] });
  const spare = await world.addCourse({ mintrud_program_ids: [10] });
  const { company, staff, set, record } = await customer(
    [{}, {}],
    [{ kind: 'training', program_id: 9 }, { kind: 'workplace_briefing' }, MEDICAL],
  );
  const issued = await world.training('issued', { company, course, learners: 1 });
  const dated = await world.training('dated', { company, course, learners: 2 });
  const draft = await world.training('draft', { company, course, learners: 1 });
  const programme = await addProgramme(world.admin);
  const [first, second] = staff;
  const sql = (text, id) => () => world.db.sql(text, [id]);
  const on = (day) => () => world.travelTo(day);
  const ofPerson = (path, body) => () => ok(world.admin.post(`/admission/learners/${first.id}/${path}`).send(body));
  const inSession = `id IN (SELECT session_id FROM briefing_participants WHERE learner_id = $1)`;
  const studying = dated.learners[0];

  const steps = {
    'a hire': () => world.addLearner(company, { hired_on: TODAY }, 7),
    'a new department': sql(`UPDATE learners SET department = 'Склад' WHERE id = $1`, first.id),
    'a new position': sql(`UPDATE learners SET hired_on = '2030-03-01', position = 'Токарь' WHERE id = $1`, second.id),
    'a record': () => record(first, { ...MEDICAL, expires_on: '2030-06-01' }),
    'its edit': sql(`UPDATE educations SET expires_on = '2030-05-01' WHERE learner_id = $1`, first.id),
    'a plan': () => record(second, { ...MEDICAL, status: 'planned', held_on: '2030-03-20' }),
    'a personal requirement': ofPerson('requirements', { kind: 'training', program_id: 10 }),
    'a waiver': ofPerson('waivers', { key: 'program:9', reason: 'В отпуске', ends_on: '2030-03-25' }),
    'a planned briefing': () => ok(plan(world.admin, programme, [first])),
    'its kind': sql(`UPDATE briefing_sessions SET kind = 'introductory' WHERE ${inSession}`, first.id),
    'and back': sql(`UPDATE briefing_sessions SET kind = 'primary' WHERE ${inSession}`, first.id),
    'its result': sql(
      `UPDATE briefing_participants SET status = 'educated', briefed_on = '2030-03-05', facts = '{}' WHERE learner_id = $1`,
      first.id,
    ),
    'a past transfer': sql(
      `INSERT INTO learner_history (created_at, learner_id, date, kind, old_value)
       VALUES ('2030-03-11', $1, '2030-03-08', 'position', 'Грузчик')`,
      first.id,
    ),
    'its removal': sql('DELETE FROM learner_history WHERE learner_id = $1', first.id),
    'a programme turns out to be on fire safety': sql(
      'UPDATE briefings SET fire_safety = TRUE WHERE id = $1',
      programme.id,
    ),
    'a line changes its course': sql(`UPDATE basket_lines SET course_id = ${spare.id} WHERE bid_id = $1`, draft.bid.id),
    'that course gains a programme': sql(`UPDATE courses SET mintrud_program_ids = '{9,10}' WHERE id = $1`, spare.id),
    'a checkout': () => ok(draft.checkout()),
    'a bid is a draft again': sql(`UPDATE bids SET status = 'draft' WHERE id = $1`, draft.bid.id),
    'a line goes, with its places': sql('DELETE FROM basket_lines WHERE bid_id = $1', draft.bid.id),
    'a narrower course is published': () => world.addCourse({ mintrud_program_ids: [10] }),
    'a course is archived': sql('UPDATE courses SET archive = TRUE WHERE id = $1', course.id),
    'and restored': sql('UPDATE courses SET archive = FALSE WHERE id = $1', course.id),
    'a failed test': async () => (await dated.student(0)).fail(),
    'a group is cut short': sql(
      `UPDATE edu_groups SET start_date = '2030-03-01', end_date = '2030-03-10' WHERE id = $1`,
      dated.group.id,
    ),
    'it is prolonged': sql(`UPDATE edu_groups SET end_date = '2030-03-15' WHERE id = $1`, dated.group.id),
    'a dismissal ahead, and its day': async () => {
      await world.db.sql(`UPDATE learners SET dismissed_on = '2030-03-13' WHERE id = $1`, [studying.id]);
      await storedOf(company);
      world.travelTo('2030-03-13');
    },
    'the group ends': on('2030-03-16'),
    'the plan lapses': on('2030-03-21'),
    'the waiver ends': on('2030-03-26'),
    'the warning starts': on('2030-04-01'),
    'the record expires': on('2030-05-02'),
    'the clock is put back': on(TODAY),
    'an annulment': sql(`UPDATE documents SET annulled_at = '2030-03-11' WHERE learner_id = $1`, issued.learners[0].id),
    'a requirement leaves the set': sql(`DELETE FROM requirements WHERE set_id = $1 AND kind = 'medical'`, set.id),
    'the set narrows': sql(`UPDATE edu_sets SET positions = '{Токарь}' WHERE id = $1`, set.id),
    'the set goes': () => ok(world.admin.delete(`/edu_sets/${set.id}`)),
  };
  let before = await storedOf(company);
  for (const [step, act] of Object.entries(steps)) {
    await act();
    const kept = await storedOf(company);
    await reassessEveryone();
    const renewed = await storedOf(company);
    expect({ step, ...kept }).toEqual({ step, ...renewed });
    expect({ step, ...renewed }).not.toEqual({ step, ...before });
    before = renewed;
  }
}, 60_000);

test('every table that a refresh reads notes its changes, and a read of fresh standings assesses nobody', async () => {
  const { company } = await customer([{}], [MEDICAL]);
  const refresh = () => statementsOf(() => world.app.get(StandingRefresher).refresh([company.id]));
  const read = new Set((await refresh()).flatMap((text) => text.match(/(?<=(FROM|JOIN) "?)\w+/g) ?? []));
  const unwatched = await world.db.sql(
    `SELECT relname FROM pg_class WHERE relname = ANY($1)
       AND NOT EXISTS (SELECT FROM pg_trigger WHERE tgrelid = pg_class.oid AND tgname LIKE 'standings%') ORDER BY 1`,
    [[...read]],
  );
  expect([...read]).toEqual(expect.arrayContaining(['documents', 'waivers', 'courses']));
  expect(unwatched.map(({ relname }) => relname).sort()).toEqual([
    'renewal_tallies',
    'renewals',
    'stale_standings',
    'standing_changes',
    'standings',
  ]);
  expect(await refresh()).toHaveLength(2);
});

test('sitting a test notes nothing until there is a result', async () => {
  const student = await (await world.training('dated', { learners: 1 })).student();
  const notes = () => world.db.sql('SELECT source FROM standing_changes');
  await world.app.get(StaleQueue).collectChanges();
  const attempt = await ok(student.start());
  await ok(student.save(attempt, answersTo(attempt)));
  expect(await notes()).toEqual([]);
  await ok(student.finish(attempt));
  expect(await notes()).toContainEqual({ source: 'learner' });
});

describe('while another process holds what it has assessed uncommitted', () => {
  function signal() {
    let resolve;
    return { promise: new Promise((done) => (resolve = done)), resolve };
  }

  /** Lets the other process commit once `read` is waiting for it. */
  async function during(company, change, read) {
    const [assessed, commit] = [signal(), signal()];
    const slowWriter = {
      async rewrite(people) {
        await world.app.get(StandingWriter).rewrite(people);
        assessed.resolve();
        await commit.promise;
      },
    };
    // With a queue of its own, it ends after this batch, as a worker does at its deadline.
    const queue = new StaleQueue(world.db);
    const take = queue.take.bind(queue);
    jest.spyOn(queue, 'take').mockResolvedValue(null).mockImplementationOnce(take);
    jest.spyOn(queue, 'backlog').mockResolvedValue({}).mockResolvedValueOnce({ changed: true });
    const other = new StandingRefresher(world.db, world.app.get(SettingsService), queue, slowWriter).refresh([
      company.id,
    ]);
    await assessed.promise;
    await change();
    const lockNames = world.db.lockNames.bind(world.db);
    jest.spyOn(world.db, 'lockNames').mockImplementation((names) => (commit.resolve(), lockNames(names)));
    return (await Promise.all([read(), other]))[0];
  }

  test('a change does not wait, and the next read shows it', async () => {
    const { company, staff, record, counts } = await customer([{}, {}], [MEDICAL]);
    const change = async () => {
      await record(staff[0], MEDICAL);
      await ok(world.admin.post('/learners/dismiss').send({ ids: [staff[1].id] }));
    };
    expect(await during(company, change, counts)).toMatchObject({ admitted: 1, barred: 0 });
  });

  test('midnight passes', async () => {
    const { company, staff, record, counts } = await customer([{}], [MEDICAL]);
    await record(staff[0], { ...MEDICAL, expires_on: TODAY });
    const midnight = () => world.travelTo('2030-03-12T00:00:01+03:00');
    expect(await during(company, midnight, counts)).toMatchObject({ attention: 0, barred: 1 });
  });

  test('a course is published', async () => {
    const { company } = await customer([{}], [{ kind: 'training', program_id: 29 }]);
    const publish = () => world.addCourse({ name: 'Театры', mintrud_program_ids: [29] });
    const schedule = () => items(world.admin.get('/stats/education-schedule').query({ company_id: company.id }));
    expect(await during(company, publish, schedule)).toMatchObject([{ title: 'Театры' }]);
  });
});

test('the matrix of a set counts and filters by that set alone', async () => {
  const electrical = (electrical_group) => [{ kind: 'electrical', electrical_group }];
  const { company, staff, set, record } = await customer([{ position: 'Монтёр' }, {}], electrical(2));
  const strict = { name: 'Монтёрам', positions: ['Монтёр'], requirements: electrical(3) };
  const { id } = await ok(world.admin.post(`/edu_sets/${company.id}`).send(strict));
  await record(staff[0], { ...electrical(2)[0], expires_on: '2030-06-01' });
  const matrix = (set_id, status) =>
    ok(world.admin.get('/admission').query({ company_id: company.id, set_id, status }));
  expect(await matrix()).toMatchObject({ counts: { barred: 2 } });
  expect(await matrix(id)).toMatchObject({ counts: { barred: 1 }, items: [{ id: staff[0].id, verdict: 'barred' }] });
  expect(await matrix(set.id, 'valid')).toMatchObject({ counts: { barred: 1 }, items: [{ verdict: 'admitted' }] });
  world.travelTo('2030-06-02');
  expect(await matrix(set.id, 'overdue')).toMatchObject({ counts: { barred: 2 }, total: 1 });
});

test('the matrix of another day is that of assessing everyone, and assesses only those who change', async () => {
  const { company, staff, set, record } = await customer(
    [{}, {}, {}, { dismissed_on: '2030-04-15' }, { hired_on: '2030-03-01' }, { dismissed_on: '2030-02-01' }],
    [MEDICAL, { kind: 'training', program_id: 9 }],
  );
  const personal = { kind: 'training', program_id: 10 };
  await ok(world.admin.post(`/admission/learners/${staff[0].id}/requirements`).send(personal));
  for (const [index, expires_on] of ['2030-04-20', '2030-06-01', '2032-01-01', '2032-01-01', '2032-01-01'].entries()) {
    await record(staff[index], { ...MEDICAL, expires_on });
    if (index < 4) await record(staff[index], { kind: 'training', program_ids: [9], expires_on: '2033-01-01' });
  }
  await record(staff[4], { kind: 'training', program_ids: [9], status: 'planned', held_on: '2030-03-15' });
  const matrix = (query) => ok(world.admin.get('/admission').query({ company_id: company.id, ...query }));
  const seen = new Set();
  const past = ['2030-01-14', '2030-01-31', '2030-02-28', '2030-03-10'];
  for (const date of [...past, '2030-03-20', '2030-03-21', '2030-04-15', '2030-04-21', '2030-05-01', '2030-06-02']) {
    for (const set_id of [undefined, set.id]) {
      const rows = [];
      for (const { id } of staff) rows.push(...(await matrix({ date, set_id, learner_id: id })).items);
      const { items, total, counts } = await matrix({ date, set_id });
      expect([total, new Set(items)]).toEqual([rows.length, new Set(rows)]);
      for (const verdict in counts)
        expect([date, verdict, counts[verdict]]).toEqual([
          date,
          verdict,
          rows.filter((row) => row.verdict === verdict).length,
        ]);
      seen.add(JSON.stringify(counts));
    }
  }
  expect(seen.size).toBeGreaterThan(4);

  const assess = jest.spyOn(world.app.get(Assessor), 'assess');
  await matrix({ date: '2030-03-21' });
  expect(assess.mock.calls[0][2].among).toEqual([staff[0].id]);
  await matrix({ date: '2030-02-28' });
  expect(assess.mock.calls[2][2].among).toEqual([staff[4].id]);
});

test('a preview from stored renewals is what the order then holds', async () => {
  const requirements = [{ kind: 'training', program_id: 3 }, { kind: 'workplace_briefing' }, MEDICAL];
  const { company, staff, record } = await customer([{}, {}], requirements);
  await addProgramme(world.admin);
  await record(staff[0], { ...MEDICAL, expires_on: '2030-04-10' });
  const request = { company_id: company.id, days: 30 };
  const preview = () => ok(world.admin.get('/admission/order').query(request));
  const before = await preview();
  expect(before).toMatchObject({ courses: [{ places: 2 }], briefings: [{ count: 2 }], manual: [{ count: 2 }] });
  const placed = await ok(world.admin.post('/admission/order').send(request));
  expect(placed).toMatchObject(before);
  expect(await preview()).toMatchObject({ courses: [], on_order_count: 4, draft_bid_ids: [placed.bids[0].id] });
});

test('the worker leaves a reader nothing to do', async () => {
  const { counts } = await customer([{}], [MEDICAL]);
  await world.app.get(StandingRefresher).sweep();
  const rewrite = jest.spyOn(world.app.get(StandingWriter), 'rewrite');
  expect(await counts()).toMatchObject({ barred: 1 });
  expect(rewrite).not.toHaveBeenCalled();
});

test('pages and months of the schedule equal a plain list, from tallies as from people', async () => {
  const course = await world.addCourse({ mintrud_program_ids: [20], validity_months: 4, price: 1_000_00 });
  const ends = fc.sample(fc.constantFrom(-5, 0, 20, 20, 51, 142, 400), { seed: 7, numRuns: 9 });
  const { company, staff, record } = await customer(
    ends.map((_, index) => ({ department: 'Цех', last_name: `${'АБВГДЕЖЗИ'[index]}ов` })),
    [{ kind: 'training', program_id: 20 }],
  );
  await world.db.sql(
    `INSERT INTO company_prices (created_at, company_id, course_id, price) VALUES ('2030-01-01', $1, $2, 70000)`,
    [company.id, course.id],
  );
  const expected = [];
  for (const [index, days] of ends.entries()) {
    await record(staff[index], { kind: 'training', program_ids: [20], expires_on: addDays(TODAY, days) });
    for (const round of [0, 1, 2]) {
      const day = addMonths(addDays(TODAY, Math.max(days, 0)), 4 * round);
      if (day < '2031-03-01') expected.push({ day, learner_id: staff[index].id, price: 700_00 });
    }
  }
  expected.sort((a, b) => a.day.localeCompare(b.day) || a.learner_id - b.learner_id);

  const client = await world.addClient(company);
  const invited = { name: 'Мастер', email: newEmail(), departments: ['Цех'] };
  const foreman = await world.as(await ok(client.post(`/companies/${company.id}/colleagues`).send(invited)));
  for (const user of [client, foreman]) {
    for (let page = 1; page <= expected.length / 4 + 2; page++) {
      expect(await ok(user.get('/stats/education-schedule').query({ page, per_page: 4 }))).toMatchObject({
        total: expected.length,
        items: expected.slice(4 * page - 4, 4 * page),
      });
    }
    for (const { month, training, amount } of await items(user.get('/educations/counters/by_month'))) {
      const places = expected.filter(({ day }) => day.startsWith(month)).length;
      expect([month, training, amount]).toEqual([month, places, places * 700_00]);
    }
  }
});
