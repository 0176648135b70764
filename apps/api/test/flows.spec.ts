import { GroupLifecycle } from '#learning';
import { download, items, ok, outcome, race } from './support/http';
import { readPdf } from './support/pdf';
import { newSnils } from './support/samples';
import { sheetRows } from './support/spreadsheets';
import { useWorld } from './support/world';

// Today is Monday, 2030-03-11.
const world = useWorld();

const pathOf = ({ group }) => `/edu-groups/${group.id}`;
const roster = (training) => items(world.admin.get(`${pathOf(training)}/learners`));
const flowOf = async (training) => ok(world.admin.get(`/flows/${(await training.currentGroup()).flow_id}`));
const period = (start, end) => ({ start_date: `2030-${start}`, end_date: `2030-${end}` });
const logged = (action, id) =>
  world.db.sql(
    'SELECT user_id, details FROM audit_log WHERE action = $1 AND ($2::int IS NULL OR subject_id = $2) ORDER BY id',
    [action, id],
  );

function enter(training, verdicts, { user = world.manager, date } = {}) {
  const results = Object.entries(verdicts).map(([index, passed]) => ({
    learner_id: training.learners[index].id,
    passed,
  }));
  return user.put(`${pathOf(training)}/results`).send({ results, date });
}

describe('the calendar', () => {
  test('warns of a missing year until the admin enters it, and dates follow it', async () => {
    const training = await world.training('paid');
    const from = (date) => ok(world.client.get(`${pathOf(training)}/period-from-custom-date/${date}`));
    expect(await ok(world.admin.get('/calendar'))).toEqual({ daily_hours: 8, missing_years: [2030] });
    expect(await from('2030-04-30')).toMatchObject({ ...period('04-30', '05-02'), missing_years: [2030] });

    const days = {
      holidays: ['2030-05-03', '2030-05-02', '2030-05-01', '2030-05-05'],
      working_weekends: ['2030-05-04'],
    };
    expect(await outcome(world.manager.put('/calendar/2030').send(days))).toBe('403 forbidden');
    expect(await outcome(world.admin.put('/calendar/2031').send(days))).toBe('422 other_year');
    await ok(world.admin.put('/calendar/2030').send(days));
    expect(await from('2030-04-30')).toMatchObject({ ...period('04-30', '05-04'), missing_years: [] });
    expect(await ok(world.client.get(`${pathOf(training)}/current-year-holidays`))).toEqual({
      holidays: ['2030-05-01', '2030-05-02', '2030-05-03'],
      working_weekends: ['2030-05-04'],
      missing_years: [],
    });

    await ok(world.admin.put('/calendar').send({ daily_hours: 4 }));
    expect(await from('2030-03-16')).toMatchObject({ ...period('03-18', '03-21'), working_days: 4 });
    await ok(world.admin.put('/calendar').send({ daily_hours: 8 }));
    await ok(world.admin.delete('/calendar/2030'));
    expect((await ok(world.admin.get('/calendar/2030'))).source).toBe('missing');
    expect(await outcome(world.client.get(`${pathOf(training)}/period-from-custom-date/30.02.2030`))).toBe(
      '404 not_found',
    );
  });

  test("a group's holidays cover each year of its dates", async () => {
    const training = await world.training('paid');
    await ok(training.setDates('2030-12-30', '2031-01-10'));
    const { holidays, missing_years } = await ok(world.client.get(`${pathOf(training)}/holidays`));
    expect([holidays.at(0), holidays.at(-1), missing_years]).toEqual(['2030-01-01', '2031-11-04', [2030, 2031]]);
    expect(await outcome(training.setDates('2030-12-30', '2041-01-10'))).toBe('422 invalid');
  });
});

describe("one person's courses", () => {
  test('are laid in turn, from checkout to their dates, and typed dates over the cap are warned of', async () => {
    const running = await world.training('dated');
    const training = await world.training('draft');
    const second = await world.addCourse({ hours: 8 });
    const plan = `/bids/${training.bid.id}/schedule`;
    const learner_ids = [training.learners[0].id, running.learners[0].id];
    await ok(world.client.post(`/courses/${second.id}/bids/${training.bid.id}/learners`).send({ learner_ids }));
    const expected = [period('03-11', '03-12'), period('03-18', '03-18')];
    expect(await ok(world.client.get(plan))).toMatchObject({ courses: expected, end_date: '2030-03-18' });

    await (await running.student()).pass();
    expected[1] = period('03-13', '03-13');
    await training.reach('paid');
    const start = { start_date: '2030-03-11' };
    expect(await outcome(world.client.put(plan).send(start))).toBe('403 forbidden');
    await ok(world.manager.put(plan).send(start));
    const groups = await items(world.admin.get('/edu-groups').query({ bid_id: training.bid.id }));
    expect(groups).toMatchObject(expected);
    expect(await outcome(world.manager.put(plan).send(start))).toBe('409 nothing_to_date');

    const warnings = async (dates) =>
      (await ok(world.manager.get(`/edu-groups/${groups[1].id}/date-warnings`).query(dates))).warnings.join(' ');
    expect(await warnings(period('03-12', '03-12'))).toMatch(/больше, чем 8\sчасов в день: Антонов Пётр Ильич\./);
    expect(await warnings(period('03-12', '03-13'))).not.toContain('Антонов');
    expect(await warnings(period('03-16', '03-17'))).toMatch(/а в этих датах 0.*16\.03\.2030 — нерабочий день/);
  });
});

describe('a flow', () => {
  test('gathers groups under one set of dates, all or none, and is delivered at once', async () => {
    const course = await world.addCourse();
    const checkout = { delivery: 'post', postal_address: 'г. Тверь, а/я 1' };
    const ours = await world.training('paid', { course, checkout });
    const theirs = await world.training('paid', {
      course,
      checkout,
      company: world.otherCompany,
      learners: [{ last_name: 'Ёжиков' }, {}],
    });
    const { flow_id } = ours.group;
    const date = (dates, ...others) =>
      world.admin.put(`/flows/${flow_id}/dates`).send({ ...dates, edu_group_ids: others.map(({ group }) => group.id) });
    expect(await outcome(date(period('03-11', '03-12'), await world.training('paid')))).toBe('422 other_course');
    await ok(world.admin.put(`${pathOf(theirs)}/lock`).send({ lock: true }));
    expect((await date(period('03-11', '03-12'), theirs)).body.message).toMatch(/^АО «Василёк».*#group_locked/);
    expect(await flowOf(ours)).toMatchObject({ start_date: null, next_step: 'set_dates' });

    await ok(world.admin.put(`${pathOf(theirs)}/lock`).send({ lock: false }));
    expect(await ok(date(period('03-12', '03-13'), theirs))).toEqual({ flow_id });
    expect(await ok(date(period('03-11', '03-14')))).toEqual({ flow_id });
    expect(await flowOf(theirs)).toMatchObject({ id: flow_id, end_date: '2030-03-14', next_step: 'await_results' });

    const found = async (filter) =>
      (await items(world.admin.get('/flows/in_progress').query(filter))).map(({ id }) => id);
    expect(await found({ key: 'learner_name', value: 'ежиков' })).toEqual([flow_id]);
    expect(await found({ key: 'company_name', value: 'ежиков' })).toEqual([]);
    expect(await found({ key: 'bid_id', value: `№ ${theirs.bid.id}` })).toEqual([flow_id]);

    await ok(enter(ours, { 0: true }));
    await ok(enter(theirs, { 0: true, 1: false }, { user: world.admin }));
    expect(await flowOf(ours)).toMatchObject({ passed_count: 2, failed_count: 1, next_step: 'issue_documents' });
    expect(await items(world.admin.get(`/flows/${flow_id}/learners?standing=passed`))).toMatchObject([
      { last_name: 'Ёжиков', company_name: 'АО «Василёк»' },
      { last_name: 'Антонов', company_name: 'ООО «Ромашка»' },
    ]);
    const sheet = await readPdf(await download(world.admin, `/flows/${flow_id}/sheets/attendance`));
    expect(sheet.text).toMatch(/11\.03\.2030 12\.03\.2030 13\.03\.2030 14\.03\.2030.*Ёжиков.*Антонов/);
    expect((await readPdf(await download(world.client, `${pathOf(ours)}/sheets/practice`))).text).toMatch(
      /^(?!.*Ёжиков).*Антонов/,
    );

    expect(await outcome(world.admin.post(`/flows/${flow_id}/delivered`))).toBe('409 nothing_to_deliver');
    for (const training of [ours, theirs]) {
      await ok(training.prepareProtocol({ commission_id: world.commission.id }));
      await ok(training.issue());
    }
    expect((await flowOf(ours)).next_step).toBe('deliver');
    expect(await ok(world.admin.post(`/flows/${flow_id}/delivered`))).toEqual({ delivered_count: 2 });
    expect(await flowOf(ours)).toMatchObject({ bucket: 'archived', next_step: 'done' });
  });
});

test('in-house training is dated by its company, in a flow of its own, and retaken at no charge', async () => {
  const [course, company] = [await world.addCourse(), await world.addCompany({ free_education: true })];
  const client = await world.addClient(company);
  const centres = await world.training('dated', { course, company });
  const own = await world.training('paid', { course, company, checkout: { free_education: true } });
  const join = { ...period('03-11', '03-15'), edu_group_ids: [own.group.id] };
  expect(await outcome(world.admin.put(`/flows/${centres.group.flow_id}/dates`).send(join))).toBe('422 other_trainer');
  const date = (training) => client.put(`${pathOf(training)}/customdates`).send(period('03-11', '03-15'));
  expect(await outcome(date(centres))).toBe('403 forbidden');
  expect((await ok(date(own))).flow_id).not.toBe(centres.group.flow_id);

  await (await own.student()).fail();
  const retake = () => ok(client.post('/edugroups/failed/start').send({ edu_group_id: own.group.id }));
  const missed = await retake();
  expect(await ok(client.get(`/edu-groups/${missed.edu_group_id}`))).toMatchObject({
    free_education: true,
    status: 'inprogress',
  });
  world.travelTo('2030-03-18');
  await world.app.get(GroupLifecycle).advanceByDate();
  expect((await retake()).bid_id).toBeGreaterThan(missed.bid_id);
});

test('after the last day a company enters a first in-house result, and only the admin changes one', async () => {
  const company = await world.addCompany({ free_education: true });
  const late = { user: await world.addClient(company), date: '2030-03-14' };
  const training = await world.training('dated', { company, checkout: { free_education: true } });
  world.travelTo('2030-03-18');
  await world.app.get(GroupLifecycle).advanceByDate();
  await ok(enter(training, [false], late));
  for (const verdict of [true, null]) expect(await outcome(enter(training, [verdict], late))).toBe('403 forbidden');
  await ok(enter(training, [true], { ...late, user: world.admin }));
  expect(await roster(training)).toMatchObject([{ status: 'passed' }]);
});

describe('past dates', () => {
  const past = { ...period('03-04', '03-05'), reason: 'Занятия прошли у заказчика' };

  test('wait for the admin, are audited, and let the results of those days be entered', async () => {
    const training = await world.training('paid');
    const path = `${pathOf(training)}/backdates`;
    expect(await outcome(world.admin.put(`${path}/approve`))).toBe('409 no_backdates');
    expect(await outcome(world.admin.put(`${path}/approve`).send(period('03-04', '03-05')))).toBe('422 reason_missing');
    expect(await outcome(world.client.put(path).send(past))).toBe('403 forbidden');
    expect(await outcome(world.manager.put(path).send({ ...past, ...period('03-11', '03-12') }))).toBe(
      '422 date_not_past',
    );
    await ok(world.manager.put(path).send(past));
    await ok(world.admin.delete(path));
    await ok(world.manager.put(path).send(past));
    expect(await training.currentGroup()).toMatchObject({ start_date: null, backdates_request: past });
    expect((await flowOf(training)).next_step).toBe('approve_backdates');

    expect(await outcome(world.komdir.put(`${path}/approve`))).toBe('403 forbidden');
    expect(await ok(world.admin.put(`${path}/approve`))).toMatchObject({
      status: 'scans',
      start_date: past.start_date,
      backdates_request: null,
      backdates_reason: past.reason,
    });
    expect(await logged('backdates_approved', training.group.id)).toMatchObject([
      { user_id: world.admin.me.id, details: past },
    ]);
    expect(await outcome(enter(training, { 0: true }, { user: world.admin }))).toBe('422 outside_training');
    await ok(enter(training, { 0: true }, { user: world.admin, date: '2030-03-05' }));
    await ok(training.prepareProtocol({ commission_id: world.commission.id }));
    await ok(training.issue());
    expect(await training.documents()).toContainEqual(
      expect.objectContaining({ issued_on: '2030-03-11', expires_on: '2033-03-05' }),
    );
  });

  test('never move an attempt or a result', async () => {
    const training = await world.training('tested');
    const attempts = () => ok(world.admin.get(`${pathOf(training)}/learners/${training.learners[0].id}/attempts`));
    const before = await attempts();
    const approve = (dates) => world.admin.put(`${pathOf(training)}/backdates/approve`).send({ ...past, ...dates });
    world.travelTo('2030-03-14');
    expect(await outcome(approve(period('03-12', '03-15')))).toBe('422 after_results');
    await ok(approve(period('03-04', '03-15')));
    expect([await attempts(), (await roster(training))[0].checked_on]).toEqual([before, '2030-03-11']);
  });
});

describe('edits', () => {
  async function everyEdit(training, user) {
    const [path, { id }] = [pathOf(training), training.learners[0]];
    const spare = await world.addLearner();
    return [
      await outcome(user.put(`${path}/customdates`).send(period('03-11', '03-29'))),
      await outcome(user.put(`${path}/learners_info`).send({ learners: [{ id, position: 'Маляр' }] })),
      await outcome(user.put(`${path}/price`).send({ price_per_learner: 100_00 })),
      await outcome(user.put(`${path}/learners/swap/${id}/${spare.id}`)),
      await outcome(user.delete(`${path}/learners/${training.learners[1].id}`)),
    ];
  }
  const ALLOWED = ['200', '200', '204', '204', '204'];

  test('a lock stops each of them, through the bid too, while studying goes on', async () => {
    const training = await world.training('dated', { learners: 3 });
    const lock = (user, value) => user.put(`${pathOf(training)}/lock`).send({ lock: value });
    await ok(lock(world.manager, true));
    expect(await everyEdit(training, world.admin)).toEqual(Array(5).fill('409 group_locked'));
    const place = `/courses/${world.course.id}/bids/${training.bid.id}/learners/${training.learners[0].id}`;
    expect(await outcome(world.client.delete(place))).toBe('409 group_locked');
    expect((await (await training.student(2)).pass()).passed).toBe(true);
    expect(await outcome(lock(world.client, false))).toBe('403 forbidden');
    await ok(lock(world.manager, false));
    expect(await everyEdit(training, world.manager)).toEqual(ALLOWED);
  });

  test('after the last day only the admin makes them', async () => {
    const training = await world.training('dated', { learners: 2 });
    await ok(training.setDates('2030-03-11', '2030-03-11'));
    world.travelTo('2030-03-12');
    await world.app.get(GroupLifecycle).advanceByDate();
    expect(await everyEdit(training, world.manager)).toEqual(Array(5).fill('403 forbidden'));
    expect(await outcome(enter(training, { 0: true }, { date: '2030-03-11' }))).toBe('403 forbidden');
    expect(await everyEdit(training, world.admin)).toEqual(ALLOWED);
  });

  test('a swap gives an unused place to a colleague, whole or not at all, and the bill stays', async () => {
    const training = await world.training('dated', { learners: 2 });
    const [first, second] = training.learners;
    const swap = (from, to) => world.client.put(`${pathOf(training)}/learners/swap/${from.id}/${to.id}`);
    const newcomer = await world.addLearner(world.company, { last_name: 'Яшин' });
    await ok(enter(training, { 1: true }));
    expect(await outcome(swap(second, newcomer))).toBe('409 learner_started');
    expect(await outcome(swap(first, second))).toBe('409 already_in_group');
    expect(await outcome(swap(first, await world.addLearner(world.otherCompany)))).toBe('404 not_found');
    expect((await roster(training)).map(({ id }) => id)).toEqual([first.id, second.id]);
    expect(await race(5, () => swap(first, newcomer))).toEqual({ 204: 1, '409 already_in_group': 4 });
    expect((await roster(training)).map(({ id }) => id)).toEqual([second.id, newcomer.id]);
    expect(await ok(world.client.get(`/bids/${training.bid.id}`))).toMatchObject({
      total: training.bid.total,
      basket: { courses: [{ learner_ids: [second.id, newcomer.id], vacant_places: 0 }] },
    });
  });

  test("the grid saves all rows or none, and only the group's own", async () => {
    const training = await world.training('paid', { learners: 2 });
    const [first, second] = training.learners;
    const save = (...learners) => world.client.put(`${pathOf(training)}/learners_info`).send({ learners });
    const painter = { id: first.id, position: 'Маляр', education_level: 'higher' };
    expect(await outcome(save(painter, { id: (await world.addLearner()).id }))).toBe('404 not_found');
    expect((await save(painter, { id: second.id, snils: first.snils })).body.messages).toHaveProperty([
      'learners.1.snils',
    ]);
    expect((await roster(training))[0].position).toBe('Электросварщик');
    const snils = newSnils();
    await ok(save(painter, { id: second.id, snils }));
    expect(await roster(training)).toMatchObject([painter, { snils }]);
  });
});

describe('a check held in person', () => {
  test('is marked, audited, correctable until the protocol, and shown in the report', async () => {
    const training = await world.training('dated', { learners: 3 });
    const [retrying, passed] = [await training.student(0), await training.student(2)];
    await retrying.sit(1);
    await passed.pass();
    expect(await outcome(enter(training, { 0: true }, { user: world.client }))).toBe('403 forbidden');
    expect(await outcome(enter(training, { 0: true, 2: false }))).toBe('409 result_stands');
    expect(await outcome(enter(training, { 0: true }, { date: '2030-03-12' }))).toBe('422 date_in_future');
    world.travelTo('2030-03-12');
    await ok(enter(training, { 0: false, 1: false }));
    await ok(enter(training, { 0: null }));
    expect((await roster(training))[0]).toMatchObject({
      status: 'studying',
      in_person: false,
      score: 25,
      checked_on: '2030-03-11',
    });
    await ok(enter(training, { 0: true }));
    expect((await logged('in_person_result_entered')).at(-1)).toEqual({
      user_id: world.manager.me.id,
      details: { passed: true, score: null, date: '2030-03-12' },
    });
    expect(await retrying.enrollment()).toMatchObject({
      status: 'passed',
      in_person: true,
      test: { available: false },
    });

    expect(await ok(training.issue())).toMatchObject({ certificates_count: 2, failed_count: 1 });
    expect(await outcome(enter(training, { 1: true }, { user: world.admin }))).toBe('409 already_recorded');
    const original = (await training.documents()).at(-1);
    await ok(world.admin.post(`/documents/${original.id}/duplicate`).send({ reason: 'lost' }));
    const [, ...rows] = sheetRows(await download(world.client, `/bids/${training.bid.id}/report/${world.course.id}`));
    expect(rows.flat()).toContain(original.number);
    // The reader shows date cells month first.
    expect(rows.map((row) => [row[0], row[7], row[9], row[11], row[13]])).toEqual([
      ['Антонов Пётр Ильич', 'Удовлетворительно', 'Очно', undefined, '3/12/33'],
      ['Борисов Пётр Ильич', 'Неудовлетворительно', 'Очно', '4/11/30', undefined],
      ['Волков Пётр Ильич', 'Удовлетворительно', 'Дистанционно', undefined, '3/11/33'],
    ]);
  });

  test('waits for an open attempt, and for the practice of a course that has one', async () => {
    const training = await world.training('dated', {
      learners: 2,
      course: await world.addCourse({ needs_practice: true }),
    });
    await ok((await training.student(1)).start());
    expect(await outcome(enter(training, { 1: true }))).toBe('409 attempt_open');
    await ok(enter(training, { 0: true }));
    expect((await flowOf(training)).next_step).toBe('mark_practice');
    await ok(
      world.manager.put(`${pathOf(training)}/practice`).send({ learner_ids: [training.learners[0].id], passed: true }),
    );
    expect((await roster(training))[0]).toMatchObject({ status: 'passed', in_person: true });
  });
});

describe('retakes', () => {
  const failedIn = ({ group }, user = world.client) =>
    items(user.get('/edugroups/failed').query({ edu_group_id: group.id }));
  const start = (user, { group }, wish) =>
    user.post('/edugroups/failed/start').send({ edu_group_id: group.id, ...wish });

  test('a second order of a paid retake leads to the same draft', async () => {
    const training = await world.training('dated', { learners: 2 });
    await ok(enter(training, { 0: false, 1: false }));
    const learner_ids = [training.learners[0].id];
    const other = await ok(world.client.post('/bids').send({ company_id: world.company.id }));
    await ok(world.client.post(`/courses/${world.course.id}/bids/${other.id}/learners`).send({ learner_ids }));
    const { bid_id } = await ok(start(world.client, training, { learner_ids }));
    expect(bid_id).not.toBe(other.id);
    expect(await ok(start(world.client, training))).toEqual({ bid_id, edu_group_id: null });
    expect((await ok(world.client.get(`/bids/${bid_id}`))).basket.courses[0].learner_ids).toHaveLength(2);
  });

  test('a failure has its 30 days, gets one free retake, and leaves the lists once passed', async () => {
    const company = await world.addCompany({ name: 'ООО «Пересдача»' });
    const training = await world.training('dated', { company, learners: 2 });
    await ok(enter(training, { 0: false, 1: true }));
    await ok(training.issue());
    const lists = async () => [
      (await items(world.manager.get('/companies').query({ name: 'Пересдача' })))[0],
      (await items(world.manager.get(`/companies/${company.id}/employees`)))[0],
    ];
    expect(await lists()).toMatchObject([
      { retakes_count: 1, documents_count: 1, studying_count: 0 },
      { training_status: 'failed', retake_by: '2030-04-10', documents_count: 0 },
    ]);
    const proposal = (user) => user.get('/edugroups/failed/start').query({ edu_group_id: training.group.id });
    world.travelTo('2030-03-15');
    expect(await ok(proposal(world.manager))).toMatchObject({
      ...period('03-15', '03-18'),
      retake_by: '2030-04-10',
      learners: [{ name: 'Антонов Пётр Ильич' }],
    });
    expect(await failedIn(training, world.otherManager)).toEqual([]);
    for (const request of [proposal(world.otherClient), start(world.otherManager, training)])
      expect(await outcome(request)).toBe('404 not_found');
    expect(await outcome(start(world.manager, training, { learner_ids: [training.learners[1].id] }))).toBe(
      '422 not_failed',
    );
    expect(await outcome(start(world.manager, training, { start_date: '2030-03-01' }))).toBe('422 date_in_past');

    expect(await race(5, () => start(world.manager, training))).toEqual({ 201: 1, '409 nobody_to_retake': 4 });
    const [
      {
        learners: [{ retake_bid_id }],
      },
    ] = await failedIn(training, world.manager);
    expect(await ok(world.manager.get(`/bids/${retake_bid_id}`))).toMatchObject({ total: 0, order: null });
    const [group] = await items(world.manager.get('/edu-groups').query({ bid_id: retake_bid_id }));
    expect(group).toMatchObject({ status: 'inprogress', learners_count: 1, ...period('03-15', '03-18') });
    expect((await lists())[0].studying_count).toBe(1);

    await ok(enter({ ...training, group }, { 0: true }));
    expect(await failedIn(training, world.manager)).toEqual([]);
    expect(await lists()).toMatchObject([{ retakes_count: 0 }, { training_status: 'trained', retake_by: null }]);
    expect((await roster(training))[0].status).toBe('failed');
  });

  test('a client orders one at the usual price', async () => {
    const training = await world.training('dated', { learners: [{ last_name: 'Щукин' }] });
    await (await training.student()).fail();
    expect(
      await items(world.client.get('/edugroups/failed').query({ search: 'щукин', unscheduled: true })),
    ).toMatchObject([{ id: training.group.id }]);
    expect(await outcome(start(world.client, training, { free: true }))).toBe('403 forbidden');
    const { bid_id, edu_group_id } = await ok(start(world.client, training));
    expect(edu_group_id).toBeNull();
    expect((await ok(world.client.put(`/bids/${bid_id}/registration`).send({}))).total).toBe(world.course.price);
    expect(await failedIn(training)).toMatchObject([{ learners: [{ retake_bid_id: bid_id }] }]);
  });
});
