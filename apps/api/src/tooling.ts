// What the scripts in `tools` and the test runners use of the built server.
import { buildOpenApi, Config, connect, migrate, type Build, type Environment } from '#platform';
import { createContext, createServer, dataSourceFor } from './app';
import { loadDemoOnce } from './demo/load-demo';

export { Announcer, Digests, Reminders } from '#outreach';
export { Backups, blobStoreFor, Clock, Config, connect, migrate, schemaDrift } from '#platform';
export { freePort, startPrivatePostgres } from './cli/postgres/private-postgres';
export { MIGRATIONS } from './migrations';
export { dataSourceFor };

function configFor(DATABASE_URL: string): Config {
  const env = {
    DATABASE_URL,
    PUBLIC_URL: 'http://localhost',
    SESSION_SECRET: 'signs-nothing-outside-the-development-tools',
    ENCRYPTION_KEY: 'only-for-the-development-tools-0123456789',
  };
  return new Config(env, { dir: '', version: '' }, true);
}

/** Read from the code alone: nothing connects to this address. */
export async function describeApi(): Promise<object> {
  const url = 'postgres://localhost/unused';
  return buildOpenApi(await createServer(configFor(url), dataSourceFor(url)));
}

/** The services on a throwaway database, with no worker running. */
export const openServices = async (url: string) => createContext(configFor(url), await connect(dataSourceFor(url)));

/** The demo's server on an empty database, not yet listening and with no worker. */
export async function openDemo(env: Environment, build: Build) {
  const config = new Config(env, build, true);
  const dataSource = await connect(dataSourceFor(config.env.DATABASE_URL));
  await migrate(dataSource);
  const app = await (await createServer(config, dataSource)).init();
  await loadDemoOnce(app);
  return app;
}
