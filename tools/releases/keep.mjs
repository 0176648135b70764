// Writes releases/<version>: what later versions are tested against. See "Releases" in docs/development.md.
import { randomBytes } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeDataDir, temporaryDir } from '../demo-process.mjs';
import { ROOT, serverTooling } from '../workspace.mjs';
import { askAround, migrationHashes, RELEASE_KEY } from './record.mjs';

const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const folder = join(ROOT, 'releases', version);
if (existsSync(folder) && !process.argv.includes('--replace')) {
  console.error(`releases/${version} exists. Raise the version, or pass --replace if this one has not been released.`);
  process.exit(2);
}

const tooling = serverTooling();
const dataDir = temporaryDir();
const postgres = await tooling.startPrivatePostgres(dataDir, ['fsync=off']);
const env = {
  DATABASE_URL: postgres.url,
  DATA_DIR: dataDir,
  PUBLIC_URL: 'http://dopusk.test',
  SCORM_URL: 'http://scorm.test',
  SESSION_SECRET: randomBytes(32).toString('hex'),
  ENCRYPTION_KEY: RELEASE_KEY,
  LOG_LEVEL: 'error',
};
let app;
try {
  // No worker runs, so the papers that the demo orders stay undrawn and the backup small.
  app = await tooling.openDemo(env, { dir: join(ROOT, 'dist'), version });
  await app.listen(0, '127.0.0.1');
  const url = await app.getUrl();
  const { accounts, samples } = await (await fetch(`${url}/api/v1/demo`)).json();
  const questions = {
    accounts: accounts.map(({ login, password }) => ({ login, password })),
    edu_group_id: samples.edu_group_id,
  };
  const answers = await askAround(url, questions);
  const run = await app.get(tooling.Backups).make();
  if (run.error) throw new Error(run.error);

  const record = { questions, answers, migrations: await migrationHashes(tooling.MIGRATIONS) };
  mkdirSync(folder, { recursive: true });
  cpSync(join(run.folder, run.name), join(folder, 'backup.tar.gz'));
  writeFileSync(join(folder, 'record.json'), `${JSON.stringify(record, null, 2)}\n`);
  writeFileSync(join(folder, 'openapi.json'), `${await (await fetch(`${url}/api/v1/openapi.json`)).text()}\n`);
  console.log(`Wrote releases/${version}. The backup takes ${Math.round(run.size / 1024)} KB.`);
} finally {
  await app?.close();
  postgres.stop();
  removeDataDir(dataDir);
}
