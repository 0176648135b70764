import { HOUR, type BackupRun, type DiskSpace } from '#platform';
import { formatDateTime, formatFileSize } from '@dopusk/ru';
import { describeSpace, failure, verdict, warning } from './verdict';

/** A day, and time for the next backup to finish. */
const FRESH_MS = 30 * HOUR;
const STALE_MS = 7 * 24 * HOUR;

export interface BackupFacts {
  latest: Pick<BackupRun, 'created_at' | 'finished_at' | 'error'> | null;
  good: Pick<BackupRun, 'created_at' | 'size'> | null;
  /** The time of day, when there is a schedule. */
  daily_at: string | null;
  disk: DiskSpace | null;
}

export function judgeBackups({ latest, good, daily_at, disk }: BackupFacts, now: Date, timeZone: string) {
  const when = ({ created_at }: { created_at: Date }) => formatDateTime(created_at, timeZone);
  const age = now.getTime() - (good?.created_at ?? now).getTime();
  const figures = {
    'Последняя копия': good ? `${when(good)}, ${formatFileSize(good.size ?? 0)}` : 'нет',
    Расписание: daily_at ? `каждый день в ${daily_at}` : 'выключено',
    ...(latest && !latest.finished_at && { 'Копирование идёт с': when(latest) }),
    ...(disk && { 'Свободно для копий': describeSpace(disk) }),
  };
  const advice = daily_at
    ? 'Проверьте, что обработчик задач работает. Сделать копию сейчас: dopusk backup на сервере.'
    : 'Укажите на сервере в BACKUP_DIR папку на другом диске, а в BACKUP_AT время, и перезапустите «Допуск». Сделать копию сейчас: dopusk backup.';
  return verdict('backups', 'Резервные копии', figures, [
    latest?.error
      ? failure(
          'backup_failed',
          `Копирование ${when(latest)} закончилось ошибкой. ${latest.error}`,
          'Устраните причину и выполните на сервере dopusk backup.',
        )
      : null,
    !good && failure('no_backup', 'Нет ни одной резервной копии. Если сервер сломается, данные пропадут.', advice),
    good &&
      age > FRESH_MS &&
      (age > STALE_MS ? failure : warning)(
        'backup_old',
        `Последняя копия сделана ${when(good)}. Всё, что внесено позже, при поломке сервера пропадёт.`,
        advice,
      ),
    good &&
      disk &&
      disk.free < 2 * (good.size ?? 0) &&
      warning(
        'backup_space_low',
        'Места для копий осталось меньше, чем на две.',
        'Увеличьте диск с папкой BACKUP_DIR или сократите срок хранения в BACKUP_KEEP_DAYS.',
      ),
  ]);
}
