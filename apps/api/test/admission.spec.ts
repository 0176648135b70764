import { Learner } from '#people';
import { Bulk } from '#platform';
import { CELL_STATUSES } from '@dopusk/ru';
import fc from 'fast-check';
import { HistoryEntry } from '../src/people/learners/history-entry.entity';
import { Briefing, BriefingParticipant } from '../src/safety/briefings';
import { Education } from '../src/safety/educations/education.entity';
import { Waiver } from '../src/safety/requirements/waiver.entity';
import { plan } from './support/briefings';
import { download, finishedJob, items, ok, outcome, times } from './support/http';
import { readPdf } from './support/pdf';
import { newEmail } from './support/samples';
import { asOf, dateOf, randomLife, randomSets, slowRow, stored, SUBJECTS } from './support/slow-admission';
import { sheetRows } from './support/spreadsheets';
import { Training } from './support/training';
import { TODAY, useWorld } from './support/world';

const world = useWorld({ worker: true });

const A = { kind: 'training', program_id: 3 };
const B = { kind: 'training', program_id: 4 };
const OLD_HAND = { hired_on: '2025-01-10' };

/** A new company with its client, its people and one set for all of them. */
async function customer(people, requirements, set = {}) {
  const company = await world.addCompany();
  const client = await world.addClient(company);
  const staff = [];
  for (const [index, own] of people.entries())
    staff.push(await world.addLearner(company, { ...OLD_HAND, ...own }, index));
  const matrix = (query = {}, user = client) => ok(user.get('/admission').query({ company_id: company.id, ...query }));
  return {
    company,
    client,
    staff,
    set:
      requirements && (await ok(client.post(`/edu_sets/${company.id}`).send({ name: 'Набор', requirements, ...set }))),
    matrix,
    /** `{ Антонов: 'barred: missing valid' }` */
    picture: async (query, user) =>
      Object.fromEntries(
        (await matrix(query, user)).items.map(({ name, verdict, cells }) => [
          name.split(' ')[0],
          `${verdict}: ${cells.map(({ status }) => status).join(' ')}`,
        ]),
      ),
    record: (index, fields) =>
      world.db.insert(Education, {
        company_id: company.id,
        learner_id: staff[index].id,
        held_on: '2029-06-01',
        ...fields,
      }),
  };
}

const basketOf = async (user, { id }) =>
  Object.fromEntries(
    (await ok(user.get(`/bids/${id}`))).basket.courses.map((line) => [line.course_id, line.learner_ids]),
  );

test('cells go from red through an order and training to green, and expire with the clock', async () => {
  const course = await world.addCourse({ mintrud_program_ids: [3, 4] });
  const { company, client, staff, set, matrix, picture } = await customer(
    [{}, {}],
    [{ kind: 'training', course_id: course.id }],
  );
  expect(set).toMatchObject({ learners_count: 2, requirements: [{ key: 'program:3' }, { key: 'program:4' }] });
  expect(await picture()).toEqual({ Антонов: 'barred: missing missing', Борисов: 'barred: missing missing' });

  const starts = await times(3, () => ok(client.post(`/edu_sets/${set.id}/start`).send({})));
  const [bid, ...more] = starts.flatMap(({ bids }) => bids);
  expect(more).toEqual([]);
  expect(starts.find(({ bids }) => bids.length === 0)).toMatchObject({ on_order_count: 2, draft_bid_ids: [bid.id] });
  expect(await basketOf(client, bid)).toEqual({ [course.id]: staff.map(({ id }) => id) });
  expect((await picture()).Антонов).toBe('barred: missing missing');

  const training = await new Training(world, { bid, course, learners: staff }).reach('dated', {});
  expect((await picture()).Антонов).toBe('barred: planned planned');
  await (await training.student(0)).pass();
  await (await training.student(1)).fail();
  expect(await picture()).toEqual({ Антонов: 'barred: planned planned', Борисов: 'barred: failed failed' });
  await ok(training.issue());
  await ok(world.admin.put(`/courses/${course.id}`).send({ mintrud_program_ids: [3] }));

  const {
    items: [failed, passed],
    counts,
  } = await matrix();
  expect(counts).toEqual({ barred: 1, attention: 0, admitted: 1, unassessed: 0 });
  expect(failed.cells[0].reason).toBe('Проверка знаний 11.03.2030 не пройдена. Пересдать до 10.04.2030.');
  expect(passed.cells).toMatchObject([{ due_on: '2033-03-11' }, { reason: 'Действует до 11.03.2033.' }]);
  expect(await outcome(client.get(passed.cells[0].document.file_url.replace('/api/v1', '')))).toBe('200');
  expect((await items(client.get(`/companies/${company.id}/employees`))).map(({ admission }) => admission)).toEqual([
    'admitted',
    'barred',
  ]);
  expect(await items(client.get('/companies'))).toMatchObject([{ barred_count: 1 }]);

  expect((await picture({ date: '2030-03-10' })).Антонов).toBe('barred: missing missing');
  world.travelTo('2033-03-11');
  expect((await picture()).Антонов).toBe('attention: expiring expiring');
  world.travelTo('2033-03-12');
  expect((await picture()).Антонов).toBe('barred: overdue overdue');
  expect((await picture({ date: TODAY })).Антонов).toBe('admitted: valid valid');
});

test('a start plans briefings, skips what is held, and names what the centre cannot supply', async () => {
  const primary = await world.db.insert(Briefing, { kind: 'primary', name: 'Первичный для сварщиков' });
  const { client, staff, set, picture, record } = await customer(
    [{}, {}, { position: 'Кассир' }],
    [A, { kind: 'workplace_briefing', briefing_id: primary.id }, { kind: 'medical' }],
    { positions: ['ЭЛЕКТРОСВАРЩИК'] },
  );
  await record(0, { kind: 'training', program_ids: [3] });
  await record(0, { kind: 'workplace_briefing' });
  const started = await ok(client.post(`/edu_sets/${set.id}/start`).send({}));
  expect(started).toMatchObject({ briefings: [{ count: 2 }], manual: [{ name: 'Медосмотр', count: 2 }] });
  expect(await basketOf(client, started.bids[0])).toEqual({ [world.course.id]: [staff[1].id] });
  const briefed = (index) =>
    world.db
      .repo(BriefingParticipant)
      .findOneOrFail({ where: { learner_id: staff[index].id }, relations: { session: true } });
  expect([(await briefed(0)).session.kind, (await briefed(1)).session.kind]).toEqual(['repeat', 'primary']);
  expect(await picture()).toEqual({
    Антонов: 'barred: valid planned missing',
    Борисов: 'barred: missing planned missing',
    Волков: 'unassessed: ',
  });

  const done = { status: 'educated', briefed_on: TODAY, facts: {}, quarterly_until: '2031-01-01' };
  await world.db.update(await briefed(0), done);
  expect((await ok(client.get(`/admission/learners/${staff[0].id}`))).cells[1].due_on).toBe('2030-06-11');

  const forOutsider = await ok(client.post(`/edu_sets/${set.id}/start`).send({ learner_ids: [staff[2].id] }));
  expect(await basketOf(client, forOutsider.bids[0])).toEqual({ [world.course.id]: [staff[2].id] });
  const stranger = await world.addLearner(world.otherCompany);
  expect(await outcome(client.post(`/edu_sets/${set.id}/start`).send({ learner_ids: [stranger.id] }))).toBe(
    '404 not_found',
  );
});

test('a fire briefing meets only its own requirement, and has its own journal and repeats', async () => {
  const kinds = ['introductory_briefing', 'workplace_briefing', 'fire_briefing'];
  const { company, client, staff, set, picture } = await customer(
    [{}, {}],
    kinds.map((kind) => ({ kind })),
  );
  async function brief(name, kind, fire_safety, briefed_on) {
    const programme = await ok(client.post('/briefings').send({ name, kind, fire_safety }));
    await ok(plan(client, programme, [staff[0]], { briefed_on }));
  }
  await brief('Эвакуация', 'introductory', true, '2030-03-01');
  expect((await picture()).Антонов).toBe('barred: missing missing missing');
  await brief('Огнетушители', 'primary', true, '2030-03-01');
  expect((await picture()).Антонов).toBe('barred: missing missing valid');
  await brief('Станки', 'repeat', false, TODAY);
  expect((await picture()).Антонов).toBe('barred: missing valid valid');

  const inJournal = async (journal) => {
    const { text } = await readPdf(
      await download(client, `/companies/${company.id}/briefing-journal?journal=${journal}`),
    );
    return ['Эвакуация', 'Огнетушители', 'Станки'].filter((name) => text.includes(name));
  };
  expect([await inJournal('fire'), await inJournal('workplace')]).toEqual([['Эвакуация', 'Огнетушители'], ['Станки']]);
  const repeats = await items(client.get('/education-schedule/briefings'));
  expect(repeats.map(({ name }) => name)).toEqual(['Огнетушители', 'Станки']);
  const { briefings } = await ok(client.post(`/edu_sets/${set.id}/start`).send({}));
  expect(briefings).toContainEqual({ name: 'Огнетушители', count: 1 });
});

test('the company list counts planned outside records, and not those that were held', async () => {
  const { client, record } = await customer([{}]);
  await record(0, { kind: 'medical' });
  await record(0, { kind: 'medical', status: 'planned', held_on: '2030-06-01' });
  expect(await items(client.get('/companies'))).toMatchObject([{ planned_educations_count: 1 }]);
});

test('sets are suggested, replaced and removed, and a faulty one leaves nothing behind', async () => {
  const { company, client, picture } = await customer([{ position: 'Директор' }, {}]);
  const suggested = () => items(client.get(`/edu_sets/by_company/${company.id}/suggested`));
  const [heads] = await suggested();
  const set = await ok(client.post(`/edu_sets/${company.id}`).send(heads));
  expect(await picture()).toEqual({ Антонов: 'barred: missing', Борисов: 'unassessed: ' });
  expect((await suggested()).map(({ name }) => name)).toEqual(['Специалисты и рабочие', 'Инструктажи для всех']);

  const foreign = await world.db.insert(Briefing, {
    kind: 'primary',
    name: 'Чужая',
    company_id: world.otherCompany.id,
  });
  const put = (requirements, companyId = company.id, user = client) =>
    user.put(`/edu_sets/${companyId}/${set.id}`).send({ name: 'Все', requirements });
  const faults = {
    '422 program_missing': put([{ kind: 'training' }]),
    '422 wrong_course': put([{ ...B, course_id: world.course.id }]),
    '422 requirement_repeated': put([A, { kind: 'training', course_id: world.course.id }]),
    '422 name_missing': put([{ kind: 'own' }]),
    '422 wrong_briefing': put([{ kind: 'workplace_briefing', briefing_id: foreign.id }]),
    '404 not_found': put([A], world.company.id, world.manager),
    '409 set_name_taken': client.post(`/edu_sets/${company.id}`).send(heads),
  };
  for (const [expected, request] of Object.entries(faults)) expect(await outcome(request)).toBe(expected);
  expect(await items(client.get(`/edu_sets/by_company/${company.id}`))).toEqual([set]);

  await ok(put([{ kind: 'own', own_kind_name: 'Водительское удостоверение' }]));
  const { requirements } = await ok(put([{ kind: 'own', own_kind_name: 'водительское удостоверение' }, B]));
  expect(requirements.map(({ short_title }) => short_title)).toEqual(['Водительское удостоверение', 'Программа Б']);
  await ok(client.delete(`/edu_sets/${set.id}`));
  expect((await picture()).Антонов).toBe('unassessed: ');
});

test('one person is given a requirement and waived another, and a past day keeps its waiver', async () => {
  const { client, staff, picture, record } = await customer([{}, {}], [B]);
  const path = `/admission/learners/${staff[0].id}`;
  const waive = (key, more) => client.post(`${path}/waivers`).send({ key, reason: 'Работает в офисе, п. 54', ...more });
  await record(0, { kind: 'electrical', electrical_group: 2 });
  await ok(client.post(`${path}/requirements`).send({ kind: 'electrical', electrical_group: 2 }));
  await ok(waive('program:4'));
  expect(await picture()).toEqual({ Антонов: 'admitted: waived valid', Борисов: 'barred: missing' });
  expect(await outcome(waive('program:4'))).toBe('409 already_waived');
  expect(await outcome(waive('medical'))).toBe('409 not_required');
  expect(await outcome(waive('electrical', { ends_on: '2030-03-10' }))).toBe('422 date_in_past');

  await ok(client.post(`${path}/requirements`).send({ kind: 'electrical', electrical_group: 3 }));
  const [waived, electrical] = (await ok(client.get(path))).cells;
  expect([waived.reason, electrical.reason]).toEqual(['Работает в офисе, п. 54', 'Присвоена группа II, а нужна III.']);
  world.travelTo('2030-03-20');
  await ok(client.delete(`/admission/waivers/${waived.waiver_id}`));
  await ok(client.delete(`/admission/requirements/${electrical.personal_requirement_id}`));
  expect((await picture()).Антонов).toBe('barred: missing');
  expect((await picture({ date: '2030-03-19' })).Антонов).toBe('admitted: waived');
});

test('a transfer gives 60 days for new training only, and the dismissed drop out', async () => {
  const { company, client, staff, picture } = await customer([{}, {}, {}], [A], { positions: ['Мастер'] });
  await ok(client.post(`/edu_sets/${company.id}`).send({ name: 'Всем', requirements: [B] }));
  await ok(client.post('/learners/transfer').send({ ids: [staff[0].id], position: 'Мастер' }));
  await ok(client.post('/learners/dismiss').send({ ids: [staff[2].id] }));
  expect((await ok(client.get(`/admission/learners/${staff[0].id}`))).cells).toMatchObject([
    { key: 'program:3', bars: false, due_on: '2030-05-10' },
    { key: 'program:4', bars: true },
  ]);
  expect(Object.keys(await picture())).toEqual(['Антонов', 'Борисов']);
  expect(await picture({ date: '2030-03-10' })).toMatchObject({
    Антонов: 'barred: missing',
    Волков: 'barred: missing',
  });
  expect(await outcome(client.get(`/admission/learners/${staff[2].id}`))).toBe('409 learner_dismissed');
});

test('the schedule spreads renewals by month with a budget, and one order takes what ends within N days', async () => {
  const yearly = await world.addCourse({ mintrud_program_ids: [9], validity_months: 12, price: 2_000_00 });
  const { company, client, staff, record } = await customer([{}, {}, {}], [{ kind: 'training', program_id: 9 }]);
  await record(0, { kind: 'training', program_ids: [9], expires_on: '2030-04-10' });
  await record(1, { kind: 'training', program_ids: [9], expires_on: '2031-07-01' });
  const counters = (user = client) => ok(user.get('/educations/counters/by_month').query({ company_id: company.id }));
  const before = await counters();
  expect(before.items.filter(({ training }) => training > 0)).toMatchObject([
    { month: '2030-03', training: 1, amount: 2_000_00 },
    { month: '2030-04', training: 1, amount: 2_000_00 },
  ]);
  expect(before.budget).toMatchObject({ year: 2031, amount: 6_000_00, courses: [{ id: yearly.id, places: 3 }] });
  expect(await items(client.get('/stats/education-schedule').query({ year: 2031 }))).toMatchObject([
    { learner_id: staff[2].id, day: '2031-03-11', status: null },
    { learner_id: staff[0].id, day: '2031-04-10', status: null },
    { learner_id: staff[1].id, day: '2031-07-01', status: 'valid' },
  ]);
  expect(await items(client.get('/stats/education-schedule').query({ month: '2030-04' }))).toHaveLength(1);
  expect(await outcome(client.get('/stats/education-schedule').query({ year: 2050 }))).toBe('422 year_out_of_range');

  const toSell = async (user) =>
    (await items(user.get('/stats/renewals').query({ days: 30 }))).find(({ id }) => id === company.id);
  expect(await toSell(world.manager)).toMatchObject({ places: 2, overdue_places: 1, amount: 4_000_00 });
  expect(await toSell(world.otherManager)).toBeUndefined();
  expect(await outcome(client.get('/stats/renewals'))).toBe('403 forbidden');

  expect((await ok(client.get('/admission/order').query({ days: 29 }))).courses).toMatchObject([{ places: 1 }]);
  const { bids } = await ok(client.post('/admission/order').send({ days: 30 }));
  expect(await basketOf(client, bids[0])).toEqual({ [yearly.id]: [staff[0].id, staff[2].id] });
  await ok(client.put(`/bids/${bids[0].id}/registration`).send({}));
  expect(await toSell(world.manager)).toBeUndefined();
  expect((await counters()).items[0]).toMatchObject({ training: 1, amount: 0 });

  await ok(world.admin.put(`/companies/${company.id}`).send({ prices_are_available: false }));
  expect((await counters()).budget).toMatchObject({ amount: null, courses: [{ amount: null }] });
  expect((await counters(world.manager)).budget.amount).toBe(6_000_00);
});

test('a company with no sets is scheduled by the certificates that it holds', async () => {
  const company = await world.addCompany();
  await world.training('issued', { company });
  const schedule = world.manager.get('/stats/education-schedule').query({ company_id: company.id, year: 2033 });
  expect(await items(schedule)).toMatchObject([{ day: '2033-03-11', course_id: world.course.id }]);
});

test('a holding is filtered and exported as one; a foreman has his shop only, and strangers nothing', async () => {
  const { company, client, staff, set, picture, record } = await customer(
    [{ department: 'Цех' }, { department: 'Склад', position: '=1+1' }],
    [A, { kind: 'medical' }],
  );
  await record(1, { kind: 'medical', status: 'failed' });
  const member = await customer([{ last_name: 'Юдин' }], [B]);
  const { holding_id } = await ok(world.manager.put(`/companies/${company.id}/to_holding`));
  await ok(world.manager.put(`/companies/${member.company.id}/to_holding`).send({ holding_id }));
  const names = async (query) => Object.keys(await picture({ company_id: undefined, holding_id, ...query }));
  expect(await names()).toEqual(['Антонов', 'Борисов', 'Юдин']);
  expect(await names({ status: 'failed' })).toEqual(['Борисов']);
  expect(await names({ requirement: 'medical', status: 'missing' })).toEqual(['Антонов']);
  expect(await names({ department: 'цех' })).toEqual(['Антонов']);
  expect(await names({ search: 'юдин', verdict: 'barred' })).toEqual(['Юдин']);
  expect(await names({ set_id: member.set.id })).toEqual(['Юдин']);

  const exported = async (user) => {
    const { job_id } = await ok(user.post('/admission/export').send({ holding_id }));
    return sheetRows(await download(user, (await finishedJob(user, job_id)).result.file_url));
  };
  const [header, , unfit] = await exported(client);
  expect(header.slice(5)).toEqual(['Допуск', 'Программа А', 'Программа Б', 'Медосмотр']);
  expect([unfit[4], unfit[5]]).toEqual(['=1+1', 'Нельзя допускать']);
  expect(unfit[8]).toContain('Заключение от 01.06.2029');

  const invited = { name: 'Мастер', email: newEmail(), departments: ['Цех'] };
  const foreman = await world.as(await ok(client.post(`/companies/${company.id}/colleagues`).send(invited)));
  expect(await picture({}, foreman)).toEqual({ Антонов: 'barred: missing missing' });
  expect(await exported(foreman)).toHaveLength(2);
  expect((await ok(foreman.get(`/edu_sets/${set.id}`))).learners_count).toBe(1);
  expect((await items(foreman.get('/stats/education-schedule'))).map(({ learner_id }) => learner_id)).not.toContain(
    staff[1].id,
  );
  const refusals = [
    foreman.get(`/admission/learners/${staff[1].id}`),
    foreman.post(`/edu_sets/${set.id}/start`).send({ learner_ids: [staff[1].id] }),
    foreman.post(`/admission/learners/${staff[0].id}/waivers`).send({ key: 'medical', reason: 'Так надо' }),
    foreman.delete(`/edu_sets/${set.id}`),
  ];
  expect(await Promise.all(refusals.map(outcome))).toEqual([
    '404 not_found',
    '404 not_found',
    '403 forbidden',
    '403 forbidden',
  ]);
  const { bids } = await ok(foreman.post('/admission/order').send({}));
  expect(await basketOf(foreman, bids[0])).toEqual({ [world.course.id]: [staff[0].id] });

  for (const path of ['/admission', '/admission/order', '/stats/education-schedule', '/educations/counters/by_month']) {
    for (const query of [{ company_id: company.id }, { holding_id }])
      expect(await outcome(world.otherClient.get(path).query(query))).toBe('404 not_found');
  }
  expect(await outcome(world.otherClient.get('/admission').query({ set_id: set.id }))).toBe('404 not_found');
  expect(await outcome(world.manager.post('/admission/order').send({}))).toBe('422 company_missing');
});

test('the matrix of random stored histories equals the slow calculation, on past days and as time goes by', async () => {
  const seeded = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 53, numRuns });
  const [sets] = seeded(randomSets, 1);
  const lives = seeded(randomLife, 25).map((life) => ({ ...life, quarterlyUntil: null }));
  const { company, client, staff, matrix, record } = await customer(lives.map(() => ({})));
  const inputOf = ({ key, group }) => ({ ...SUBJECTS[key], electrical_group: group });
  for (const [index, set] of sets.entries()) {
    const input = { ...set, name: `Набор ${index}`, requirements: set.demands.map(inputOf) };
    await ok(client.post(`/edu_sets/${company.id}`).send(input));
  }
  const endOf = ({ day, days }) => (days === null ? null : dateOf(day + days));
  for (const [index, life] of lives.entries()) {
    const own = { learner_id: staff[index].id, company_id: company.id };
    for (const demand of life.personal)
      await ok(client.post(`/admission/learners/${own.learner_id}/requirements`).send(inputOf(demand)));
    const { card, changes } = stored(life);
    await world.db.repo(Learner).update(own.learner_id, card);
    await world.app.get(Bulk).insert(
      HistoryEntry,
      changes.map((change) => ({ ...change, ...own })),
    );
    for (const waiver of life.waivers) {
      const terms = {
        reason: 'Так решено',
        starts_on: dateOf(waiver.day),
        ends_on: endOf(waiver),
        user_id: client.me.id,
      };
      await world.db.insert(Waiver, { ...own, ...SUBJECTS[waiver.key], ...terms });
    }
    for (const paper of life.papers) {
      const { kind } = SUBJECTS[paper.keys[0]];
      const result = { status: paper.outcome, held_on: dateOf(paper.day), expires_on: endOf(paper) };
      world.travelTo(dateOf(paper.day));
      await world.db.insert(Education, {
        ...own,
        ...(paper.outcome === 'ordered' ? { status: 'planned', held_on: '2031-01-01' } : result),
        kind,
        program_ids: paper.keys.flatMap((key) => SUBJECTS[key].program_id ?? []),
        electrical_group: kind === 'electrical' ? paper.group : null,
      });
    }
    world.travelTo(TODAY);
  }

  let cellsCompared = 0;
  for (const day of seeded(asOf, 20)) {
    const rows = (await matrix({ date: dateOf(day) })).items.map(({ id, cells }) => [
      id,
      Object.fromEntries(cells.map(({ key, status, bars, due_on }) => [key, { status, bars, due_on }])),
    ]);
    const expected = lives.map((life, index) => [staff[index].id, slowRow(life, sets, day)]).filter(([, row]) => row);
    expect(Object.fromEntries(rows)).toEqual(Object.fromEntries(expected));
    cellsCompared += expected.flatMap(([, row]) => Object.keys(row)).length;
  }
  expect(cellsCompared).toBeGreaterThan(300);

  // Today's filters come from the stored standings. Between reads the clock moves, and someone gets a paper.
  const days = seeded(asOf, 12).sort((a, b) => a - b);
  for (const [step, day] of days.entries()) {
    world.travelTo(dateOf(day));
    const paper = { keys: ['medical'], outcome: step % 3 ? 'passed' : 'failed', day, days: 40 };
    lives[step].papers.push(paper);
    await record(step, { kind: 'medical', status: paper.outcome, held_on: dateOf(day), expires_on: endOf(paper) });

    // The slow calculation does not show those whose hire is still ahead.
    const hired = lives.flatMap((life, index) =>
      life.moves[0].day <= day ? [{ id: staff[index].id, cells: Object.values(slowRow(life, sets, day) ?? {}) }] : [],
    );
    const expectFound = async (filter, isSought) => {
      const found = (await matrix(filter)).items.map(({ id }) => id);
      expect([day, filter, hired.filter(({ id }) => found.includes(id))]).toEqual([
        day,
        filter,
        hired.filter(({ cells }) => cells.some(isSought)),
      ]);
    };
    await expectFound({ verdict: 'barred' }, ({ bars }) => bars);
    for (const status of CELL_STATUSES) await expectFound({ status }, (cell) => cell.status === status);
  }
}, 60_000);
