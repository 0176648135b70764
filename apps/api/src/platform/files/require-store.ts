import { SetupError } from '../config/config';
import type { Log } from '../logging/log';
import { inTime } from '../monitoring/in-time';
import type { BlobStore, StoreFault } from './blob-store';

const HANGS: StoreFault = {
  text: 'Хранилище файлов не ответило вовремя.',
  advice: 'Проверьте связь сервера с хранилищем и повторите проверку.',
  isSetup: false,
};

export const probeInTime = (store: BlobStore) => inTime(store.probe(), HANGS);

/** A wrong setting stops the start. A store that is only down does not, since tests and most screens need no files. */
export async function requireStore(store: BlobStore, log: Log): Promise<void> {
  const fault = await probeInTime(store);
  if (fault?.isSetup) throw new SetupError(`${fault.text} ${fault.advice}`);
  if (fault) log.error('file store is down', fault.text);
}
