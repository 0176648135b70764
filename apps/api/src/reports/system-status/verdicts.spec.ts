import { judgeBackups } from './judge-backups';
import { judgeJobs } from './judge-jobs';
import { judgeMail } from './judge-mail';
import { judgeRegistries } from './judge-registries';
import { judgeStorage } from './judge-storage';

const NOW = new Date('2030-03-11T09:00Z');
const ZONE = 'Europe/Moscow';
const GB = 2 ** 30;
const disk = (freeGb) => ({ free: freeGb * GB, total: 80 * GB });
const run = (hoursAgo, changes = {}) => {
  const created_at = new Date(NOW - hoursAgo * 3600_000);
  return { created_at, finished_at: created_at, size: GB, error: null, ...changes };
};

const jobs = (changes) =>
  judgeJobs(
    {
      ...{ queued: 3, running: 1, longest_wait_seconds: 599, given_up: 0 },
      ...{ versions: ['1.0'], own_version: '1.0', last_seen_at: NOW, queue_answers: true, on_redis: true },
      ...changes,
    },
    ZONE,
  );
const mail = (changes) =>
  judgeMail({
    ...{ has_smtp: true, has_sms: false, held_letters: 0, held_sms: 0 },
    ...{ retrying: 0, failed: 0, sent: 9, last_error: null },
    ...changes,
  });
const registries = (changes) =>
  judgeRegistries({
    ...{ api_enabled: false, has_key: false, unsent: 4, late: 0, refused: 0, unconfirmed: 0, awaited: 2 },
    ...{ frdo_due: 5, frdo_overdue: 0, open_tasks: 0 },
    ...changes,
  });
const storage = (changes) =>
  judgeStorage({ bucket: null, fault: null, lacks_files: false, disk: disk(5), database_size: GB, ...changes });
const backups = (changes) =>
  judgeBackups({ latest: run(30), good: run(30), daily_at: '03:00', disk: disk(2), ...changes }, NOW, ZONE);

test('at the edge of every limit all is well', () => {
  for (const judge of [jobs, mail, registries, storage, backups])
    expect(judge({})).toMatchObject({ level: 'ok', problems: [] });
});

test.each([
  ['failure no_worker', 'не отвечает с 11.03.2030', jobs({ versions: [], longest_wait_seconds: 900 })],
  ['failure no_worker', 'не запущен', jobs({ versions: [], last_seen_at: null })],
  ['failure queue_down', 'REDIS_URL', jobs({ queue_answers: false, longest_wait_seconds: 900 })],
  ['failure queue_down', 'PostgreSQL', jobs({ queue_answers: false, on_redis: false })],
  ['warning long_wait', 'дольше 10 минут', jobs({ longest_wait_seconds: 600 })],
  ['warning jobs_given_up', ': 2.', jobs({ given_up: 2 })],
  ['warning other_version', 'версии 0.9', jobs({ versions: ['1.0', '0.9'] })],
  ['warning no_smtp', 'отправки: 7', mail({ has_smtp: false, held_letters: 7 })],
  ['warning no_sms', 'SMS_API_KEY', mail({ held_sms: 1 })],
  ['failure mail_down', '«535 Bad password»', mail({ retrying: 1, last_error: '535 Bad password' })],
  ['failure mail_down', 'за неделю: 3', mail({ failed: 3, sent: 0 })],
  ['warning mail_failed', 'опечатке', mail({ failed: 1 })],
  ['failure frdo_overdue', 'ФРДО: 1', registries({ frdo_overdue: 1 })],
  ['warning no_mintrud_key', 'ключ', registries({ api_enabled: true })],
  ['warning mintrud_refused', 'отклонил: 2', registries({ refused: 2 })],
  ['warning mintrud_unconfirmed', '«Вернуть»', registries({ unconfirmed: 1 })],
  ['warning mintrud_late', 'срок: 4', registries({ late: 4 })],
  ['warning registry_tasks', 'реестры: 1', registries({ open_tasks: 1 })],
  ['failure store_down', 'Почините.', storage({ fault: { text: 'Сломано.', advice: 'Почините.' } })],
  ['failure files_missing', 'DATA_DIR', storage({ lacks_files: true })],
  ['failure files_missing', 'copy-files', storage({ lacks_files: true, bucket: 'files' })],
  ['warning disk_low', '4,9\u00a0ГБ', storage({ disk: disk(4.9) })],
  ['failure disk_full', '1,9\u00a0ГБ', storage({ disk: disk(1.9) })],
  ['failure no_backup', 'BACKUP_DIR', backups({ latest: null, good: null, daily_at: null })],
  ['failure backup_failed', 'Нет места.', backups({ latest: run(1, { error: 'Нет места.' }) })],
  ['warning backup_old', '10.03.2030', backups({ good: run(31) })],
  ['failure backup_old', 'обработчик', backups({ good: run(7 * 24 + 1) })],
  ['warning backup_space_low', 'BACKUP_KEEP_DAYS', backups({ disk: disk(1.9) })],
])('%s, saying "%s"', (verdict, words, { level, problems }) => {
  expect(problems.map(({ code }) => `${level} ${code}`)).toEqual([verdict]);
  expect(`${problems[0].text} ${problems[0].advice}`).toContain(words);
});

test('a part is as bad as its worst problem', () => {
  expect(jobs({ versions: [], given_up: 1 }).level).toBe('failure');
});
