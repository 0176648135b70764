import { ELECTRICAL_GROUPS, formatDate, type IsoDate } from '@dopusk/ru';
import type { Evidence } from './dossier';
import type { Standing } from './standing';

const groupName = (group: number | null) => ELECTRICAL_GROUPS[(group ?? 1) - 1];

function failure({ need, basis, due_on }: Standing, date: IsoDate): string {
  const day = formatDate(basis?.on ?? date);
  if (need.kind === 'medical' || need.kind === 'psychiatric')
    return `Заключение от ${day}: к этой работе не допускать.`;
  if (!due_on) return `Проверка ${day} не пройдена.`;
  const retest = due_on < date ? 'Срок пересдачи истёк' : 'Пересдать до';
  return `Проверка знаний ${day} не пройдена. ${retest} ${formatDate(due_on)}.`;
}

function holding(standing: Standing, date: IsoDate): string {
  const { state, need, basis, due_on, exemption } = standing;
  if (exemption) return `${exemption.reason}${exemption.ends_on ? ` (до ${formatDate(exemption.ends_on)})` : ''}`;
  if (state === 'failed') return failure(standing, date);
  if (state === 'missing') {
    if (need.kind === 'workplace_briefing') return 'Нет инструктажа в нынешней должности.';
    if (!basis) return need.kind === 'training' ? 'Нет документа об обучении.' : 'Нет записи о прохождении.';
    return `Присвоена группа ${groupName(basis.electrical_group)}, а нужна ${groupName(need.electrical_group)}.`;
  }
  if (!due_on) return 'Действует бессрочно.';
  return state === 'overdue' ? `Срок истёк ${formatDate(due_on)}.` : `Действует до ${formatDate(due_on)}.`;
}

function ordering({ source, outcome, id }: Evidence): string {
  if (outcome === 'drafted') return 'Есть в черновике заявки, который ещё не оформлен.';
  if (source === 'bid') return `Обучение заказано, заявка № ${id}.`;
  return source === 'briefing' ? `Назначен инструктаж № ${id}.` : 'Есть в плане.';
}

/** Why a cell is what it is, in the words that the client reads. */
export function reasonOf(standing: Standing, date: IsoDate): string {
  const { grace_until, order } = standing;
  const grace = grace_until && `После приёма или перевода нужно обучить до ${formatDate(grace_until)}.`;
  return [holding(standing, date), grace, order && ordering(order)].filter(Boolean).join(' ');
}

export const orderView = (order?: Evidence) =>
  order ? { source: order.source, id: order.id, is_draft: order.outcome === 'drafted' } : null;

/** The paper behind a cell. */
export function paperTitle({ source, number, id, on }: Evidence): string {
  const names = {
    document: `Документ № ${number}`,
    bid: `Результат по заявке № ${id}`,
    briefing: `Инструктаж № ${id}`,
    record: number ? `Документ № ${number}` : 'Запись',
  };
  return `${names[source]} от ${formatDate(on)}`;
}
