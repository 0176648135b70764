import { getPriority, setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';

/** On a machine with memory to spare, V8 lets garbage grow to several times the live heap before it collects. */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=25');
}

/** Where the worker shares cores with the server, an import must not slow down an exam. */
export function yieldToServer(niceness: number): void {
  if (niceness > getPriority()) setPriority(niceness);
}
