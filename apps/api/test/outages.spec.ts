import { BlobStore, HOUR, Job, Log, patientOutput } from '#platform';
import { openSync } from 'node:fs';
import { Client } from 'pg';
import { outageOf } from '../src/platform/errors/outages';
import { StoredAnswers } from '../src/platform/idempotency/stored-answers';
import { JobQueue } from '../src/platform/jobs/job-queue';
import { eventually, ok, outcome, race, times } from './support/http';
import { openPage } from './support/pages';
import { useWorld } from './support/world';

const world = useWorld();

afterEach(() => jest.restoreAllMocks());

const muteErrors = () => jest.spyOn(world.app.get(Log), 'error').mockImplementation();
const paymentsOf = async ({ bid }) => (await ok(world.admin.get(`/bids/${bid.id}/billing`))).payments;
const brief = ({ status, body, headers }) => [status, body.message.split(' #')[1], headers['retry-after']];

describe('a change that is sent again under its key', () => {
  const payPart = (training, key, user?, amount = 100) => training.pay({ amount }, user).set('Idempotency-Key', key);

  test('is done once and answered alike, however many copies come at once', async () => {
    const training = await world.training('registered');
    const answers = await times(20, () => ok(payPart(training, 'same')));
    expect(answers).toEqual(Array(20).fill(answers[0]));
    expect(await paymentsOf(training)).toMatchObject([{ amount: 100 }]);
  });

  test('makes one record', async () => {
    const company = await world.addCompany();
    const create = () => world.admin.post('/bids').set('Idempotency-Key', 'bid').send({ company_id: company.id });
    expect(await race(3, create)).toEqual({ 201: 3 });
    expect(await world.db.sql('SELECT FROM bids WHERE company_id = $1', [company.id])).toHaveLength(1);
  });

  test("is another user's own change, and is refused with another body", async () => {
    const training = await world.training('registered');
    await ok(payPart(training, 'shared'));
    expect(await outcome(payPart(training, 'shared', world.admin, 200))).toBe('422 idempotency_key_reused');
    await ok(payPart(training, 'shared', world.manager));
    expect(await paymentsOf(training)).toHaveLength(2);
  });

  test('is tried afresh after a refusal', async () => {
    const training = await world.training('draft');
    expect(await outcome(payPart(training, 'early'))).toBe('409 bid_draft');
    await ok(training.checkout());
    expect(await ok(payPart(training, 'early'))).toMatchObject({ paid_amount: 100 });
  });

  test('is remembered for an hour, in a form that a dump does not show', async () => {
    const training = await world.training('registered');
    const purgeAfter = (ms) => (world.clock.advance(ms), world.app.get(StoredAnswers).purge());
    await ok(payPart(training, 'old'));
    expect(JSON.stringify(await world.db.sql('SELECT * FROM stored_answers'))).not.toMatch(/Ромашка|paid_amount/);
    await purgeAfter(HOUR / 2);
    expect(await ok(payPart(training, 'old'))).toMatchObject({ paid_amount: 100 });
    await purgeAfter(HOUR);
    expect(await ok(payPart(training, 'old'))).toMatchObject({ paid_amount: 200 });
  });
});

describe('when the database', () => {
  /** Gives the work a connection of the test's own, and a way to cut all of the application's. */
  async function fromOutside(work) {
    const own = new Client(world.settings.DATABASE_URL);
    const cluster = new Client(process.env.TEST_CLUSTER_URL);
    await Promise.all([own.connect(), cluster.connect()]);
    const allow = (isAllowed) => cluster.query(`ALTER DATABASE ${own.database} ALLOW_CONNECTIONS ${isAllowed}`);
    const cut = () =>
      own.query(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
        WHERE datname = current_database() AND pid <> pg_backend_pid()`);
    muteErrors();
    try {
      await work({ own, allow, cut });
    } finally {
      await allow(true);
      await Promise.all([own.end(), cluster.end()]);
      await eventually(() => times(10, () => ok(world.admin.get('/settings'))));
    }
  }
  const whileDown = (work) =>
    fromOutside(async ({ allow, cut }) => {
      await allow(false);
      await cut();
      await eventually(() => expect(world.db.sql('SELECT 1')).rejects.toThrow(/not currently accepting/));
      await work();
    });

  test('is down, calls are asked to come again, and a person gets a page', async () => {
    await whileDown(async () => {
      for (const call of [world.admin.get('/bids'), world.admin.put('/settings').send({ name: 'Другое' })])
        expect(brief(await call)).toEqual([503, 'database_down', '3']);
      const page = await openPage(world.admin, `${world.url}/bids`);
      expect([page.status, page.type]).toEqual([503, 'text/html']);
      expect(page.text).toContain('База данных временно недоступна.');
    });
  });

  test.each([
    ['SQL', () => world.db.sql('SELECT 1')],
    ['a prepared statement', () => world.db.prepared('SELECT 1')],
    ['a repository', () => world.db.repo(Job).count()],
    ['the commit', () => undefined],
  ])('is lost between the steps of a transaction, %s fails as an outage', async (_, nextStep) => {
    await fromOutside(async ({ cut }) => {
      const work = world.db.transaction(async () => {
        await cut();
        await eventually(() => expect(world.db.repo(Job).manager.queryRunner.isReleased).toBe(true));
        await nextStep();
      });
      expect(await work.catch(outageOf)).toBe('database_down');
    });
  });

  test('is down as the queue is first opened, the queue works afterwards', async () => {
    const queue = new JobQueue(world.app.get(JobQueue).config, world.app.get(Log));
    await whileDown(() => expect(queue.reached()).rejects.toThrow());
    await queue.reached();
    await queue.onApplicationShutdown();
  });

  test.each([
    ['with a key is asked to come again', (call) => call, '3'],
    ['with no key is not, since it might have been done', (call) => call.unset('Idempotency-Key'), undefined],
  ])('is lost in the middle of a payment, one %s', async (_, prepare, retryAfter) => {
    const training = await world.training('registered');
    await fromOutside(async ({ own, cut }) => {
      await own.query('BEGIN; LOCK TABLE payments IN EXCLUSIVE MODE');
      const paying = prepare(training.pay({ amount: 100 })).then(brief);
      const waiters = `SELECT FROM pg_locks WHERE NOT granted AND relation = 'payments'::regclass`;
      await eventually(async () => expect((await own.query(waiters)).rowCount).toBe(1));
      await cut();
      expect(await paying).toEqual([503, 'database_down', retryAfter]);
    });
    expect(await paymentsOf(training)).toEqual([]);
  });
});

test.each([
  ['ENOSPC', 'disk_full'],
  ['EROFS', 'storage_down'],
])('on %s a paper is refused with its cause, and is made once the fault has passed', async (code, outage) => {
  const { bid } = await world.training('registered');
  const fetchInvoice = () => world.admin.get(bid.order.file_url.replace('/api/v1', ''));
  muteErrors();
  jest.spyOn(world.app.get(BlobStore), 'put').mockRejectedValueOnce(Object.assign(new Error(code), { code }));
  expect(brief(await fetchInvoice())).toEqual([503, outage, '3']);
  expect(await outcome(fetchInvoice())).toBe('200');
});

test('a log that cannot be written does not end the process', async () => {
  const output = patientOutput(openSync(__filename, 'r'));
  expect(() => output.emit('error', new Error('ENOSPC')) && output.emit('error', new Error('ENOSPC'))).not.toThrow();
  await new Promise((closed) => output.once('close', closed).destroy());
});

test('the loser of a deadlock is told to send its request again, and has changed nothing', async () => {
  const errors = muteErrors();
  const training = await world.training('registered');
  await world.db.sql(`
    CREATE FUNCTION lose() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE deadlock_detected; END';
    CREATE TRIGGER lose AFTER INSERT ON payments EXECUTE FUNCTION lose()`);
  const answer = await training.pay({ amount: 100 });
  await world.db.sql('DROP FUNCTION lose CASCADE');
  expect(brief(answer)).toEqual([503, 'collided', '1']);
  expect(errors).toHaveBeenCalledTimes(1);
  await ok(training.pay({ amount: 100 }));
  expect(await paymentsOf(training)).toHaveLength(1);
});
