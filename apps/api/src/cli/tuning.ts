import { existsSync, readdirSync } from 'node:fs';
import { getPriority, setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';

/** On a machine with memory to spare, V8 lets garbage grow to several times the live heap before it collects. */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=25');
}

const THREADS = '/proc/self/task';

/** Where the worker shares cores with the server, an import must not slow down an exam. */
export function yieldToServer(niceness: number): void {
  if (niceness <= getPriority()) return;
  // On Linux a priority is one thread's. New threads inherit it, but the garbage collector's are already running.
  for (const id of existsSync(THREADS) ? readdirSync(THREADS).map(Number) : [process.pid]) {
    try {
      setPriority(id, niceness);
    } catch (error) {
      if (existsSync(`${THREADS}/${id}`)) throw error;
    }
  }
}
