import { ThreadPool } from '../threads/thread-pool';
import type * as Reader from './read-sheets.thread';
import { unreadable, type Sheet } from './sheet';

/**
 * SheetJS believes the sizes that a file claims, so reading has threads with limits of their own.
 * They are apart from `heavyWork`, so that an import never waits for a PDF.
 */
const readers = new ThreadPool({ maxThreads: 4, maxMemoryMb: 1536, maxSeconds: 90 });
const reader = readers.module<typeof Reader>('read-sheets');

/** Starting a reader takes longer than reading a thousand rows. */
export async function keepSheetReaderReady(): Promise<void> {
  readers.resize({ minThreads: 1 });
  await reader.warmUp();
}

/** The visible sheets of a file, whose format is told by its content. */
export async function readSheets(bytes: Buffer): Promise<Sheet[]> {
  try {
    return await reader.readSheets(bytes);
  } catch (error) {
    const { name, code } = error as NodeJS.ErrnoException;
    if (name !== 'AbortError' && code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    throw unreadable('file_too_heavy', 'Книга слишком велика для разбора. Скопируйте нужную таблицу в новую книгу.');
  }
}
