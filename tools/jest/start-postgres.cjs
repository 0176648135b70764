const { chmodSync, mkdtempSync } = require('node:fs');
const { createRequire } = require('node:module');
const { tmpdir } = require('node:os');
const { join } = require('node:path');

/** One throwaway cluster for the run. Each test file makes its own database in it. */
module.exports = async function startPostgres() {
  const { startPrivatePostgres } = createRequire(__filename)('../../dist/server/tooling.js');
  const dir = mkdtempSync(join(tmpdir(), 'dopusk-test-'));
  chmodSync(dir, 0o755);
  const postgres = await startPrivatePostgres(dir, ['fsync=off']);
  globalThis.testCluster = { dir, postgres };
  process.env.TEST_CLUSTER_URL = postgres.url;
  process.env.TEST_DIR = dir;
};
