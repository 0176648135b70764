import { GroupLifecycle } from '#learning';
import { Material, ScormPackage } from '#catalog';
import { Completion, Enrollment } from '#learning';
import { Files, MINUTE } from '#platform';
import fc from 'fast-check';
import { download, items, ok, outcome, race } from './support/http';
import { answersTo } from './support/training';
import { useWorld } from './support/world';

const world = useWorld();

const setRules = (course, rules) => world.db.repo('Course').update(course.id, rules);

async function studying(rules = {}, { stage = 'dated', learners = 1 } = {}) {
  const course = await world.addCourse();
  if (Object.keys(rules).length > 0) await setRules(course, rules);
  const training = await world.training(stage, { course, learners });
  return { course, training, student: await training.student(), group: `/edu-groups/${training.group.id}` };
}

async function addModule(course, title) {
  const contents = { version: '1.2', items: [], files_count: 0, size: 0, has_sequencing: false };
  const { id: scorm_id } = await world.db.insert(ScormPackage, {
    ...contents,
    name: title,
    file_name: title,
    folder: `${course.id}-${title}`,
  });
  return world.db.insert(Material, { course_id: course.id, position: 9, kind: 'scorm', title, scorm_id });
}

async function finishModule(student, material, score) {
  const { id } = await student.enrollment();
  await world.db.transaction(async () =>
    world.app.get(Completion).materialDone(await world.db.lock(Enrollment, id), material.id, score),
  );
}

describe('the player', () => {
  test('a file is served by range to its learner and to the preview, and to nobody else', async () => {
    const { course, student } = await studying();
    const file = await world.app
      .get(Files)
      .save({ name: 'Урок.mp4', type: 'video/mp4', body: Buffer.from('0123456789') });
    const { id } = await world.db.insert(Material, {
      course_id: course.id,
      position: 5,
      kind: 'video',
      title: 'Урок',
      file_id: file.id,
    });
    const material = await ok(student.browser.get(`${student.path}/materials/${id}`));
    expect(material).toMatchObject({ kind: 'video', file: { name: 'Урок.mp4', size: 10 } });
    const path = material.file_url.replace('/api/v1', '');
    const part = await student.browser.get(path).set('Range', 'bytes=2-4').responseType('blob');
    expect([part.status, part.headers['content-range'], String(part.body)]).toEqual([206, 'bytes 2-4/10', '234']);
    for (const stranger of [world.learner, world.client, world.otherClient]) {
      expect(await outcome(stranger.get(path))).toBe('404 not_found');
    }
    const previewed = await ok(world.admin.get(`/courses/${course.id}/preview/materials/${id}`));
    expect(String(await download(world.admin, previewed.file_url))).toBe('0123456789');
  });

  test('it remembers what is read and where the learner stopped', async () => {
    const { course, student } = await studying();
    const [first, second] = course.materials.map(({ id }) => `${student.path}/materials/${id}`);
    await ok(student.browser.post(`${first}/read`));
    await ok(student.browser.put(`${second}/bookmark`).send({ position: 40 }));
    expect(await student.enrollment()).toMatchObject({
      progress: 50,
      last_material_id: course.materials[1].id,
      last_position: 40,
    });
    expect(await items(student.browser.get('/courses/usertype/learner'))).toMatchObject([
      { course_id: course.id, progress: 50 },
    ]);
  });
});

describe('the rules of the test', () => {
  test('it waits for its first day and keeps a pause between attempts', async () => {
    const { student } = await studying({ test_opens_after_days: 2, test_pause_minutes: 90 });
    expect((await student.enrollment()).test).toMatchObject({ reason: 'not_started', opens_on: '2030-03-13' });
    world.travelTo('2030-03-13');
    const { finished_at } = await student.sit(0);
    expect(await outcome(student.start())).toBe('409 test_pause');
    const { test: gate, to_revise } = await student.enrollment();
    expect(Date.parse(gate.opens_at) - Date.parse(finished_at)).toBe(90 * MINUTE);
    expect(gate.message).toMatch(/через 1\sчас 30\sминут/);
    expect(to_revise).toHaveLength(4);
    world.clock.advance(90 * MINUTE);
    await ok(student.start());
    expect((await student.enrollment()).to_revise).toEqual([]);
  });

  test("unshuffled questions keep the bank's order, and pictures reach the attempt", async () => {
    const { course, student } = await studying({
      test_question_count: 5,
      test_shuffle_questions: false,
      test_shuffle_answers: false,
    });
    await world.db.sql(`UPDATE questions SET image_url = '/api/v1/images/a' WHERE course_id = $1`, [course.id]);
    const { questions } = await ok(student.start());
    expect(questions.map(({ title, image_url, answers }) => [title, image_url, answers[0].title])).toEqual(
      [1, 2, 3, 4, 5].map((number) => [`Вопрос ${number}`, '/api/v1/images/a', 'Верно']),
    );
  });

  test('editing the course changes no attempt, open or graded', async () => {
    const { course, student } = await studying();
    const attempt = await ok(student.start());
    const bank = `/courses/${course.id}/questions`;
    const [kept, ...others] = await items(world.admin.get(bank));
    const edit = (rules) => ok(world.admin.put(`/courses/${course.id}`).send(rules));
    await edit({ test_question_count: 1, test_pass_percent: 10, test_minutes: 1, test_attempts: 1 });
    const reversed = kept.answers.map(({ title, is_right_answer }) => ({ title, is_right_answer: !is_right_answer }));
    await ok(world.admin.put(`${bank}/${kept.id}`).send({ title: 'Другой вопрос', answers: reversed }));
    await ok(world.admin.post(`${bank}/removal`).send({ ids: others.map(({ id }) => id) }));
    world.clock.advance(5 * MINUTE);
    expect((await student.enrollment()).open_attempt).toEqual({ ...attempt, remaining_ms: expect.any(Number) });
    const result = await ok(student.finish(attempt, answersTo(attempt, 2)));
    expect(result).toMatchObject({ score: 50, pass_percent: 75, passed: false, timed_out: false });
    await edit({ test_pass_percent: 1, needs_practice: true });
    expect(await student.enrollment()).toMatchObject({ status: 'studying', results: [result], attempts_left: 1 });
  });

  test('in whatever order and however often saves arrive, the highest number of each question stands', async () => {
    const { student } = await studying({ test_attempts: 100 });
    const choice = fc.record({ question_id: fc.integer({ min: 1, max: 4 }), seq: fc.integer({ min: 1, max: 6 }) });
    const batches = fc.array(fc.array(choice, { maxLength: 4 }), { maxLength: 6 });
    const attempt = await ok(student.start());
    const standsWell = async (saves) => {
      await world.db.sql('DELETE FROM attempt_answers WHERE attempt_id = $1', [attempt.id]);
      const given = saves.map((batch) => batch.map((save) => ({ ...save, answer_ids: [1 + (save.seq % 3)] })));
      await Promise.all([...given, ...given].map((batch) => ok(student.save(attempt, batch))));
      const newest = given.flat().sort((first, second) => second.seq - first.seq);
      const expected = [1, 2, 3, 4].flatMap((id) => newest.find(({ question_id }) => question_id === id) ?? []);
      expect((await student.enrollment()).open_attempt.answers).toEqual(expected);
    };
    await fc.assert(fc.asyncProperty(batches, standsWell), { seed: 2464, numRuns: 12 });
  });
});

test('staff see who sat an attempt, when, from where, and what came too late', async () => {
  const { training, student, group } = await studying();
  const PHONE = 'Mozilla/5.0 (Linux; Android 11) Chrome/120.0 Mobile Safari/537.36';
  const attempt = await ok(student.start().set('User-Agent', PHONE).send({ identity_confirmed: true }));
  await ok(student.save(attempt, answersTo(attempt).slice(0, 1)).set('User-Agent', 'Windows Firefox/130.0'));
  world.clock.advance(21 * MINUTE);
  const late = { score: 25, timed_out: true, late_count: 3 };
  expect(await ok(student.finish(attempt, answersTo(attempt)))).toMatchObject(late);
  expect(await ok(student.finish(attempt, answersTo(attempt)))).toMatchObject(late);
  await ok(student.start());

  const path = `${group}/learners/${training.learners[0].id}/attempts`;
  expect(await items(world.manager.get(path))).toMatchObject([
    {
      ...late,
      confirmed_name: 'Антонов Пётр Ильич',
      in_class: false,
      started_at: expect.stringMatching(/^2030-03-11T09:00/),
      finished_at: attempt.deadline_at,
      devices: [{ name: 'Chrome, Android', ip: '127.0.0.1', user_agent: PHONE }, { name: 'Firefox, Windows' }],
    },
    { confirmed_name: null, finished_at: null },
  ]);
  expect(await outcome(world.client.get(path))).toBe('403 forbidden');
});

test('a drill explains its answers, but not while an attempt is open in any course', async () => {
  const { training, student } = await studying();
  const drill = () => student.browser.post(`${student.path}/drill`);
  const { questions } = await ok(drill());
  expect(questions).toHaveLength(5);
  for (const { title, explanation, answers } of questions) {
    expect(explanation).toBe(title.replace('Вопрос', 'Пояснение'));
    expect(answers.filter((answer) => answer.is_right_answer)).toMatchObject([{ title: 'Верно' }]);
  }
  const other = await world.training('draft');
  const learner_ids = [training.learners[0].id];
  await ok(world.admin.post(`/courses/${world.course.id}/bids/${other.bid.id}/learners`).send({ learner_ids }));
  await other.reach('dated');
  await ok(student.browser.post(`/edu-groups/${other.group.id}/current-user/enrollment/attempts`));
  expect(await outcome(drill())).toBe('409 attempt_open');
  world.clock.advance(20 * MINUTE);
  expect(await outcome(drill())).toBe('200');
});

test('the preview draws and grades a trial test, and stores nothing', async () => {
  const { admin, course } = world;
  const stored = () =>
    world.db.sql('SELECT (SELECT count(*) FROM attempts) attempts, (SELECT count(*) FROM audit_log) log');
  const before = await stored();
  const preview = `/courses/${course.id}/preview`;
  expect(await ok(admin.get(preview))).toMatchObject({
    has_drill: true,
    materials: [{ kind: 'text' }, { kind: 'text' }],
  });
  const trial = await ok(admin.post(`${preview}/questions`).send({ mode: 'test' }));
  expect(await ok(admin.post(`${preview}/grade`).send({ ...trial, answers: answersTo(trial, 3) }))).toEqual({
    passed: true,
    score: 75,
    pass_percent: 75,
    right_count: 3,
    question_count: 4,
  });
  expect(await stored()).toEqual(before);
});

describe('SCORM materials', () => {
  test('keep the test closed until they report themselves done', async () => {
    const { course, student } = await studying();
    const module = await addModule(course, 'Модуль');
    expect(await outcome(student.browser.post(`${student.path}/materials/${module.id}/read`))).toBe(
      '409 scorm_not_done',
    );
    expect(await outcome(student.start())).toBe('409 test_materials_left');
    await finishModule(student, module, 90);
    expect(await student.enrollment()).toMatchObject({ status: 'studying', test: { available: true } });
  });

  test("pass a course with no test, within the group's dates", async () => {
    const { course, training, student, group } = await studying({ test_question_count: 0 }, { stage: 'paid' });
    const modules = [
      await addModule(course, 'Первый'),
      await addModule(course, 'Второй'),
      await addModule(course, 'Третий'),
    ];
    await ok(training.setDates('2030-03-12', '2030-03-13'));
    for (const [place, score] of [
      [0, 90],
      [0, 10],
      [1, 71],
      [2, null],
    ])
      await finishModule(student, modules[place], score);
    expect(await student.enrollment()).toMatchObject({ status: 'studying', test: { reason: 'no_test' } });
    world.travelTo('2030-03-12');
    await world.app.get(Completion).settleDue();
    expect(await items(world.admin.get(`${group}/learners`))).toMatchObject([
      { status: 'passed', score: 80, checked_on: '2030-03-12' },
    ]);
  });
});

test('a class session ends after a pass by SCORM modules too', async () => {
  const { course, student, group } = await studying({ test_question_count: 0 });
  const module = await addModule(course, 'Модуль');
  const [{ code }] = await items(world.manager.post(`${group}/class-codes`));
  const inClass = world.visitor();
  await ok(inClass.post('/authsessions/class').send({ code }));
  await finishModule(student, module, 90);
  expect(await outcome(inClass.get('/users/me'))).toBe('200');
  world.clock.advance(5 * MINUTE);
  expect(await outcome(inClass.get('/users/me'))).toBe('401 not_signed_in');
});

describe('in-person practice', () => {
  const mark = ({ group, training }, places, details = {}) =>
    world.manager
      .put(`${group}/practice`)
      .send({ learner_ids: places.map((place) => training.learners[place].id), passed: true, ...details });

  test('no pass, protocol or document comes before it, even after the last day', async () => {
    const study = await studying({ needs_practice: true }, { learners: 2 });
    const { training, student } = study;
    await student.pass();
    expect(await student.enrollment()).toMatchObject({
      status: 'studying',
      attempts_left: 0,
      test: { reason: 'awaiting_practice' },
    });
    expect(await training.currentGroup()).toMatchObject({ passed_count: 0, retrying_count: 0 });
    world.travelTo('2030-03-20');
    expect(await outcome(training.issue({ close_retries: true }))).toBe('409 nothing_to_issue');

    expect(await ok(mark(study, [0, 1], { date: '2030-03-14' }))).toEqual({ changed: 2 });
    expect(await student.enrollment()).toMatchObject({ status: 'passed', checked_on: '2030-03-14' });
    expect(await ok(training.issue())).toMatchObject({ certificates_count: 1, failed_count: 0 });
    expect(await outcome(mark(study, [1, 0], { passed: false }))).toBe('409 already_recorded');
    expect(await (await training.student(1)).enrollment()).toMatchObject({
      status: 'studying',
      practice_passed_on: '2030-03-14',
    });
  });

  test('after the last day a manager gives a first mark, and only the admin takes one back', async () => {
    const study = await studying({ needs_practice: true });
    world.travelTo('2030-03-20');
    await world.app.get(GroupLifecycle).advanceByDate();
    expect(await ok(mark(study, [0], { date: '2030-03-14' }))).toEqual({ changed: 1 });
    expect(await ok(mark(study, [0], { date: '2030-03-15' }))).toEqual({ changed: 0 });
    expect(await outcome(mark(study, [0], { passed: false }))).toBe('403 forbidden');
    expect((await study.student.enrollment()).practice_passed_on).toBe('2030-03-14');
    const withdrawal = { learner_ids: [study.training.learners[0].id], passed: false };
    expect(await ok(world.admin.put(`${study.group}/practice`).send(withdrawal))).toEqual({ changed: 1 });
  });

  test('it may come first, is marked once, can be taken back, and is audited', async () => {
    const study = await studying({ needs_practice: true });
    expect(await race(5, () => mark(study, [0]))).toEqual({ 200: 5 });
    await study.student.pass();
    const { id, status } = await study.student.enrollment();
    expect(status).toBe('passed');
    await ok(mark(study, [0], { passed: false }));
    expect(await study.student.enrollment()).toMatchObject({ status: 'studying', practice_passed_on: null });
    expect(
      await world.db.sql(
        `SELECT action, user_id FROM audit_log WHERE subject = 'enrollments' AND subject_id = $1 ORDER BY id`,
        [id],
      ),
    ).toEqual(['practice_passed', 'practice_withdrawn'].map((action) => ({ action, user_id: world.manager.me.id })));
    await setRules(study.course, { needs_practice: false });
    expect((await study.student.enrollment()).status).toBe('passed');
  });

  test('a wrong date, a stranger or a course without it is refused', async () => {
    const study = await studying({ needs_practice: true });
    expect(await outcome(mark(study, [0], { date: '2030-03-12' }))).toBe('422 date_in_future');
    expect(await outcome(mark(study, [0], { date: '2030-03-10' }))).toBe('422 before_training');
    expect(await outcome(mark(study, [], { learner_ids: [study.training.learners[0].id, 999_999] }))).toBe(
      '404 not_found',
    );
    expect((await study.student.enrollment()).practice_passed_on).toBeNull();
    expect(await outcome(mark(await studying(), [0]))).toBe('409 no_practice');
  });
});

test('a dismissed worker keeps their documents and open attempt, and studies again only once rehired', async () => {
  const { course, training, student } = await studying({}, { learners: 2 });
  const other = await training.student(1);
  await student.pass();
  await ok(training.issue());
  const attempt = await ok(other.start());
  const ids = training.learners.map(({ id }) => id);
  await ok(world.client.post('/learners/dismiss').send({ ids }));

  const returning = await training.student();
  const [certificate] = await items(returning.browser.get('/documents/mine'));
  expect(String(await download(returning.browser, certificate.file_url))).toMatch(/^%PDF/);
  expect(await ok(other.finish(attempt, answersTo(attempt, 1)))).toMatchObject({ score: 25 });
  expect(await other.enrollment()).toMatchObject({ is_dismissed: true, has_drill: false });
  expect(await outcome(other.start())).toBe('409 test_dismissed');
  const { browser, path } = other;
  const material = `${path}/materials/${course.materials[0].id}`;
  for (const study of [
    () => browser.get(material),
    () => browser.get(`${material}/file`),
    () => browser.post(`${material}/read`),
    () => browser.put(`${material}/bookmark`).send({ position: 1 }),
    () => browser.post(`${path}/drill`),
  ]) {
    expect(await outcome(study())).toBe('409 dismissed');
  }

  await ok(world.client.post(`/learners/${ids[1]}/rehire`).send({}));
  await ok(browser.get(material));
  await ok(other.start());
});

test('a learner has one review of a course, and the admin reads them all', async () => {
  const { course, training, student } = await studying({}, { learners: 2 });
  const [author, classmate] = [student.browser, (await training.student(1)).browser];
  const path = `/course/${course.id}/review`;
  expect(await outcome(author.post(path).send({ rating: 6 }))).toBe('422 invalid');
  expect(await race(4, () => author.post(path).send({ rating: 2 }))).toEqual({ 201: 1, '409 review_exists': 3 });
  const { review } = await student.enrollment();
  await ok(author.put(`${path}/${review.id}`).send({ rating: 4, comment: 'Всё <b>понятно</b>' }));
  expect(await outcome(classmate.delete(`${path}/${review.id}`))).toBe('404 not_found');
  const second = await ok(classmate.post(path).send({ rating: 5 }));

  const list = (filters = {}) => ok(world.admin.get('/course-reviews').query({ course_id: course.id, ...filters }));
  expect(await list()).toMatchObject({ total: 2, average: 4.5 });
  expect((await list({ search: 'все' })).items).toMatchObject([
    { rating: 4, comment: 'Всё <b>понятно</b>', learner_name: 'Антонов Пётр Ильич', company_name: 'ООО «Ромашка»' },
  ]);
  await ok(author.delete(`${path}/${review.id}`));
  await ok(world.admin.delete(`${path}/${second.id}`));
  expect(await list()).toMatchObject({ total: 0, average: null });
});
