import supertest from 'supertest';
import { ScormUploads } from '#catalog';
import { AccountsService } from '#people';
import { BriefingPapers, RepeatBriefings } from '#safety';
import { extinguisherModule } from '../src/demo/courses/extinguisher-module';
import { addProgramme, INSTRUCTOR, plan, SCAN } from './support/briefings';
import { download, items, ok, outcome, race } from './support/http';
import { readPdf } from './support/pdf';
import { newEmail, RIGHT } from './support/samples';
import { TODAY, useWorld } from './support/world';

const world = useWorld({ env: { SCORM_URL: 'http://scorm.test' } });

const actorOf = (user) => world.app.get(AccountsService).actorFor(user.me.id);
const at = ({ id }, rest = '') => `/briefings/sessions/${id}${rest}`;
const mine = ({ id }, rest = '') => `/briefings/my-sessions/${id}${rest}`;
const pdfText = async (user, path) => (await readPdf(await download(user, path))).text;

/** A company of its own, with these employees. */
async function crewOf(...cards) {
  const company = await world.addCompany();
  const people = [];
  for (const [index, card] of cards.entries()) people.push(await world.addLearner(company, card, index));
  return { company, people, client: await world.addClient(company) };
}

const answersTo = ({ questions }, isRight) =>
  questions.map(({ id, answers }) => ({
    question_id: id,
    answer_ids: [answers.find(({ title }) => (title === RIGHT) === isRight).id],
  }));

describe('programmes', () => {
  test("the centre's are everyone's to use and copy, and a company's are its own", async () => {
    const { admin, client, otherClient, manager, company } = world;
    const centre = await addProgramme(admin, { name: 'Общая', kind: 'introductory', labels: ['Офис', 'офис'] });
    await ok(admin.post(`/briefings/${centre.id}/teaching-materials/upload`).attach('file', SCAN, 'Памятка.pdf'));
    expect(centre).toMatchObject({ company_id: null, labels: ['Офис'], repeat_months: null });
    expect(await outcome(client.put(`/briefings/${centre.id}`).send({ name: 'Моя' }))).toMatch(/^403/);
    expect(await outcome(client.delete(`/teaching-materials/${centre.text.id}`))).toMatch(/^403/);
    expect(await outcome(manager.post('/briefings').send({ name: 'Ничья', kind: 'primary' }))).toMatch(/^403/);

    const copy = await ok(client.post(`/briefings/${centre.id}/copy`).send({}));
    expect(copy).toMatchObject({ company_id: company.id, materials_count: 2, questions_count: 5, can_edit: true });
    await ok(client.put(`/briefings/${copy.id}`).send({ labels: ['Склад'] }));
    const ids = async (request) => (await items(request)).map(({ id }) => id);
    expect(await ids(client.get('/briefings/private'))).toEqual([copy.id]);
    expect(await ids(client.get('/briefings').query({ label: 'Склад' }))).toEqual([copy.id]);
    expect(await ids(manager.get(`/briefings_by_company_id/${company.id}`))).toEqual([copy.id, centre.id]);
    expect(await ids(otherClient.get('/briefings'))).toEqual([centre.id]);
    expect(await items(otherClient.get('/briefings/labels'))).toEqual([{ name: 'Офис', briefings_count: 1 }]);

    await ok(admin.delete(`/briefings/${centre.id}`));
    const [, file] = await items(client.get(`/briefings/${copy.id}/teaching-materials`));
    expect(await download(client, `/teaching-materials/${file.id}/file`)).toEqual(SCAN);
  });

  test('materials are cleaned and ordered, questions are merged, and a used programme is only archived', async () => {
    const { client, people } = await crewOf({});
    const briefing = await addProgramme(client);
    const add = (material) =>
      client.post('/teaching-materials').send({ briefing_id: briefing.id, title: 'Ещё', ...material });
    expect((await ok(add({ html: '<p>Текст</p><script>alert(1)</script>' }))).html).toBe('<p>Текст</p>');
    expect(await outcome(add({ kind: 'link', url: 'javascript:alert(1)' }))).toMatch(/^422/);
    expect(await outcome(add({ kind: 'link' }))).toMatch(/^422/);
    const link = await ok(add({ kind: 'link', url: 'https://example.test/' }));
    const path = `/briefings/${briefing.id}`;
    await ok(
      client
        .put(`${path}/teaching-materials/ordering`)
        .send({ material_id: link.id, next_material_id: briefing.text.id }),
    );
    expect((await items(client.get(`${path}/teaching-materials`))).map(({ kind }) => kind)).toEqual([
      'link',
      'text',
      'text',
    ]);

    const [first, second] = await items(client.get(`${path}/questions`));
    expect(await ok(client.post(`${path}/questions/one`).send(first))).toEqual({
      created: 0,
      updated: 0,
      unchanged: 1,
    });
    await ok(client.put(`${path}/questions/${first.id}`).send({ ...first, title: 'Новый' }));
    await ok(client.post(`${path}/questions/removal`).send({ ids: [second.id] }));
    await ok(client.put(`${path}/questions/ordering`).send({ question_id: first.id }));
    expect((await items(client.get(`${path}/questions`))).slice(3)).toMatchObject([{ title: 'Новый' }]);

    await ok(plan(client, briefing, people));
    expect(await outcome(client.delete(path))).toBe('409 briefing_in_use');
    expect(await outcome(client.put(path).send({ kind: 'targeted' }))).toBe('422 briefing_in_use');
    expect(await outcome(client.put(path).send({ fire_safety: true }))).toBe('422 briefing_in_use');
    expect(await ok(client.put(path).send({ archive: true }))).toMatchObject({
      repeat_months: 6,
      test_pass_percent: 80,
    });
    expect(await outcome(plan(client, briefing, people))).toBe('409 briefing_archived');
  });
});

test('a briefing goes from its plan through the phone and an oral check to the journal', async () => {
  const welder = { department: 'Цех', birth_date: '1990-02-03' };
  const { client, company, people } = await crewOf(welder, { position: 'Кладовщик' }, { position: 'Бухгалтер' });
  const briefing = await addProgramme(client, { kind: 'unscheduled', local_acts: 'ИОТ-7', test_question_count: 3 });
  const audience = { company_id: company.id, departments: ['цех'], positions: ['Кладовщик'] };
  expect(await outcome(plan(client, briefing, [], audience))).toBe('422 reason_missing');
  expect(await outcome(plan(client, briefing, people, { reason: 'Кран', instructor_name: 'Мастеров И.Ф.' }))).toMatch(
    /^422/,
  );
  const session = await ok(plan(client, briefing, [], { ...audience, reason: 'Новый кран' }));
  expect(session).toMatchObject({ status: 'planned', due_on: TODAY, participants_count: 2 });
  expect(await pdfText(client, at(session, '/logins'))).toContain(await world.passwordOf(people[0]));

  const phone = await world.as(people[0]);
  expect(await items(phone.get('/briefings/my-sessions'))).toMatchObject([{ id: session.id, status: 'planned' }]);
  expect(await ok(phone.get(at(session)))).toMatchObject({ participants_count: 1 });
  expect(await outcome(phone.post(at(session, '/educated')).send({}))).toMatch(/^403/);
  expect(await outcome(phone.post(at(session, '/attempt')))).toBe('409 materials_unread');
  await ok(phone.post(mine(session, `/materials/${briefing.text.id}/read`)));
  const first = await ok(phone.post(at(session, '/attempt')));
  expect(await ok(phone.post(at(session, '/attempt')))).toEqual(first);
  expect(JSON.stringify([first, await ok(phone.get(mine(session)))])).not.toContain('is_right_answer');
  const answer = (attempt, isRight) =>
    phone.post(at(session, '/answers')).send({ attempt: attempt.number, answers: answersTo(attempt, isRight) });
  expect(await ok(answer(first, false))).toMatchObject({ passed: false, question_count: 3 });
  const second = await ok(phone.post(at(session, '/attempt')));
  expect(await outcome(answer(first, true))).toBe('409 no_attempt');
  expect(await race(5, () => answer(second, true))).toEqual({ 200: 1, '409 already_educated': 4 });
  expect(await ok(client.get(at(session)))).toMatchObject({ status: 'in_progress', educated_count: 1 });
  expect(await outcome(client.delete(at(session)))).toBe('409 session_recorded');

  world.travelTo('2030-03-13');
  expect(await items(client.get('/briefings/sessions').query({ status: 'overdue' }))).toHaveLength(1);
  const mark = (body) => client.post(at(session, '/educated')).send(body);
  expect(await outcome(mark({ briefed_on: '2030-03-14' }))).toBe('422 date_in_future');
  expect(await ok(mark({ briefed_on: '2030-03-12', instructor_name: 'Сменщиков Олег Ильич' }))).toMatchObject({
    status: 'educated',
  });

  await ok(client.put(at(session)).send({ instructor_name: 'Поздний Иван Иванович', reason: 'Другая' }));
  await ok(client.post(`/learners/${people[0].id}/change_surname`).send({ last_name: 'Новиков' }));
  const journalPath = `/companies/${company.id}/briefing-journal`;
  const journal = await pdfText(client, journalPath);
  expect(journal).toContain(
    '11.03.2030 Антонов Пётр Ильич Электросварщик 03.02.1990 Внеплановый: Новый кран Мастеров Иван Фомич, Начальник цеха ИОТ-7 тест, 100%',
  );
  expect(journal).toMatch(/12.03.2030 Борисов .* Сменщиков Олег Ильич, .* устный опрос/);
  expect(journal).not.toMatch(/Волков|Новиков|Поздний/);
  expect(await pdfText(client, `${journalPath}?from=2030-03-12`)).not.toContain('Антонов');
  expect(await outcome(client.get(`${journalPath}?journal=targeted`))).toBe('409 journal_empty');

  const attach = (file) => client.post(at(session, '/scans')).attach('file', file, 'Лист.pdf');
  expect(await outcome(attach(Buffer.from('<html>')))).toBe('422 not_a_scan');
  expect(await items(client.get('/briefings/sessions').query({ status: 'without_scan' }))).toHaveLength(1);
  await ok(attach(SCAN));
  const files = await world.app.get(BriefingPapers).filesOf(await actorOf(client), { company_id: company.id });
  expect(files).toMatchObject({
    journals: [{ name: expect.stringContaining('на рабочем месте') }],
    scans: [{ session_id: session.id }],
  });
  expect(await files.scans[0].file()).toMatchObject({ body: SCAN });
  expect(await items(client.get('/companies'))).toMatchObject([{ briefings_count: 1 }]);

  await ok(client.delete(at(session, `/educated/${people[1].id}`)));
  expect(await pdfText(client, journalPath)).not.toContain('Борисов');
  await ok(client.post('/learners/dismiss').send({ ids: [people[1].id] }));
  await world.app.get(RepeatBriefings).planDue();
  expect(await ok(client.get(at(session)))).toMatchObject({ status: 'educated', participants_count: 1 });
});

test('with no test, reading leads only to the instructor; the introductory sheet names the department', async () => {
  const { client, people } = await crewOf({ department: 'Гараж' }, {});
  const briefing = await addProgramme(client, { kind: 'introductory' }, { questions: [] });
  const session = await ok(plan(client, briefing, [people[0]], { instructor_name: null }));
  const phone = await world.as(people[0]);
  await ok(phone.post(mine(session, `/materials/${briefing.text.id}/read`)));
  expect(await ok(phone.get(mine(session)))).toMatchObject({ status: 'studied', briefed_on: null });
  expect(await outcome(phone.post(at(session, '/attempt')))).toBe('409 no_test');
  expect(await outcome(client.post(at(session, '/educated')).send({}))).toBe('422 instructor_missing');
  expect(await outcome(client.delete(at(session, `/participants/${people[0].id}`)))).toBe('409 last_participant');
  await ok(client.post(at(session, '/participants')).send({ learner_ids: people.map(({ id }) => id) }));
  expect(await pdfText(client, at(session, '/sheet'))).toMatch(/Подразделение.*Подпись работника.*Гараж.*Борисов/);
  await ok(client.post('/learners/dismiss').send({ ids: [people[0].id] }));
  expect(await outcome(phone.get(mine(session)))).toMatch(/^40[14]/);
});

test('repeats plan themselves once, in six months or in three, and not for those who left or were briefed anew', async () => {
  world.travelTo('2030-08-31');
  const { client, people } = await crewOf({}, {}, {}, {});
  const [regular, novice, leaver, early] = people;
  const briefing = await addProgramme(client);
  await ok(plan(client, briefing, [regular, leaver, early], { briefed_on: '2030-08-31' }));
  await ok(plan(client, briefing, [novice], { briefed_on: '2030-08-31', first_job_high_risk: true }));
  await ok(client.post('/learners/dismiss').send({ ids: [leaver.id] }));
  const schedule = async () =>
    (await items(client.get('/education-schedule/briefings'))).map((due) => [due.learner_id, due.due_on]);
  async function plannedOn(day) {
    world.travelTo(day);
    await Promise.all([1, 2].map(() => world.app.get(RepeatBriefings).planDue()));
    return items(client.get('/briefings/sessions').query({ status: 'planned' }));
  }
  expect(await schedule()).toEqual([
    [novice.id, '2030-11-30'],
    [regular.id, '2031-02-28'],
    [early.id, '2031-02-28'],
  ]);
  expect(await plannedOn('2030-11-15')).toEqual([]);
  const quarterly = await plannedOn('2030-11-16');
  expect(quarterly).toMatchObject([
    { kind: 'repeat', due_on: '2030-11-30', is_automatic: true, participants_count: 1, ...INSTRUCTOR },
  ]);
  world.travelTo('2030-12-20');
  await ok(client.post(at(quarterly[0], '/educated')).send({}));
  await ok(plan(client, briefing, [early], { kind: 'repeat', briefed_on: '2030-12-20' }));
  expect(await schedule()).toEqual([
    [regular.id, '2031-02-28'],
    [novice.id, '2031-03-20'],
    [early.id, '2031-06-20'],
  ]);
  const halfYearly = await plannedOn('2031-02-20');
  expect(halfYearly).toMatchObject([{ due_on: '2031-02-28', participants_count: 1 }]);
  await ok(client.delete(at(halfYearly[0])));
  expect(await plannedOn('2031-02-21')).toEqual([]);
});

test("a repeat falls due by the programme's own period, counted from the day of the briefing", async () => {
  const { client, people } = await crewOf({});
  const briefing = await addProgramme(client, { repeat_months: 2 });
  await ok(plan(client, briefing, people, { briefed_on: '2030-03-04' }));
  expect(await items(client.get('/education-schedule/briefings'))).toMatchObject([{ due_on: '2030-05-04' }]);
});

test('a briefing by another programme ends the old repeats only if the position has changed', async () => {
  const { client, people } = await crewOf({ position: 'Слесарь' }, { position: 'Слесарь' });
  const [stayer, mover] = people;
  const [old, fresh] = [await addProgramme(client), await addProgramme(client, { name: 'Сварочные работы' })];
  await ok(plan(client, old, people, { briefed_on: '2030-03-01' }));
  await ok(client.put(`/learners/${mover.id}`).send({ position: 'Сварщик' }));
  await ok(plan(client, fresh, people, { briefed_on: '2030-03-04' }));
  const due = await items(client.get('/education-schedule/briefings'));
  const programmesOf = ({ id }) => due.filter((row) => row.learner_id === id).map((row) => row.briefing_id);
  expect([programmesOf(stayer), programmesOf(mover)]).toEqual([[old.id, fresh.id], [fresh.id]]);
});

test('a briefing waits in a basket, starts at checkout with no payment, and goes with a cancelled draft', async () => {
  const { client, company, people } = await crewOf({});
  const briefing = await addProgramme(client);
  const phone = await world.as(people[0]);
  async function order() {
    const { id } = await ok(client.post('/bids').send({ company_id: company.id }));
    return { id, session: await ok(plan(client, briefing, people, { bid_id: id })) };
  }
  const [alone, paid, dropped] = [await order(), await order(), await order()];
  expect((await ok(client.get(`/bids/${alone.id}`))).basket.briefings).toMatchObject([
    { id: alone.session.id, learners_count: 1 },
  ]);
  expect(await items(phone.get('/briefings/my-sessions'))).toEqual([]);
  expect(await outcome(client.post(at(alone.session, '/educated')).send({}))).toBe('409 session_draft');

  await ok(client.post(`/courses/${world.course.id}/bids/${paid.id}/learners`).send({ learner_ids: [people[0].id] }));
  expect(await ok(client.put(`/bids/${alone.id}/registration`).send({}))).toMatchObject({ total: 0, order: null });
  expect(await ok(client.put(`/bids/${paid.id}/registration`).send({}))).toMatchObject({
    total: world.course.price,
    payment_status: 'unpaid',
  });
  await ok(client.delete(`/bids/${dropped.id}`));
  expect(await items(phone.get('/briefings/my-sessions'))).toHaveLength(2);
  expect(await outcome(client.get(at(dropped.session)))).toBe('404 not_found');
  expect(await outcome(plan(client, briefing, people, { bid_id: alone.id }))).toBe('409 bid_registered');
  await ok(client.post(at(alone.session, '/educated')).send({}));
  await ok(world.manager.post(`/bids/${alone.id}/complete`));
});

test("a SCORM module keeps each participant's own progress and opens the test", async () => {
  const { admin, client, otherClient } = world;
  const scorm = await world.app.get(ScormUploads).addAtOnce(await actorOf(admin), await extinguisherModule());
  const [centre, own] = [await addProgramme(admin), await addProgramme(client)];
  const add = (user, { id }) =>
    user.post('/teaching-materials').send({ briefing_id: id, kind: 'scorm', title: 'Модуль', scorm_id: scorm.id });
  expect(await outcome(add(client, own))).toBe('422 unknown_scorm');
  const module = await ok(add(admin, centre));
  expect(await items(client.get('/briefings/scorms'))).toMatchObject([{ id: scorm.id }]);
  expect(await outcome(admin.delete(`/scorm-course/${scorm.id}`))).toBe('409 scorm_in_use');
  const uses = { courses: [], briefings: [{ id: centre.id, name: centre.name }] };
  expect(await ok(admin.get(`/scorm-course/${scorm.id}`))).toMatchObject(uses);

  const people = [await world.addLearner(), await world.addLearner()];
  const session = await ok(plan(client, centre, people));
  const [phone, mate] = [await world.as(people[0]), await world.as(people[1])];
  const path = mine(session, `/materials/${module.id}`);
  await ok(phone.post(mine(session, `/materials/${centre.text.id}/read`)));
  expect(await outcome(phone.post(`${path}/read`))).toBe('409 scorm_unfinished');
  expect(await outcome(otherClient.get(`${path}/scorm`))).toBe('404 not_found');
  const { launch_url, items: parts } = await ok(phone.get(`${path}/scorm`));
  expect(await outcome(phone.post(at(session, '/attempt')))).toBe('409 materials_unread');
  const { pathname, host } = new URL(launch_url);
  const post = (step, body) =>
    supertest(world.url)
      .post(pathname + step)
      .set('Host', host)
      .type('text/plain')
      .send(JSON.stringify(body));
  const values = {
    'cmi.core.lesson_status': 'passed',
    'cmi.completion_status': 'completed',
    'cmi.success_status': 'passed',
  };
  for (const { id: item } of parts) {
    const { run } = await ok(post('start', { item }));
    await ok(post('save', { item, run, seq: 1, values, finished: true, closed: true }));
  }
  expect(await ok(phone.get(`${path}/scorm`))).toMatchObject({ is_done: true });
  expect(await ok(mate.get(`${path}/scorm`))).toMatchObject({ is_done: false });
  await ok(phone.post(at(session, '/attempt')));
  await ok(client.post('/learners/dismiss').send({ ids: [people[0].id] }));
  expect((await post('start', { item: parts[0].id })).status).toBe(404);
});

test("another company's ids are refused in bodies and uploads too", async () => {
  const { client, otherClient, otherCompany, company, admin } = world;
  const [ours, theirs] = [await addProgramme(client), await addProgramme(otherClient)];
  const [worker, stranger] = [await world.addLearner(), await world.addLearner(otherCompany)];
  const session = await ok(plan(client, ours, [worker]));
  const bid = await ok(client.post('/bids').send({ company_id: company.id }));
  const requests = [
    () => otherClient.post('/briefings').send({ name: 'Чужая', kind: 'primary', company_id: company.id }),
    () => otherClient.post(`/briefings/${theirs.id}/copy`).send({ company_id: company.id }),
    () => otherClient.post('/teaching-materials').send({ briefing_id: ours.id, title: 'Чужой', html: '<p>1</p>' }),
    () => plan(otherClient, ours, [stranger]),
    () => plan(admin, ours, [stranger]),
    () => plan(otherClient, theirs, [worker]),
    () => plan(otherClient, theirs, [stranger, worker]),
    () => plan(otherClient, theirs, [stranger], { bid_id: bid.id }),
    () => otherClient.post(`/briefings/${ours.id}/teaching-materials/upload`).attach('file', SCAN, '1.pdf'),
    () => otherClient.post(`/teaching-materials/${ours.text.id}/file`).attach('file', SCAN, '1.pdf'),
    () => otherClient.post(at(session, '/scans')).attach('file', SCAN, '1.pdf'),
  ];
  for (const request of requests)
    expect([String(request), await outcome(request())]).toEqual([String(request), '404 not_found']);
  expect(await items(otherClient.get('/briefings/sessions'))).toEqual([]);
});

test('a foreman records his crew with nobody signing in, and sees nothing of other shops', async () => {
  const { client, company, people } = await crewOf(
    { department: 'Цех' },
    { department: 'Цех' },
    { department: 'Склад' },
  );
  const colleague = { name: 'Мастеров Иван', email: newEmail(), departments: ['Цех'] };
  const foreman = await world.as(await ok(client.post(`/companies/${company.id}/colleagues`).send(colleague)));
  const briefing = await addProgramme(client);
  const stranger = people[2];
  expect(await outcome(foreman.put(`/briefings/${briefing.id}`).send({ name: 'Моя' }))).toMatch(/^403/);
  expect(await outcome(plan(foreman, briefing, [stranger]))).toBe('404 not_found');
  const crew = await ok(
    plan(foreman, briefing, [], { company_id: company.id, positions: ['Электросварщик'], briefed_on: TODAY }),
  );
  expect(await ok(client.get(at(crew)))).toMatchObject({ status: 'educated', educated_count: 2 });
  await ok(foreman.post(at(crew, '/scans')).attach('file', SCAN, 'Лист.pdf'));

  const [shared, foreign] = [
    await ok(plan(client, briefing, people)),
    await ok(plan(client, briefing, [stranger], { briefed_on: TODAY })),
  ];
  await ok(client.post(at(shared, '/scans')).attach('file', SCAN, 'Общий.pdf'));
  const [scan] = (await ok(client.get(at(shared)))).scans;
  expect(await outcome(foreman.get(at(foreign)))).toBe('404 not_found');
  expect(await outcome(foreman.get(at(shared, `/scans/${scan.id}`)))).toMatch(/^403/);
  expect(await outcome(foreman.delete(at(shared)))).toMatch(/^403/);
  expect(await outcome(foreman.post(at(shared, '/educated')).send({ learner_ids: [stranger.id] }))).toBe(
    '404 not_found',
  );
  const seen = async (user) => [
    JSON.stringify([
      await items(user.get(at(shared, '/participants'))),
      await items(user.get('/education-schedule/briefings')),
    ]),
    ...(await Promise.all(
      [at(shared, '/sheet'), at(shared, '/logins'), `/companies/${company.id}/briefing-journal`].map((path) =>
        pdfText(user, path),
      ),
    )),
  ];
  for (const text of await seen(foreman))
    expect([text.includes('Антонов'), text.includes('Волков')]).toEqual([true, false]);
  expect(await ok(foreman.post(at(shared, '/educated')).send({}))).toMatchObject({
    status: 'in_progress',
    is_shared: true,
    participants_count: 2,
    educated_count: 2,
    scans: [],
  });
  expect(
    (await world.app.get(BriefingPapers).filesOf(await actorOf(foreman), { company_id: company.id })).scans,
  ).toHaveLength(1);
});

test('a journal of over 5,000 entries is refused alone, and goes to an inspector in volumes', async () => {
  const papers = world.app.get(BriefingPapers);
  const lines = Array.from({ length: 5001 }, (_, index) => index);
  const spies = [
    jest.spyOn(papers, 'linesOf').mockImplementation(async (_, name) => ({ workplace: lines, fire: [0] })[name] ?? []),
    jest.spyOn(papers, 'renderJournal').mockImplementation(async (_, ...volume) => volume),
  ];
  const [actor, choice] = [await actorOf(world.admin), { company_id: world.company.id }];
  try {
    await expect(papers.journal(actor, 'workplace', choice)).rejects.toThrow('В журнале больше 5000 записей');
    expect((await papers.filesOf(actor, choice)).journals).toEqual([
      ['workplace', lines.slice(0, 5000), ', том 1'],
      ['workplace', [5000], ', том 2'],
      ['fire', [0], ''],
    ]);
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
});

test("a department's journal takes every spelling of its name", async () => {
  const { company, client, people } = await crewOf(
    { department: 'Сборочный цех' },
    { department: 'сборочный цех' },
    {},
  );
  await ok(plan(client, await addProgramme(client), people, { briefed_on: '2030-03-01' }));
  const query = new URLSearchParams({ department: 'Сборочный цех' });
  const journal = await pdfText(client, `/companies/${company.id}/briefing-journal?${query}`);
  expect(journal.match(/Антонов|Борисов|Волков/g)).toEqual(['Антонов', 'Борисов']);
});

test('a session is not overdue once nobody is left to brief', async () => {
  const { client, people } = await crewOf({});
  const session = await ok(plan(client, await addProgramme(client), people));
  world.travelTo('2030-06-01');
  const overdue = () => items(client.get('/briefings/sessions').query({ status: 'overdue' }));
  expect(await overdue()).toMatchObject([{ id: session.id }]);
  await ok(client.post('/learners/dismiss').send({ ids: [people[0].id] }));
  expect(await overdue()).toEqual([]);
});
