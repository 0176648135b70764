import { Scope } from '#people';
import { Audit, conflict, Database, Events, invalid, SettingsService, type Actor } from '#platform';
import { formatDate } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Enrollment } from '../enrollments/enrollment.entity';
import { EduGroup, type PastDates } from '../edu-groups/edu-group.entity';
import { EduGroupsService } from '../edu-groups/edu-groups.service';
import { requireEditable, requirePeriod, requireSchedulable } from '../edu-groups/group-guards';
import { BackdatesRequested } from './scheduling.events';

/** Past dates record training that was really held earlier. Times of attempts and days of results never move. */
@Injectable()
export class Backdates {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly groups: EduGroupsService,
    private readonly settings: SettingsService,
    private readonly audit: Audit,
    private readonly events: Events,
  ) {}

  request(actor: Actor, id: number, request: PastDates): Promise<void> {
    return this.db.transaction(async () => {
      const group = await this.scope.lock(actor, EduGroup, id);
      await this.groups.requireScheduler(actor, group);
      await this.check(actor, group, request);
      await this.db.update(group, { backdates_request: request });
      await this.audit.record(actor, 'backdates_requested', group, request);
      await this.events.emit(new BackdatesRequested(actor, group, request));
    });
  }

  /** What the admin leaves out comes from the request that waits. */
  approve(actor: Actor, id: number, given: Partial<PastDates>): Promise<void> {
    return this.db.transaction(async () => {
      const group = await this.scope.lock(actor, EduGroup, id);
      const { start_date, end_date, reason } = { ...group.backdates_request, ...given };
      if (!start_date || !end_date) throw conflict('no_backdates', 'Прошедшие даты никто не запрашивал. Укажите их.');
      if (!reason) throw invalid('reason', 'reason_missing', 'Укажите, почему обучение оформляют прошедшими датами.');
      await this.check(actor, group, { start_date, end_date, reason });
      const former = { former_start_date: group.start_date, former_end_date: group.end_date };
      await this.audit.record(actor, 'backdates_approved', group, { start_date, end_date, reason, ...former });
      await this.groups.applyDates(actor, group, { start_date, end_date });
      await this.db.update(group, { backdates_reason: reason });
    });
  }

  /** The admin declines a request, or its author takes it back. */
  drop(actor: Actor, id: number): Promise<void> {
    return this.db.transaction(async () => {
      const group = await this.scope.lock(actor, EduGroup, id);
      await this.groups.requireScheduler(actor, group);
      if (!group.backdates_request) throw conflict('no_backdates', 'Прошедшие даты никто не запрашивал.');
      await this.audit.record(actor, 'backdates_dropped', group, group.backdates_request);
      await this.db.update(group, { backdates_request: null });
    });
  }

  private async check(actor: Actor, group: EduGroup, { start_date, end_date }: PastDates): Promise<void> {
    requireEditable(actor, group);
    requireSchedulable(group);
    requirePeriod({ start_date, end_date });
    if (start_date >= (await this.settings.today()))
      throw invalid('start_date', 'date_not_past', 'Эта дата не в прошлом: назначьте её обычным порядком.');
    if (await this.db.repo(Enrollment).existsBy({ edu_group_id: group.id, recorded: true }))
      throw conflict('already_recorded', 'Результаты группы уже в протоколе, прошедшие даты назначить нельзя.');
    const [earliest] = await this.db.sql<{ day: string | null }>(
      'SELECT min(least(checked_on, theory_passed_on, practice_passed_on)) AS day FROM enrollments WHERE edu_group_id = $1',
      [group.id],
    );
    if (earliest?.day && earliest.day < start_date) {
      const message = `В группе есть результат от ${formatDate(earliest.day)}, обучение не может начаться позже.`;
      throw invalid('start_date', 'after_results', message);
    }
  }
}
