import type { DiskSpace, StoreFault } from '#platform';
import { formatFileSize } from '@dopusk/ru';
import { describeSpace, failure, verdict, warning } from './verdict';

const GB = 2 ** 30;
/** The largest upload takes one gigabyte, and twice that while it is being stored. */
const FULL_BELOW = 2 * GB;
const LOW_BELOW = 5 * GB;

export interface StorageFacts {
  bucket: string | null;
  fault: StoreFault | null;
  lacks_files: boolean;
  disk: DiskSpace | null;
  database_size: number;
}

function judgeSpace({ free }: DiskSpace) {
  const advice = 'Увеличьте диск или перенесите с него старые резервные копии. Папку files не трогайте.';
  const left = `На диске сервера осталось ${formatFileSize(free)}.`;
  if (free < FULL_BELOW) return failure('disk_full', `${left} Скоро перестанут сохраняться файлы и ответы.`, advice);
  return free < LOW_BELOW && warning('disk_low', left, advice);
}

export function judgeStorage({ bucket, fault, lacks_files, disk, database_size }: StorageFacts) {
  const figures = {
    'Файлы хранятся': bucket ? `в S3, бакет «${bucket}»` : 'на диске сервера',
    ...(disk && { 'Свободно на диске': describeSpace(disk) }),
    'База данных': formatFileSize(database_size),
  };
  return verdict('storage', 'Файлы и диск', figures, [
    fault &&
      failure('store_down', `${fault.text} Не получится загрузить скан или получить новый документ.`, fault.advice),
    lacks_files &&
      failure(
        'files_missing',
        'В хранилище нет файлов, которые записаны в базе данных.',
        bucket
          ? 'Если вы недавно перешли на S3, выполните dopusk copy-files. Иначе проверьте, что S3_BUCKET у сервера и обработчика прежний.'
          : 'Проверьте, что диск подключён, а DATA_DIR у сервера и обработчика указывает на одну и ту же прежнюю папку.',
      ),
    disk && judgeSpace(disk),
  ]);
}
