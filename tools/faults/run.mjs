// Runs several production processes together, then the main job under faults. See docs/development.md.
import { parseArgs } from 'node:util';
import { ensureBuilt } from '../workspace.mjs';
import { openCentre } from './centre.mjs';
import { checkOutcome } from './checks.mjs';
import { Cluster } from './cluster.mjs';
import { strikeRound } from './faults.mjs';
import { Customer } from './main-job.mjs';
import { checkTogether } from './together.mjs';
import { Traffic } from './traffic.mjs';
import { seededRandom, step, until } from './waiting.mjs';

const option = (value) => ({ type: 'string', default: value });
const { values } = parseArgs({
  options: { seed: option('1'), rounds: option('1'), users: option('4'), queue: option('redis'), files: option('s3') },
});
const [seed, rounds, users] = [values.seed, values.rounds, values.users].map(Number);
const isValid =
  [seed, rounds, users].every((number) => Number.isInteger(number) && number > 0) &&
  ['redis', 'postgres'].includes(values.queue) &&
  ['s3', 'disk'].includes(values.files);
if (!isValid) throw new Error('Usage: [--seed N] [--rounds N] [--users N] [--queue redis|postgres] [--files s3|disk]');

async function runUnderFaults(cluster, centre) {
  const random = seededRandom(seed);
  const traffic = new Traffic(cluster.apis, seededRandom(seed + 1));
  const ledger = [];
  let isOver = false;
  async function work() {
    const customer = await new Customer(traffic, centre, seededRandom(random.below(2 ** 31))).arrive(cluster.mailbox);
    while (!isOver) ledger.push(await customer.order());
  }
  async function strike() {
    const schedule = seededRandom(seed);
    await until('the first order', () => ledger.length > 0);
    for (let round = 1; round <= rounds; round += 1) await strikeRound({ cluster, traffic, random: schedule });
    const before = ledger.length;
    await until('an order after the faults', () => ledger.length > before);
    isOver = true;
  }
  await Promise.all([strike(), ...Array.from({ length: users }, work)]);
  console.log(`  ${ledger.length} orders; ${traffic.summary}`);
  return ledger;
}

async function runSuite(cluster) {
  await step('two servers and two workers start', () => cluster.start());
  const centre = await openCentre(cluster);
  await checkTogether(cluster, centre);
  const ledger = await runUnderFaults(cluster, centre);
  await checkOutcome(cluster, centre, ledger);
  await step('SIGTERM ends every process with 0, even with Redis down', () => cluster.retire());
}

await ensureBuilt();
const cluster = new Cluster(values);
const interrupted = new Promise((_, reject) => {
  for (const event of ['SIGINT', 'SIGTERM', 'uncaughtException']) process.on(event, reject);
});
console.log(`Faults: seed ${seed}, ${rounds} round(s), ${users} users, ${cluster.queue} queue, ${cluster.files} files`);
try {
  await Promise.race([runSuite(cluster), cluster.crashed, interrupted]);
  await cluster.stop({ keepLogs: false });
  process.exit(0);
} catch (error) {
  console.error(error);
  await cluster.stop({ keepLogs: true });
  process.exit(1);
}
