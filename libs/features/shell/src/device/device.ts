import { useSyncExternalStore } from 'react';

const PREFIX = 'dopusk:';

/** Keys that start with this hold work that the server has yet to receive. Sign-out warns about them. */
export const UNSENT = 'unsent:';

/** What the browser refused to store, as it does when it is full or its storage is turned off. */
const inMemory = new Map<string, string>();
const listeners = new Set<() => void>();
let version = 0;
let isForgotten = false;

/** A browser that forbids storage has nothing in it. */
export function inStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(window.localStorage);
  } catch {
    return undefined;
  }
}

function announce(): void {
  version += 1;
  for (const listener of listeners) listener();
}

window.addEventListener('storage', announce);

/** All that the app keeps of a user on their device. It survives a reload, and tabs share it. */
export const device = {
  read<Value>(key: string): Value | undefined {
    const text = inMemory.get(key) ?? inStorage((storage) => storage.getItem(PREFIX + key));
    try {
      return text ? (JSON.parse(text) as Value) : undefined;
    } catch {
      return undefined;
    }
  },

  write(key: string, value: unknown): void {
    if (isForgotten) return;
    const text = JSON.stringify(value);
    const isStored = inStorage((storage) => {
      storage.setItem(PREFIX + key, text);
      return true;
    });
    if (isStored) inMemory.delete(key);
    else inMemory.set(key, text);
    announce();
  },

  keys(start: string): string[] {
    const stored = inStorage((storage) => Object.keys(storage)) ?? [];
    const ours = stored.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    return [...new Set([...ours, ...inMemory.keys()])].filter((key) => key.startsWith(start));
  },

  remove(keys: string[]): void {
    for (const key of keys) {
      inMemory.delete(key);
      inStorage((storage) => storage.removeItem(PREFIX + key));
    }
    if (keys.length > 0) announce();
  },

  /** False while something would not survive a reload. */
  isDurable: () => inMemory.size === 0,

  /** A cache for the user's files. Browsers have none on a site without HTTPS. */
  files: (): Promise<Cache | undefined> =>
    'caches' in window && !isForgotten
      ? caches.open(`${PREFIX}files`).catch(() => undefined)
      : Promise.resolve(undefined),

  async clear(): Promise<void> {
    device.remove(device.keys(''));
    if ('caches' in window) await caches.delete(`${PREFIX}files`).catch(() => false);
  },

  /** Clears it for good: an answer that is still on its way cannot write anything back. */
  forget(): Promise<void> {
    isForgotten = true;
    return device.clear();
  },

  subscribe(this: void, listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },

  /** For a change made in another tab. */
  onReplaced(key: string, listener: () => void): () => void {
    const check = (event: StorageEvent) => event.key === PREFIX + key && event.oldValue !== null && listener();
    window.addEventListener('storage', check);
    return () => window.removeEventListener('storage', check);
  },
};

/** Draws the component again whenever this tab or another changes the device's data. */
export const useDeviceChanges = () => useSyncExternalStore(device.subscribe, () => version);
