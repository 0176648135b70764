import { BlobStore, Config, Job, JobFiles, Log } from '#platform';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { NameResolver } from '../../src/outreach/web-push/push-transport';
import { JobQueue } from '../../src/platform/jobs/job-queue';
import { JobRunner } from '../../src/platform/jobs/job-runner';
import { operationsOf } from '../support/operations';
import { useWorld } from '../support/world';
import { checkpoint, idsFrom, numberFrom } from './checkpoint';
import { centreRecords } from './records/centre';
import { sideRecords } from './records/side';
import { Client, requestOf } from './requests';
import { rowsOf, TOPICS } from './table';
import { MARKS } from './traces';

const FIRST_IDS = { ours: 110_000_000, theirs: 770_000_000 };
export const FIRST_NEW_ID = 900_000_000;

/** The centre with our side's records. `more` runs before the checkpoint, to which each call then goes back. */
export function useStage(more) {
  const stage = new Stage(
    useWorld({ env: { SCORM_URL: 'http://scorm.test', VAPID_SUBJECT: 'mailto:admin@example.ru' } }),
  );
  beforeAll(() => stage.open(more));
  afterAll(() => stage.close());
  return stage;
}

class Stage {
  faults = [];
  tables = new Map();

  /** Every push endpoint names it. No worker runs, so nothing should ever call. */
  pushService = createServer((socket) => {
    this.faults.push('The push service was called');
    socket.destroy();
  });

  constructor(world) {
    this.world = world;
  }

  async open(more) {
    const { app, db, url } = this.world;
    await once(this.pushService.listen(0, '127.0.0.1'), 'listening');
    jest.spyOn(app.get(NameResolver), 'resolve').mockRejectedValue(new Error('No name is resolved in this test'));
    jest.spyOn(app.get(JobQueue), 'add').mockResolvedValue();
    // The checkpoint brings back rows, so their files must still be there.
    jest.spyOn(app.get(BlobStore), 'remove').mockResolvedValue();
    jest.spyOn(app.get(Log), 'error').mockImplementation((what, error) => {
      this.faults.push(`${what}: ${String(error?.stack).split('\n').slice(0, 6).join(' ').slice(0, 900)}`);
    });
    // The server would otherwise close an idle connection just as the client takes it up again.
    app.getHttpServer().keepAliveTimeout = 0;
    this.client = new Client(url);
    this.operations = new Map(operationsOf(app).map((operation) => [operation.name, operation]));
    this.centre = await centreRecords(this);
    this.ours = await this.addSide('ours');
    await more?.(this);
    await numberFrom(db, FIRST_NEW_ID);
    await db.sql('DELETE FROM throttle_counters');
    // Noting a session's use would count as a change.
    await db.sql(`UPDATE sessions SET last_seen_at = '2100-01-01'`);
    this.undo = await checkpoint(db);
  }

  close() {
    this.client?.agent.destroy();
    this.pushService.close();
  }

  async addSide(name) {
    await numberFrom(this.world.db, FIRST_IDS[name]);
    const side = await sideRecords(this, MARKS[name]);
    return { ...side, ids: await idsFrom(this.world.db, FIRST_IDS[name]) };
  }

  /** The table as one caller sends it, by label. */
  table(caller, side = this.ours) {
    const key = `${caller} ${side.company}`;
    if (!this.tables.has(key)) {
      const rows = TOPICS.flatMap((topic) =>
        rowsOf(topic, side, this.centre, caller).map((row) => ({ ...row, topic })),
      );
      this.tables.set(key, new Map(rows.map((row) => [row.label, row])));
    }
    return this.tables.get(key);
  }

  rows(caller, topic) {
    return [...this.table(caller).values()].filter((row) => !topic || row.topic === topic);
  }

  /** Only the demo takes a push endpoint on loopback. */
  async inDemo(work) {
    const mode = jest.replaceProperty(this.world.app.get(Config), 'isDemo', true);
    return Promise.resolve(work()).finally(() => mode.restore());
  }

  /** Runs a job as the worker would, and gives its row. */
  async runJob(id) {
    const jobs = this.world.db.repo(Job);
    const { queue_key } = await jobs.findOneByOrFail({ id });
    // The runner has logged whatever it throws, so it is among the faults.
    await this.world.app
      .get(JobRunner)
      .run(id, queue_key)
      .catch(() => undefined);
    return jobs.findOneByOrFail({ id });
  }

  /** Makes a row's call and runs its job. `contents` is all that the caller gets to read. */
  async call(caller, row) {
    const send = () =>
      this.client.send(this.ours.people[caller]?.cookie, requestOf(this.operations.get(row.name), row));
    const answer = await (row.inDemo ? this.inDemo(send) : send());
    const contents = [answer.content];
    if (answer.status !== 202) return { ...answer, contents };
    const job = await this.runJob(answer.body.job_id);
    const files = this.world.app.get(JobFiles);
    contents.push(Buffer.from(JSON.stringify([job.message, job.result])));
    for (const role of ['download', 'preview']) contents.push((await files.find(job.id, role))?.body ?? Buffer.of());
    return { ...answer, contents, job };
  }

  /** The same, after the row's preparations if they are wanted, and then back to the checkpoint. */
  async attempt(caller, row, { prepared = false } = {}) {
    if (prepared) await this.prepare(caller, row);
    const answer = await this.call(caller, row);
    return { ...answer, changes: await this.undo(), faults: this.faults.splice(0) };
  }

  async prepare(caller, { given, owns }) {
    if (owns) {
      const [table, id] = owns;
      await this.world.db.sql(`UPDATE ${table} SET user_id = $1 WHERE id = $2`, [this.ours.people[caller].id, id]);
    }
    if (!given) return;
    const first = this.table(caller).get(given);
    const { status, body } = await this.call(first.who.includes('admin') ? 'admin' : caller, first);
    if (status >= 300) this.faults.push(`${given}, which comes first, answered ${body.message}`);
  }
}
