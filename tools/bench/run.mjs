// Seeds a database, runs the production build on it and prints the figures. docs/performance.md has the method.
import { cpus, loadavg, totalmem } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { removeDataDir, temporaryDir } from '../demo-process.mjs';
import { ensureBuilt } from '../workspace.mjs';
import { measureBulk } from './bulk.mjs';
import { measureExam } from './exam.mjs';
import { measureLists } from './lists.mjs';
import { measurePages } from './pages.mjs';
import { measureRush } from './rush.mjs';
import { SIZES } from './sizes.mjs';
import { Stand } from './stand.mjs';

/** The rush and the bulk work add people, so they go last. */
const PARTS = { exam: measureExam, lists: measureLists, pages: measurePages, rush: measureRush, bulk: measureBulk };

const { values: options } = parseArgs({
  options: {
    size: { type: 'string', default: 'usual' },
    only: { type: 'string', default: Object.keys(PARTS).join() },
    keep: { type: 'string' },
    match: { type: 'string' },
    runs: { type: 'string' },
    soak: { type: 'boolean' },
  },
});
const parts = options.only.split(',').map((name) => PARTS[name]);
if (!SIZES[options.size] || parts.includes(undefined)) {
  console.error(`--size is one of ${Object.keys(SIZES)}, and --only takes some of ${Object.keys(PARTS)}.`);
  process.exit(2);
}

function report(work, figure, unit, target) {
  const measured = `${Number(figure.toPrecision(3))} ${unit}`;
  const verdict = target === undefined ? '' : `${figure <= target ? 'within' : 'MISSES'} ${target} ${unit}`;
  console.log(`${work.padEnd(84)} ${measured.padStart(12)}   ${verdict}`);
}

await ensureBuilt();
const stand = new Stand(options.keep ? resolve(options.keep) : temporaryDir(), SIZES[options.size]);
try {
  console.log(`Preparing the ${options.size} size…`);
  await stand.start();
  const [{ server_version }] = await stand.rows('SHOW server_version');
  const machine = `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
  console.log(`${machine}, load ${loadavg()[0].toFixed(1)}; Node ${process.version}; PostgreSQL ${server_version}\n`);
  for (const measure of parts) {
    await stand.settle();
    await measure(stand, report, options);
  }
} finally {
  await stand.stop();
  if (!options.keep) removeDataDir(stand.dir);
}
