import { readFileSync } from 'node:fs';

/** Linux counts CPU time in hundredths of a second. */
const TICK_MS = 10;

function read(path) {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    // The process has just ended; its time has passed to its parent.
    return '';
  }
}

/** The CPU time of a process with all its threads and its children, living or ended. */
function cpuMs(pid) {
  const stat = read(`/proc/${pid}/stat`);
  const ticks = stat.slice(stat.lastIndexOf(')')).split(' ').slice(12, 16);
  const children = read(`/proc/${pid}/task/${pid}/children`).match(/\d+/g) ?? [];
  return sum(ticks.map(Number)) * TICK_MS + sum(children.map(cpuMs));
}

/** `VmRSS` is the memory in use now, and `VmHWM` the most that ever was. */
export const memoryMb = (pid, kind = 'VmRSS') =>
  Number(new RegExp(`${kind}:\\s+(\\d+)`).exec(read(`/proc/${pid}/status`))[1]) / 1024;

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export const percentile = (numbers, percent) =>
  numbers.toSorted((a, b) => a - b)[Math.ceil((numbers.length * percent) / 100) - 1];

export async function elapsedMs(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export async function cpuSpentMs(pids, work) {
  const before = sum(pids.map(cpuMs));
  await work();
  return sum(pids.map(cpuMs)) - before;
}

const LANES = 8;

/** Does the work for every item, a few at a time. */
export async function inLanes(items, work) {
  const queue = items.values();
  const lane = async () => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: LANES }, lane));
}
