// What the scripts in `tools` and the test runners use of the built server.
import { buildOpenApi, Config } from '#platform';
import { createServer, dataSourceFor } from './app';

export { connect, migrate, schemaDrift } from '#platform';
export { freePort, startPrivatePostgres } from './cli/postgres/private-postgres';
export { dataSourceFor };

/** Read from the code alone: nothing connects to these addresses. */
export async function describeApi(): Promise<object> {
  const filler = 'only-for-reading-the-routes-0123456789';
  const env = {
    DATABASE_URL: 'postgres://localhost/unused',
    PUBLIC_URL: 'http://localhost',
    SESSION_SECRET: filler,
    ENCRYPTION_KEY: filler,
  };
  return buildOpenApi(
    await createServer(new Config(env, { dir: '', version: '' }, true), dataSourceFor(env.DATABASE_URL)),
  );
}
