// A throwaway S3 store for tests: SeaweedFS on loopback. It uses only what Jest can load too.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { S3mini } from 's3mini';

const HOST = '127.0.0.1';
const PORT_FLAGS = ['master', 'volume', 'filer', 's3'].flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);
const START_WAIT_MS = 120_000;

export const findSeaweed = () =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((dir) => join(dir, 'weed'))
    .find((path) => existsSync(path));

async function freePorts(names) {
  const holders = names.map(() => createServer().listen(0, HOST));
  await Promise.all(holders.map((holder) => once(holder, 'listening')));
  const ports = Object.fromEntries(names.map((name, index) => [name, holders[index].address().port]));
  await Promise.all(holders.map((holder) => once(holder.close(), 'close')));
  return ports;
}

/** The port opens some seconds before the store can keep a file. */
async function makeBucket(env) {
  const client = new S3mini({
    endpoint: `${env.S3_ENDPOINT}/${env.S3_BUCKET}`,
    region: env.S3_REGION,
    accessKeyId: env.S3_ACCESS_KEY_ID,
    secretAccessKey: env.S3_SECRET_ACCESS_KEY,
  });
  await client.createBucket();
  await client.putObject('ready', randomBytes(4096));
  await client.deleteObject('ready');
}

/** Gives the product's settings for an empty bucket. `addBucket(name)` gives those for another one. */
export async function startSeaweed(dir) {
  const program = findSeaweed();
  if (!program) throw new Error('SeaweedFS is missing: put `weed` on PATH (conda-forge has it as seaweedfs)');
  const ports = await freePorts(PORT_FLAGS);
  const [accessKey, secretKey] = [8, 20].map((bytes) => randomBytes(bytes).toString('hex'));
  const identity = { name: 'dopusk', credentials: [{ accessKey, secretKey }], actions: ['Admin'] };
  mkdirSync(dir, { recursive: true });
  writeFileSync(join(dir, 'access.json'), JSON.stringify({ identities: [identity] }));
  const flags = {
    ...ports,
    dir,
    ip: HOST,
    'ip.bind': HOST,
    'master.telemetry': false,
    'master.peers': 'none',
    'master.volumeSizeLimitMB': 1024,
    'volume.max': 100,
    'volume.minFreeSpace': '100MiB',
    'filer.localSocket': 'filer.sock',
    s3: true,
    's3.ip.bind': HOST,
    's3.config': 'access.json',
    's3.port.iceberg': 0,
    's3.localSocket': 's3.sock',
  };
  const args = Object.entries(flags).map(([name, value]) => `-${name}=${value}`);
  // An empty environment, because it would take AWS keys and its own settings from the developer's.
  const server = spawn(program, ['server', ...args], {
    cwd: dir,
    env: { HOME: dir },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(server, 'exit');
  let lastWords = '';
  server.stderr.on('data', (text) => (lastWords = (lastWords + text).slice(-2000)));

  // Asked politely, it takes many seconds to leave.
  const stop = async () => void (server.kill('SIGKILL') && (await exited));
  async function addBucket(S3_BUCKET) {
    const env = {
      S3_BUCKET,
      S3_ENDPOINT: `http://${HOST}:${ports['s3.port']}`,
      S3_REGION: 'us-east-1',
      S3_ACCESS_KEY_ID: accessKey,
      S3_SECRET_ACCESS_KEY: secretKey,
    };
    for (const deadline = performance.now() + START_WAIT_MS; ; await sleep(100)) {
      try {
        await makeBucket(env);
        return env;
      } catch (cause) {
        if (server.exitCode === null && performance.now() < deadline) continue;
        await stop();
        throw new Error(`SeaweedFS did not start:\n${lastWords}`, { cause });
      }
    }
  }
  return { env: await addBucket('dopusk'), addBucket, stop };
}
