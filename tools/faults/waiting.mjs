import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

/** Only so that a hang ends. Nothing here is judged by its speed. */
const PATIENCE_MS = 300_000;

/** Resolves with the first truthy answer. */
export async function until(what, look, pauseMs = 10) {
  for (const deadline = performance.now() + PATIENCE_MS; performance.now() < deadline; await sleep(pauseMs)) {
    const seen = await look();
    if (seen) return seen;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

export async function step(title, work) {
  const note = await work().catch((cause) => {
    throw new Error(`Failed: ${title}`, { cause });
  });
  console.log(`${process.uptime().toFixed(0).padStart(4)} s  ok  ${title}${note ? ` (${note})` : ''}`);
}

export function seededRandom(seed) {
  let draws = 0;
  const below = (limit) => createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32BE() % limit;
  const shuffled = (items) =>
    items
      .map((item) => ({ item, place: below(2 ** 32) }))
      .sort((a, b) => a.place - b.place)
      .map(({ item }) => item);
  return { below, shuffled };
}
