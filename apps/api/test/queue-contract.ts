import { AccountsService } from '#people';
import { conflict, DAY, declaredJobs, Job, JobKind, Jobs, JobWorker, Log } from '#platform';
import { Claims } from '../src/platform/database/claims';
import { JobQueue, MAX_TRIES } from '../src/platform/jobs/job-queue';
import { JobRunner } from '../src/platform/jobs/job-runner';
import { eventually, finishedJob, items, ok } from './support/http';
import { openPage } from './support/pages';

/** What the queue promises on either of its backends. */
export function testQueue(world) {
  const queue = () => world.app.get(JobQueue).queue;
  const rowOf = (id) => world.db.repo(Job).findOneByOrFail({ id });
  const logErrors = () => jest.spyOn(world.app.get(Log), 'error').mockImplementation();
  afterEach(() => jest.restoreAllMocks());

  let kinds = 0;
  async function startJob(handler, lane = 'main') {
    const name = `test-${++kinds}`;
    world.app.get(JobRunner).handlers.set(name, handler);
    if (lane !== 'main') declaredJobs.set(name, lane);
    const actor = await world.app.get(AccountsService).actorFor(world.client.me.id);
    return (await world.app.get(Jobs).start(actor, { name }, {})).job_id;
  }

  // The worker starts only once the queue has lost a job, as after a crash.
  let lostId;
  beforeAll(async () => {
    lostId = await startJob(async () => ({ message: 'Найдена' }));
    await eventually(async () => expect(await queue().getWaitingCount()).toBe(1));
    await queue().obliterate({ force: true });
    expect(await queue().getWaitingCount()).toBe(0);
    await world.app.get(JobWorker).start();
  });

  test('an emptied queue gets its jobs back', async () => {
    expect(await finishedJob(world.client, lostId)).toMatchObject({ status: 'done', message: 'Найдена' });
  });

  test('the sweep restores a lost schedule and removes an unknown one', async () => {
    await queue().removeJobScheduler('advance-groups');
    await queue().upsertJobScheduler('obsolete', { every: DAY });
    await world.app.get(JobWorker).sweep();
    const names = (await queue().getJobSchedulers()).map(({ key }) => key);
    expect(names).toContain('advance-groups');
    expect(names).not.toContain('obsolete');
  });

  test('a job shows its progress, is not doubled by the sweep, and keeps its result', async () => {
    let release;
    const gate = new Promise((resolve) => (release = resolve));
    const handler = jest.fn(async (_, run) => {
      await run.progress(1, 4);
      await gate;
      return { result: { rows: 4 } };
    });
    const id = await startJob(handler);
    await eventually(async () =>
      expect(await ok(world.client.get(`/jobs/${id}`))).toMatchObject({ status: 'running', progress: 25 }),
    );
    await world.app.get(JobWorker).sweep();
    release();
    expect(await finishedJob(world.client, id)).toMatchObject({ status: 'done', progress: 100, result: { rows: 4 } });
    expect(handler).toHaveBeenCalledTimes(1);
  });

  test('a running job that the queue has lost and handed out again is not run beside itself', async () => {
    let release;
    const gate = new Promise((resolve) => (release = resolve));
    const handler = jest.fn(() => gate);
    const id = await startJob(handler);
    await eventually(() => expect(handler).toHaveBeenCalled());
    await world.app.get(JobRunner).run(id, (await rowOf(id)).queue_key);
    release();
    await finishedJob(world.client, id);
    expect([handler.mock.calls.length, (await rowOf(id)).tries]).toEqual([1, 1]);
  });

  test('work that has lost its claim can write nothing more', async () => {
    const cutOff = world.app.get(Claims).ifFree('cut off', async () => {
      await world.dataSource.query(`SELECT pg_terminate_backend(pid, 10000) FROM pg_locks
        WHERE locktype = 'advisory' AND objid::bigint = hashtextextended('claim cut off', 0) & 4294967295
          AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`);
      await eventually(() => expect((async () => world.db.sql('SELECT 1'))()).rejects.toThrow());
      await world.db.transaction(() => world.db.prepared('SELECT 1'));
    });
    await expect(cutOff).rejects.toThrow(/terminat/);
    const next = jest.fn();
    await world.app.get(Claims).ifFree('cut off', next);
    expect(next).toHaveBeenCalled();
  });

  test('a full disk costs a job no tries, until the job is a day old', async () => {
    logErrors();
    const full = Object.assign(new Error('No space left on device'), { code: 'ENOSPC' });
    const start = (handler) => startJob(handler.mockRejectedValueOnce(full));
    const [young, old] = await world.db.transaction(async () => {
      const ids = [await start(jest.fn()), await start(jest.fn())];
      await world.db.update(await rowOf(ids[1]), { created_at: new Date(world.clock.now() - DAY) });
      return ids;
    });
    for (const id of [young, old]) expect((await finishedJob(world.client, id)).status).toBe('done');
    expect([(await rowOf(young)).tries, (await rowOf(old)).tries]).toEqual([1, 2]);
  });

  test('background jobs take turns, and hold up no other job', async () => {
    let release;
    const gate = new Promise((resolve) => (release = resolve));
    const handler = jest.fn(() => gate);
    const ids = [];
    while (ids.length < 5) ids.push(await startJob(handler, 'background'));
    await eventually(() => expect(handler).toHaveBeenCalled());
    await world.app.get(JobWorker).sweep();
    expect((await finishedJob(world.client, await startJob(async () => ({})))).status).toBe('done');
    expect(handler).toHaveBeenCalledTimes(1);
    release();
    for (const id of ids) expect((await finishedJob(world.client, id)).status).toBe('done');
    expect(handler).toHaveBeenCalledTimes(5);
  });

  test('a fault is logged and tried again', async () => {
    const errors = logErrors();
    const id = await startJob(jest.fn().mockRejectedValueOnce(new Error('Disk is busy')));
    expect((await finishedJob(world.client, id)).status).toBe('done');
    expect((await rowOf(id)).tries).toBe(2);
    expect(errors).toHaveBeenCalledTimes(1);
  });

  test('a refusal fails the job at once, in words for the user', async () => {
    const id = await startJob(() => Promise.reject(conflict('no_rows', 'В файле нет строк.')));
    expect(await finishedJob(world.client, id)).toMatchObject({ status: 'failed', message: 'В файле нет строк.' });
    expect((await rowOf(id)).tries).toBe(1);
  });

  test("the last try fails the job without showing the fault's text", async () => {
    logErrors();
    const id = await world.db.transaction(async () => {
      const id = await startJob(() => Promise.reject(new Error('Internal detail')));
      await world.db.update(await rowOf(id), { tries: MAX_TRIES - 1 });
      return id;
    });
    expect(await finishedJob(world.client, id)).toMatchObject({
      status: 'failed',
      message: expect.stringMatching(/^Не удалось выполнить задачу/),
    });
  });

  test('a rollback queues nothing', async () => {
    const added = jest.spyOn(queue(), 'add');
    let id;
    const crash = world.db.transaction(async () => {
      id = await startJob(jest.fn());
      throw new Error('Crashed');
    });
    await expect(crash).rejects.toThrow('Crashed');
    expect(added).not.toHaveBeenCalled();
    expect(await world.db.repo(Job).existsBy({ id })).toBe(false);
  });

  test('a job that runs twice writes each letter once', async () => {
    const { group, learners } = await world.training('dated', { learners: [{}, { email: null }] });
    await finishedJob(world.admin, group.job_id);
    await world.db.update(await rowOf(group.job_id), { status: 'running', finished_at: null });
    await eventually(async () => {
      await world.app.get(JobWorker).sweep();
      expect(await rowOf(group.job_id)).toMatchObject({ status: 'done', tries: 2 });
    });
    const letters = await items(world.admin.get('/mail').query({ search: world.course.name }));
    expect(letters.map(({ recipient }) => recipient)).toEqual([world.client.me.email, learners[0].email]);
    expect((await ok(world.admin.get(`/mail/${letters[0].id}`))).text).toContain(await world.passwordOf(learners[1]));
  });

  test('/ops/jobs shows the queue to the admin', async () => {
    await finishedJob(world.client, await startJob(jest.fn()));
    expect((await openPage(world.admin, `${world.url}/ops/jobs`)).text).toContain('Фоновые задачи');
    await eventually(async () => {
      const board = await ok(
        openPage(world.admin, `${world.url}/ops/jobs/api/queues?activeQueue=dopusk&status=completed`),
      );
      expect(board.queues[0].jobs.map(({ name }) => name)).toContain(`test-${kinds}`);
    });
  });

  test('start-up fails on a job with no handler', () => {
    const { name } = new JobKind('orphan');
    try {
      expect(() => world.app.get(JobRunner).onModuleInit()).toThrow('"orphan" has no handler');
    } finally {
      declaredJobs.delete(name);
    }
  });
}
