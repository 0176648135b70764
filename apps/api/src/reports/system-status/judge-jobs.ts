import type { JobVitals } from '#platform';
import { formatDateTime } from '@dopusk/ru';
import { failure, verdict, warning } from './verdict';

const LONG_WAIT_MINUTES = 10;

export interface JobFacts extends JobVitals {
  versions: string[];
  last_seen_at: Date | null;
  own_version: string;
  queue_answers: boolean;
  on_redis: boolean;
}

export function judgeJobs(facts: JobFacts, timeZone: string) {
  const { versions, last_seen_at, own_version, given_up } = facts;
  const silence = last_seen_at ? `не отвечает с ${formatDateTime(last_seen_at, timeZone)}` : 'не запущен';
  const otherVersion = versions.find((version) => version !== own_version);
  const figures = {
    'Работает обработчиков': String(versions.length),
    'Ждут очереди': String(facts.queued),
    Выполняются: String(facts.running),
  };
  return verdict('jobs', 'Фоновые задачи', figures, [
    versions.length === 0 &&
      failure(
        'no_worker',
        `Обработчик задач ${silence}. Без него не уходят письма, не загружаются списки и не делаются резервные копии.`,
        'Запустите на сервере dopusk worker (в Docker: docker compose up -d). Задачи не потеряны: они ждут его.',
      ),
    !facts.queue_answers &&
      failure(
        'queue_down',
        'Очередь задач не отвечает, поэтому задачи не начинаются.',
        facts.on_redis
          ? 'Запустите Redis и проверьте REDIS_URL. Задачи не потеряны: очередь восстановится сама.'
          : 'Перезапустите PostgreSQL, а затем «Допуск». Задачи не потеряны: очередь восстановится сама.',
      ),
    versions.length > 0 &&
      facts.queue_answers &&
      facts.longest_wait_seconds >= LONG_WAIT_MINUTES * 60 &&
      warning(
        'long_wait',
        `Очередь идёт медленно: есть задачи, которые ждут дольше ${LONG_WAIT_MINUTES} минут.`,
        'После большой рассылки это проходит само. Если очередь не убывает, перезапустите обработчик и проверьте, что настройки у него те же, что у сервера.',
      ),
    given_up > 0 &&
      warning(
        'jobs_given_up',
        `Задач, которые за сутки не удалось выполнить: ${given_up}.`,
        'Устраните другие неполадки на этой странице и повторите действие. Причина записана в журнале обработчика, в строках «job failed».',
      ),
    otherVersion !== undefined &&
      warning(
        'other_version',
        `Обработчик работает на версии ${otherVersion}, а сервер — на ${own_version}.`,
        'Закончите обновление: перезапустите и сервер, и обработчик.',
      ),
  ]);
}
