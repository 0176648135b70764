import { blobStoreFor, Config, connect, restoreBackup } from '#platform';
import { createHash, randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { Client } from 'pg';
import { dataSourceFor } from '../../src/app';

const unique = () => randomBytes(6).toString('hex');
const configOf = (env, version = 'test') => new Config(env, { dir: '', version });

export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');
export const newPath = () => join(process.env.TEST_DIR, unique());
export const storeOf = (env) => blobStoreFor(configOf(env));

export async function withClient(url, work) {
  const client = new Client(url);
  await client.connect();
  return work(client).finally(() => client.end());
}

/** The settings of a new installation. As in production, its database's owner is no superuser. */
export async function emptyInstallation(env) {
  const name = `test_${unique()}`;
  await withClient(process.env.TEST_CLUSTER_URL, async (admin) => {
    await admin.query(`CREATE ROLE ${name} LOGIN PASSWORD '${name}'`);
    await admin.query(`CREATE DATABASE ${name} OWNER ${name}`);
  });
  const url = Object.assign(new URL(`/${name}`, process.env.TEST_CLUSTER_URL), { username: name, password: name });
  return {
    DATABASE_URL: url.href,
    DATA_DIR: newPath(),
    PUBLIC_URL: 'http://dopusk.test',
    SCORM_URL: 'http://scorm.test',
    SESSION_SECRET: randomBytes(32).toString('hex'),
    ...env,
  };
}

/** `migrations` are those of a later version, and `blobs` stands in for the installation's own store. */
export async function restoreInto(env, path, { version, migrations = [], blobs = storeOf(env), signal } = {}) {
  const dataSource = dataSourceFor(env.DATABASE_URL);
  dataSource.setOptions({ migrations: [...dataSource.options.migrations, ...migrations] });
  await connect(dataSource);
  const target = { config: configOf(env, version), dataSource, blobs };
  return restoreBackup(path, target, signal).finally(() => dataSource.destroy());
}

const OWN = `'public'::regnamespace`;

/** Every row of every table, as text. One table is left out, since it names its own database. */
export const rowsOf = ({ DATABASE_URL }) =>
  withClient(DATABASE_URL, async (client) => {
    const tables = await client.query(`SELECT relname FROM pg_class WHERE relnamespace = ${OWN} AND relkind = 'r'`);
    const contents = {};
    for (const { relname } of tables.rows.filter(({ relname }) => relname !== 'typeorm_metadata')) {
      const { rows } = await client.query(`SELECT whole::text AS row FROM "${relname}" whole ORDER BY 1`);
      contents[relname] = rows.map(({ row }) => row);
    }
    return contents;
  });

/** Indexes, constraints and triggers: what a restore takes away for a while. */
export const guardsOf = ({ DATABASE_URL }) =>
  withClient(DATABASE_URL, async (client) => {
    const { rows } = await client.query(`
      SELECT indexdef AS guard FROM pg_indexes WHERE schemaname = 'public'
      UNION ALL SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint WHERE connamespace = ${OWN}
      UNION ALL SELECT pg_get_triggerdef(t.oid) || tgenabled::text FROM pg_trigger t JOIN pg_class c ON c.oid = tgrelid
        WHERE NOT tgisinternal AND relnamespace = ${OWN}
      ORDER BY 1`);
    return rows.map(({ guard }) => guard);
  });

/** The hash of each stored content, by its key. */
export async function filesOf(env) {
  const blobs = storeOf(env);
  const files = {};
  for await (const key of blobs.keys()) files[key] = sha256(await blobs.get(key));
  return files;
}
