import { blobStoreFor, Config, connect, DiskBlobStore, JobWorker, requireStore, SetupError } from '#platform';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { createServer, request as forward } from 'node:http';
import { join } from 'node:path';
import { S3mini } from 's3mini';
import supertest from 'supertest';
import { createContext, dataSourceFor } from '../src/app';
import { copyFiles } from '../src/cli/copy-files';
import { outageOf } from '../src/platform/errors/outages';
import { PART_SIZE } from '../src/platform/files/s3/s3-blob-store';
import { clearOldScratch, scratchPath } from '../src/platform/files/scratch';
import { blobStoreContract, brokenAfter, keysOf } from './blob-store-contract';
import { eventually, finishedJob, ok } from './support/http';
import { describeS3, useSeaweed } from './support/seaweed';
import { useWorld } from './support/world';
import { manifest, zipOf } from './support/zips.mjs';

const random = () => randomBytes(16).toString('hex');
const newDir = () => join(process.env.TEST_DIR, random());

const configWith = (env) =>
  new Config(
    {
      DATABASE_URL: process.env.TEST_CLUSTER_URL,
      PUBLIC_URL: 'http://dopusk.test',
      SESSION_SECRET: random(),
      ENCRYPTION_KEY: random(),
      DATA_DIR: newDir(),
      ...env,
    },
    { dir: '', version: 'test' },
  );

describe('on disk', () => {
  blobStoreContract(() => blobStoreFor(configWith({})));

  test('what a crash or a person left in the folder is no key', async () => {
    const dir = newDir();
    const store = new DiskBlobStore(dir);
    await store.put('abc123', Buffer.from('whole'));
    for (const stray of ['ab/abc123.0000.tmp', 'ab/notes.txt', 'notes.txt'])
      writeFileSync(join(dir, 'files', stray), '');
    expect(await keysOf(store)).toEqual(['abc123']);
  });

  test('uploads that a crash left are cleared after a day, and running ones stay', async () => {
    const config = configWith({});
    await clearOldScratch(config, new Date());
    const [old, running] = [scratchPath(config), scratchPath(config)];
    for (const path of [old, running]) mkdirSync(path, { recursive: true });
    utimesSync(old, new Date(), new Date(Date.now() - 25 * 3600_000));
    await clearOldScratch(config, new Date());
    expect([old, running].map(existsSync)).toEqual([false, true]);
  });
});

describeS3('in S3', () => {
  const seaweed = useSeaweed();
  const storeWith = (env) => blobStoreFor(configWith({ ...seaweed.env, ...env }));

  describe('the contract', () => blobStoreContract(() => storeWith({})));

  test('a broken upload leaves no parts to pay for', async () => {
    const { endpoint, bucket, ...access } = configWith(seaweed.env).s3;
    await expect(storeWith({}).put('broken', brokenAfter(Buffer.alloc(PART_SIZE + 1)))).rejects.toThrow();
    const uploads = await new S3mini({ ...access, endpoint: `${endpoint}/${bucket}` }).listMultipartUploads();
    expect(JSON.stringify(uploads)).toContain(bucket);
    expect(JSON.stringify(uploads)).not.toContain('broken');
  });

  test.each([
    ['S3_BUCKET', 'no-such-bucket'],
    ['S3_ACCESS_KEY_ID', 'nobody'],
    ['S3_SECRET_ACCESS_KEY', 'not-the-key'],
  ])('a wrong %s stops the start and is named', async (name, value) => {
    const log = { error: jest.fn() };
    const refusal = await requireStore(storeWith({ [name]: value }), log).catch((error) => error);
    expect(refusal).toBeInstanceOf(SetupError);
    expect(refusal.message).toContain(name);
    expect(refusal.message).not.toMatch(new RegExp(`not-the-key|${seaweed.env.S3_SECRET_ACCESS_KEY}`));
  });

  describe('over a bad link', () => {
    let meddle, link, store;
    beforeAll(async () => {
      link = createServer((request, response) => {
        if (meddle(request, response)) return;
        const { method, headers, url } = request;
        request.pipe(
          forward(seaweed.env.S3_ENDPOINT + url, { method, headers }, (answer) =>
            answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
          ),
        );
      });
      await once(link.listen(0, '127.0.0.1'), 'listening');
      store = storeWith({ S3_ENDPOINT: `http://127.0.0.1:${link.address().port}` });
    });
    afterAll(() => link.close().closeAllConnections());

    test('a dropped connection and a 503 are outlasted', async () => {
      const mishaps = [(request) => request.socket.destroy(), (_, response) => response.writeHead(503).end()];
      meddle = (request, response) => mishaps.shift()?.(request, response);
      await store.put('lucky', Buffer.from('whole'));
      expect([mishaps.length, String(await store.get('lucky'))]).toEqual([0, 'whole']);
    });

    test('parts that were not joined are a failure, even under a 200', async () => {
      meddle = ({ method, url }, response) =>
        method === 'POST' && url.includes('uploadId') && response.end('<Error><Code>InternalError</Code></Error>');
      await expect(store.put('unjoined', Buffer.alloc(PART_SIZE))).rejects.toThrow('did not join');
    });

    test.each([
      ['drops every connection', (request) => request.socket.destroy()],
      ['answers 500', (_, response) => response.writeHead(500).end()],
    ])('a store that %s is an outage', async (_, mishap) => {
      meddle = mishap;
      const calls = [store.put('unlucky', Buffer.from('whole')), store.get('lucky')];
      expect(await Promise.all(calls.map((call) => call.catch(outageOf)))).toEqual(['storage_down', 'storage_down']);
    });

    test('a missing file is no outage', async () => {
      meddle = () => false;
      const failure = await store.get('never-stored').catch((error) => error);
      expect([failure.code, outageOf(failure)]).toEqual(['ENOENT', undefined]);
    });

    test('a download that is cut short fails as an outage', async () => {
      meddle = (request, response) => {
        response.writeHead(200, { 'Content-Length': 100 }).write('half', () => request.socket.destroy());
        return true;
      };
      const failure = await store.get('lucky').catch((error) => error);
      expect([failure.message, outageOf(failure)]).toEqual(['terminated', 'storage_down']);
    });

    test("the store's refusal never passes for the product's own", async () => {
      meddle = (_, response) => response.writeHead(401).end();
      const failure = await store.get('lucky').catch((error) => error);
      expect([failure.code, failure.status]).toEqual(['S3_SERVICE_ERROR', undefined]);
    });

    test('a store that is down is logged, and does not stop the start', async () => {
      meddle = (_, response) => response.writeHead(502).end();
      const log = { error: jest.fn() };
      await requireStore(store, log);
      expect(log.error).toHaveBeenCalledWith('file store is down', expect.stringContaining('не отвечает (502)'));
    });
  });

  test('copy-files moves a disk into a bucket, and a second run takes only what is new', async () => {
    const config = configWith(await seaweed.addBucket('moved'));
    const [disk, bucket] = [new DiskBlobStore(config.dataDir), blobStoreFor(config)];
    await expect(copyFiles(config)).rejects.toThrow('DATA_DIR');
    for (const key of ['abc123', 'scorm/a/0']) await disk.put(key, Buffer.from(key));
    expect(await copyFiles(config)).toContain('Скопировано файлов: 2. Уже были в S3: 0.');
    await disk.put('def456', Buffer.from('def456'));
    expect(await copyFiles(config)).toContain('Скопировано файлов: 1. Уже были в S3: 2.');
    expect(await keysOf(bucket)).toEqual(await keysOf(disk));
    for (const key of await keysOf(bucket)) expect(String(await bucket.get(key))).toBe(key);
    await expect(copyFiles(configWith({}))).rejects.toThrow('S3_BUCKET');
  });

  describe('a server and a worker that share no disk', () => {
    const world = useWorld(async () => ({
      env: { ...(await seaweed.addBucket('apart')), SCORM_URL: 'http://scorm.test' },
    }));
    const workerDir = newDir();
    const filesIn = (dir) => readdirSync(dir, { recursive: true, withFileTypes: true }).filter((each) => each.isFile());

    test('the worker unpacks what the server took, and the server serves what the worker stored', async () => {
      const config = configWith({ ...world.settings, DATA_DIR: workerDir });
      const worker = await createContext(config, await connect(dataSourceFor(config.env.DATABASE_URL)));
      try {
        await worker.get(JobWorker).start();
        const zip = zipOf({ 'imsmanifest.xml': manifest({}), 'index.html': '<!doctype html><p>Урок</p>' });
        const { job_id } = await ok(world.admin.post('/scorm-course-upload').attach('file', await zip, 'Модуль.zip'));
        const { scorm_id } = (await finishedJob(world.admin, job_id)).result;

        const launch = new URL((await ok(world.admin.get(`/scorm-course/${scorm_id}/preview`))).launch_url);
        const page = await supertest(world.url)
          .get(`${launch.pathname}content/index.html`)
          .set({ Host: launch.host, Range: 'bytes=15-' });
        expect([page.status, page.text]).toEqual([206, '<p>Урок</p>']);
        expect([world.settings.DATA_DIR, workerDir].flatMap(filesIn)).toEqual([]);

        await ok(world.admin.delete(`/scorm-course/${scorm_id}`));
        await eventually(async () => expect(await keysOf(blobStoreFor(config))).toEqual([]));
      } finally {
        await worker.close();
      }
    });
  });
});
