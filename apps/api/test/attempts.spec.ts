import { Enrollment, ResultsService } from '#learning';
import { MAX_BACKLOG, MINUTE } from '#platform';
import { eventually, items, ok, outcome, times } from './support/http';
import { statementsOf } from './support/statement-count';
import { answersTo } from './support/training';
import { useWorld } from './support/world';

const world = useWorld();

async function sitting() {
  const training = await world.training('dated');
  const student = await training.student();
  return { training, student, attempt: await ok(student.start()) };
}

test('nothing that a learner can fetch during an attempt tells the right answers', async () => {
  const { training, student, attempt } = await sitting();
  await ok(student.save(attempt, answersTo(attempt, 2)));
  const { browser } = student;
  const seen = [
    attempt,
    await ok(student.start()),
    await student.enrollment(),
    await ok(browser.get('/edu-groups/current-user/enrollments')),
    await ok(browser.post('/courses/check_testing_time').send({ edu_group_id: training.group.id })),
    await ok(world.client.get(`/courses/${world.course.id}`)),
    await ok(world.client.get(`/edu-groups/${training.group.id}/learners`)),
  ];
  expect(JSON.stringify(seen)).not.toMatch(/is_right|right_count|bank_question|Пояснение/);
  expect(attempt.questions).toHaveLength(4);
  for (const { answers } of attempt.questions) {
    expect(answers).toEqual([1, 2, 3].map((id) => ({ id, title: expect.any(String) })));
  }
});

test('a reloaded page gets the same attempt, its saved answers and the time that is left', async () => {
  const { student, attempt } = await sitting();
  await ok(student.save(attempt, answersTo(attempt)));
  world.clock.advance(5 * MINUTE);
  const resumed = await ok(student.start());
  expect(resumed).toEqual({ ...attempt, answers: answersTo(attempt), remaining_ms: expect.any(Number) });
  expect(Math.ceil(resumed.remaining_ms / MINUTE)).toBe(15);
});

test('a stale or repeated save changes nothing', async () => {
  const { student, attempt } = await sitting();
  await ok(student.save(attempt, [...answersTo(attempt, 3, 2), ...answersTo(attempt, 0, 1)]));
  await ok(student.save(attempt, answersTo(attempt, 0, 1)));
  await ok(student.save(attempt, answersTo(attempt, 0, 2)));
  expect(await ok(student.finish(attempt))).toMatchObject({ right_count: 3, score: 75, passed: true });
});

test.each([
  ['an unknown question', { question_id: 5, answer_ids: [1] }],
  ['an unknown answer', { question_id: 1, answer_ids: [4] }],
  ['every answer at once', { question_id: 1, answer_ids: [1, 2, 3] }],
])('%s is refused, and the attempt stays open', async (_, answer) => {
  const { student, attempt } = await sitting();
  expect(await outcome(student.finish(attempt, [{ ...answer, seq: 1 }]))).toBe('422 answer_mismatch');
  expect((await student.enrollment()).open_attempt).toMatchObject({ id: attempt.id, answers: [] });
});

test('after the deadline only what was saved in time counts', async () => {
  const { student, attempt } = await sitting();
  await ok(student.save(attempt, answersTo(attempt, 2)));
  world.clock.advance(20 * MINUTE);
  const late = answersTo(attempt, 4, 2);
  expect(await outcome(student.save(attempt, late))).toBe('409 attempt_closed');
  expect(await ok(student.finish(attempt, late))).toMatchObject({ score: 50, finished_at: attempt.deadline_at });
});

test("the sweep grades an abandoned attempt, dated by its deadline in the centre's time zone", async () => {
  world.travelTo('2030-03-11T23:50+03:00');
  const { training, student, attempt } = await sitting();
  await ok(student.save(attempt, answersTo(attempt)));
  const afterSweep = async () => {
    await world.app.get(ResultsService).closeOverdue();
    return (await items(world.admin.get(`/edu-groups/${training.group.id}/learners`)))[0];
  };
  expect(await afterSweep()).toMatchObject({ status: 'studying', score: null });
  world.travelTo('2030-03-14');
  expect(await afterSweep()).toMatchObject({ status: 'passed', score: 100, checked_on: '2030-03-12' });
});

test('a late call about an earlier attempt leaves the new one alone', async () => {
  const { student, attempt } = await sitting();
  const result = await ok(student.finish(attempt));
  const second = await ok(student.start());
  expect(await ok(student.finish(attempt, answersTo(attempt)))).toEqual(result);
  expect(await outcome(student.save(attempt, answersTo(attempt)))).toBe('409 attempt_closed');
  expect((await student.enrollment()).open_attempt).toMatchObject({ id: second.id, number: 2, answers: [] });
});

test('attempts run out, and a pass ends them too', async () => {
  const training = await world.training('dated', { learners: 2 });
  const [unable, able] = [await training.student(0), await training.student(1)];
  await unable.sit(2);
  expect(await unable.enrollment()).toMatchObject({ status: 'studying', attempts_left: 1 });
  await unable.sit(2);
  expect(await unable.enrollment()).toMatchObject({ status: 'failed', attempts_left: 0 });
  expect(await outcome(unable.start())).toBe('409 test_failed');
  await able.pass();
  expect(await outcome(able.start())).toBe('409 test_passed');
});

test("the test opens only within the group's dates", async () => {
  const training = await world.training('paid');
  const student = await training.student();
  expect(await outcome(student.start())).toBe('409 test_no_dates');
  expect(await outcome(student.finish({}))).toBe('409 no_attempt');
  await ok(training.setDates('2030-03-12', '2030-03-13'));
  expect(await outcome(student.start())).toBe('409 test_not_started');
  world.travelTo('2030-03-14T00:00+03:00');
  expect(await outcome(student.start())).toBe('409 test_period_over');
});

test('a client studies under their own login, whose password never shows on the sheet', async () => {
  const { client, company, course } = world;
  const training = await world.training('draft');
  const self = { company_id: company.id, last_name: 'Крылова', first_name: 'Вера', is_self: true };
  const { id } = await ok(client.post('/learners').send(self));
  await ok(client.post(`/courses/${course.id}/bids/${training.bid.id}/learners`).send({ learner_ids: [id] }));
  await training.reach('dated');
  expect(await items(client.get('/edu-groups/current-user/enrollments'))).toMatchObject([{ learner_id: id }]);
  expect(await items(world.manager.get(`/edu-groups/${training.group.id}/credentials`))).toMatchObject([
    { source_password: await world.passwordOf(training.learners[0]) },
    { learner_id: id, source_password: null },
  ]);
});

describe('an answer saved by itself', () => {
  test('takes two statements: one for the session and one for the answer', async () => {
    const { student, attempt } = await sitting();
    const [answer] = answersTo(attempt);
    expect(await statementsOf(() => ok(student.save(attempt, [answer])))).toHaveLength(2);
    expect((await student.enrollment()).open_attempt.answers).toEqual([answer]);
  });

  test("is refused if it does not fit, or if the attempt is not the sender's own running one", async () => {
    const { student, attempt } = await sitting();
    const other = await sitting();
    const [answer] = answersTo(attempt);
    for (const change of [{ question_id: 5 }, { answer_ids: [4] }, { answer_ids: [1, 2] }, { answer_ids: [1, 1] }]) {
      expect(await outcome(student.save(attempt, [{ ...answer, ...change }]))).toBe('422 answer_mismatch');
    }
    expect(await outcome(other.student.save(attempt, [answer]))).toBe('409 attempt_closed');
    const intrusion = other.student.browser.post(`${student.path}/answers`);
    expect(await outcome(intrusion.send({ attempt_id: attempt.id, answers: [answer] }))).toBe('404 not_found');
    world.clock.advance(21 * MINUTE);
    expect(await outcome(student.save(attempt, [answer]))).toBe('409 attempt_closed');
    expect(await world.db.sql('SELECT FROM attempt_answers WHERE attempt_id = $1', [attempt.id])).toEqual([]);
  });

  test('is taken until the deadline, and not a second after it', async () => {
    const { student, attempt } = await sitting();
    const [first, second] = answersTo(attempt);
    world.clock.advance(19 * MINUTE);
    await ok(student.save(attempt, [first]));
    world.travelTo(attempt.deadline_at);
    expect(await outcome(student.save(attempt, [second]))).toBe('409 attempt_closed');
    expect(await ok(student.finish(attempt))).toMatchObject({ right_count: 1 });
  });

  test('from a new device notes the device, once', async () => {
    const { student, attempt } = await sitting();
    const [first, second] = answersTo(attempt);
    const save = (answer) => ok(student.save(attempt, [answer]).set('User-Agent', 'Another phone'));
    await save(first);
    expect(await statementsOf(() => save(second))).toHaveLength(2);
    const [{ other_devices }] = await world.db.sql('SELECT other_devices FROM attempts WHERE id = $1', [attempt.id]);
    expect(other_devices).toHaveLength(1);
  });

  test('that waited while the attempt was being graded is refused, not lost in silence', async () => {
    const { student, attempt } = await sitting();
    const [{ enrollment_id }] = await world.db.sql('SELECT enrollment_id FROM attempts WHERE id = $1', [attempt.id]);
    let saving;
    await world.db.transaction(async () => {
      const results = world.app.get(ResultsService);
      const enrollment = await world.db.lock(Enrollment, enrollment_id);
      saving = outcome(student.save(attempt, answersTo(attempt).slice(0, 1)));
      await eventually(async () => {
        const waiting = 'SELECT FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))';
        expect(await world.db.sql(waiting)).not.toEqual([]);
      });
      await results.close(enrollment, await results.openAttempt(enrollment), world.clock.now());
    });
    expect(await saving).toBe('409 attempt_closed');
  });

  test('gets a quick 503 with Retry-After while the database has a long queue, and is taken afterwards', async () => {
    const { student, attempt } = await sitting();
    const answers = answersTo(attempt).slice(0, 1);
    let queue;
    await world.dataSource.transaction(async (holder) => {
      await holder.query('SELECT pg_advisory_xact_lock(503)');
      queue = times(MAX_BACKLOG + 20, () => world.db.sql('SELECT pg_advisory_xact_lock(503)'));
      await eventually(() => expect(world.db.backlog).toBeGreaterThanOrEqual(MAX_BACKLOG));
      const { status, headers, body } = await student.save(attempt, answers);
      expect([status, headers['retry-after'], body.message]).toEqual([503, '2', expect.stringMatching(/#overloaded$/)]);
    });
    await queue;
    await ok(student.save(attempt, answers));
  });
});
