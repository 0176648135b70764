import { SetupError } from '../config/config';
import type { Log } from '../logging/log';
import type { BlobStore } from './blob-store';

/** A wrong setting stops the start. A store that is only down does not, since tests and most screens need no files. */
export async function requireStore(store: BlobStore, log: Log): Promise<void> {
  const fault = await store.probe();
  if (fault?.isSetup) throw new SetupError(`${fault.text} ${fault.advice}`);
  if (fault) log.error('file store is down', fault.text);
}
