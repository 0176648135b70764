const { realpathSync, rmSync } = require('node:fs');
const { join } = require('node:path');

module.exports = function stopPostgres() {
  const { dir, postgres } = globalThis.testCluster;
  postgres.stop();
  // The cluster may lie elsewhere, behind a link.
  rmSync(realpathSync(join(dir, 'postgres')), { recursive: true });
  rmSync(dir, { recursive: true });
};
