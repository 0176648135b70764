import type { Centre } from '#platform';
import { pathTo } from '@dopusk/roles';
import type { SetupStep } from './setup-checklist.schemas';

/** What an invoice or a protocol is refused without. */
const NEEDED_DETAILS = [
  ['full_name', 'полное наименование'],
  ['inn', 'ИНН'],
  ['bank_name', 'банк'],
  ['bik', 'БИК'],
  ['settlement_account', 'расчётный счёт'],
  ['correspondent_account', 'корреспондентский счёт'],
] as const;

export interface SetupFacts {
  centre: Centre;
  /** A published course, or failing that the newest draft. */
  course: { id: number; name: string; draft: boolean } | null;
  has_commission: boolean;
  has_manager: boolean;
  has_worker: boolean;
  has_smtp: boolean;
  has_backups: boolean;
}

function detailsStep(centre: Centre): SetupStep {
  const missing = NEEDED_DETAILS.filter(([name]) => !centre[name]).map(([, label]) => label);
  return {
    key: 'details',
    title: 'Реквизиты центра',
    is_done: missing.length === 0,
    advice: `Они нужны для счетов и протоколов.${missing.length > 0 ? ` Не заполнено: ${missing.join(', ')}.` : ''}`,
    link: { label: 'Заполнить реквизиты', path: pathTo('settings') },
  };
}

function courseStep(course: SetupFacts['course']): SetupStep {
  const step = { key: 'course', title: 'Первый курс', is_done: course?.draft === false } as const;
  return course?.draft
    ? {
        ...step,
        advice: `Курс «${course.name}» ещё в черновиках. Опубликуйте его, и клиенты смогут его заказать.`,
        link: { label: 'Открыть черновик', path: pathTo('courseEdit', { course_id: course.id }) },
      }
    : {
        ...step,
        advice: 'Пока каталог пуст, клиентам нечего заказать.',
        link: { label: 'Создать курс', path: pathTo('courseCreate') },
      };
}

export function setupSteps(facts: SetupFacts): SetupStep[] {
  const status = { label: 'Состояние системы', path: pathTo('opsStatus') };
  return [
    detailsStep(facts.centre),
    courseStep(facts.course),
    {
      key: 'commission',
      title: 'Комиссия',
      is_done: facts.has_commission,
      advice: 'Она подписывает протоколы. Понадобятся приказ о её создании и не меньше трёх человек.',
      link: { label: 'Создать комиссию', path: pathTo('commissionCreate') },
    },
    {
      key: 'manager',
      title: 'Менеджер',
      is_done: facts.has_manager,
      advice: 'Он ведёт клиентов и подтверждает оплату. Пока его нет, это делаете вы.',
      link: { label: 'Добавить менеджера', path: pathTo('managerCreate') },
    },
    {
      key: 'worker',
      title: 'Обработчик задач',
      is_done: facts.has_worker,
      advice: 'Без него не загружаются списки и не уходят письма. Запустите на сервере dopusk worker.',
      link: status,
    },
    {
      key: 'mail',
      title: 'Почта',
      is_done: facts.has_smtp,
      advice:
        'Задайте на сервере SMTP_URL и MAIL_FROM. До тех пор письма с паролями и кодами регистрации ждут в исходящих.',
      link: { label: 'Открыть исходящие', path: pathTo('opsMail') },
    },
    {
      key: 'backups',
      title: 'Резервные копии',
      is_done: facts.has_backups,
      advice: 'Укажите на сервере папку в BACKUP_DIR, и копия будет делаться каждую ночь.',
      link: status,
    },
  ];
}
