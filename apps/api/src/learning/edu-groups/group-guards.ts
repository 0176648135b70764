import { conflict, forbidden, invalid, type Actor } from '#platform';
import { can, CAPABILITIES } from '@dopusk/roles';
import type { EduGroup } from './edu-group.entity';
import { periodFault, type GroupDates } from './edu-group.schemas';
import { isOver } from './group-status';

/** A client schedules only in-house training; `EduGroupsService.requireScheduler` checks that. */
export const SCHEDULERS = [...CAPABILITIES.scheduleGroups, 'client'] as const;

export function requireUnlocked({ lock }: EduGroup): void {
  if (lock) throw conflict('group_locked', 'Группа закрыта для изменений. Снять запрет может учебный центр.');
}

export function requireAdminOnceOver(actor: Actor, { status }: EduGroup): void {
  if (isOver(status) && !can(actor, 'editLearnersAfterCompletion'))
    throw forbidden('Обучение группы закончилось, поэтому изменения вносит только администратор центра.');
}

export function requireEditable(actor: Actor, group: EduGroup): void {
  requireAdminOnceOver(actor, group);
  requireUnlocked(group);
}

/** For dates that are put together from several sources, which no schema has seen as a pair. */
export function requirePeriod(dates: GroupDates): void {
  const fault = periodFault(dates);
  if (fault) throw invalid('end_date', 'invalid', `Окончание обучения. ${fault}.`);
}

export function requireSchedulable({ status }: EduGroup): void {
  if (status === 'empty') throw conflict('bid_unpaid', 'Даты назначают, когда заявка оплачена, а слушатели названы.');
  if (status === 'delivered') throw conflict('group_finished', 'Обучение группы завершено, даты изменить нельзя.');
}
