import { blobStoreFor, DiskBlobStore, SetupError, type Config } from '#platform';
import pLimit from 'p-limit';

const COPIES_AT_ONCE = 4;

/** A key's content never changes, so one that the bucket has is passed over, and a second run only catches up. */
export async function copyFiles(config: Config): Promise<string> {
  if (!config.s3)
    throw new SetupError('Задайте S3_BUCKET и остальные настройки хранилища, в которое копировать файлы.');
  const [disk, bucket] = [new DiskBlobStore(config.dataDir), blobStoreFor(config)];
  const fault = await bucket.probe();
  if (fault) throw new SetupError(`${fault.text} ${fault.advice}`);

  const missing = new Set<string>();
  for await (const key of disk.keys()) missing.add(key);
  const total = missing.size;
  if (total === 0) throw new SetupError(`В папке ${config.dataDir} нет файлов. Проверьте DATA_DIR.`);
  for await (const key of bucket.keys()) missing.delete(key);

  await pLimit(COPIES_AT_ONCE).map([...missing], async (key) => {
    // A running server may have erased it since the listing.
    if (await disk.has(key)) await bucket.put(key, await disk.open(key));
  });
  return `Скопировано файлов: ${missing.size}. Уже были в S3: ${total - missing.size}. На диске ничего не удалено.`;
}
