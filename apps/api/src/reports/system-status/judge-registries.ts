import { pathTo } from '@dopusk/roles';
import { failure, verdict, warning } from './verdict';

/** Of the centre's own training. A company answers for what it teaches in-house. */
export interface RegistryFacts {
  api_enabled: boolean;
  has_key: boolean;
  unsent: number;
  late: number;
  refused: number;
  unconfirmed: number;
  awaited: number;
  frdo_due: number;
  frdo_overdue: number;
  open_tasks: number;
}

const records = (status: string) => ({ label: 'Открыть записи', path: `${pathTo('mintrud')}?status=${status}` });

export function judgeRegistries(facts: RegistryFacts) {
  const { api_enabled, late, refused, unconfirmed, frdo_overdue, open_tasks } = facts;
  const figures = {
    'Передача в Минтруд': api_enabled ? 'файлом и по API' : 'файлом',
    'Не передано в Минтруд': String(facts.unsent),
    'Ждут номера в реестре': String(facts.awaited),
    'Не передано в ФРДО': String(facts.frdo_due),
  };
  return verdict('registries', 'Реестры', figures, [
    frdo_overdue > 0 &&
      failure(
        'frdo_overdue',
        `Документов, у которых прошёл срок передачи в ФРДО: ${frdo_overdue}.`,
        'Соберите файл, загрузите его в ФРДО и отметьте здесь, что он принят.',
        { label: 'Открыть ФРДО', path: pathTo('frdo') },
      ),
    api_enabled &&
      !facts.has_key &&
      warning(
        'no_mintrud_key',
        'Передача по API включена, но ключ центра не задан.',
        'Получите ключ в кабинете реестра Минтруда и сохраните его в настройках.',
        { label: 'Открыть настройки', path: pathTo('registrySettings') },
      ),
    refused > 0 &&
      warning(
        'mintrud_refused',
        `Записей, которые реестр Минтруда отклонил: ${refused}.`,
        'Причина указана у каждой записи. Исправьте её и передайте запись снова.',
        records('refused'),
      ),
    unconfirmed > 0 &&
      warning(
        'mintrud_unconfirmed',
        `Записей, на которые реестр Минтруда не ответил: ${unconfirmed}.`,
        'Поищите набор в кабинете реестра. Если его там нет, нажмите у записи «Вернуть» и отправьте снова.',
        records('unconfirmed'),
      ),
    late > 0 &&
      warning(
        'mintrud_late',
        `Записей, которые не переданы в Минтруд в намеченный срок: ${late}.`,
        'Выгрузите их и подпишите в кабинете реестра.',
        records('not_sent'),
      ),
    open_tasks > 0 &&
      warning(
        'registry_tasks',
        `Исправлений, которые ещё не внесены в реестры: ${open_tasks}.`,
        'Повторите их в кабинете реестра и отметьте выполненными.',
        { label: 'Открыть исправления', path: pathTo('registryTasks') },
      ),
  ]);
}
