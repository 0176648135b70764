import { Bid } from '#orders';
import { Scope } from '#people';
import { Audit, conflict, Database, forbidden, found, invalid, ROW_LOCK, SettingsService, type Actor } from '#platform';
import { can } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { IsNull, Not, type FindOptionsWhere } from 'typeorm';
import { CredentialsService } from '../credentials/credentials.service';
import { Enrollment } from '../enrollments/enrollment.entity';
import { EduGroup } from './edu-group.entity';
import type { GroupDates } from './edu-group.schemas';
import { Flow } from './flow.entity';
import { requireEditable, requireSchedulable, requireUnlocked } from './group-guards';
import { GroupLifecycle } from './group-lifecycle';
import { isOver, type GroupStatus } from './group-status';

@Injectable()
export class EduGroupsService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly lifecycle: GroupLifecycle,
    private readonly credentials: CredentialsService,
    private readonly settings: SettingsService,
    private readonly audit: Audit,
  ) {}

  async ofBid(actor: Actor, bid_id: number, course_id: number): Promise<EduGroup> {
    return found(
      await this.scope.query(actor, EduGroup, 'grp').andWhere({ bid_id, course_id }).getOne(),
      'Учебная группа не найдена.',
    );
  }

  /** A client dates only the training that the company holds itself. */
  async requireScheduler(
    actor: Actor,
    { bid_id }: EduGroup,
    refusal = 'Даты этой группы назначает учебный центр.',
  ): Promise<void> {
    if (can(actor, 'scheduleGroups')) return;
    if (!(await this.db.repo(Bid).existsBy({ id: bid_id, free_education: true, company: { free_education: true } })))
      throw forbidden(refusal);
  }

  setDates(actor: Actor, id: number, dates: GroupDates): Promise<{ job_id: number | null }> {
    return this.db.transaction(async () => {
      const group = await this.scope.lock(actor, EduGroup, id);
      await this.requireScheduler(actor, group);
      if (dates.start_date === group.start_date && dates.end_date === group.end_date) return { job_id: null };
      // An in-house group has no admin behind it, so its company may extend it after the last day.
      if (can(actor, 'scheduleGroups')) requireEditable(actor, group);
      else requireUnlocked(group);
      await this.checkDates(group, dates);
      await this.audit.record(actor, 'dated', group, dates);
      return this.applyDates(actor, group, dates);
    });
  }

  /** For a locked group and checked dates. The first dates that are not over also send the learners their logins. */
  async applyDates(actor: Actor, group: EduGroup, dates: GroupDates): Promise<{ job_id: number | null }> {
    const sendsLogins = group.start_date === null && dates.end_date >= (await this.settings.today());
    const backdates_reason = dates.start_date === group.start_date ? undefined : null;
    await this.db.update(group, { ...dates, backdates_request: null, backdates_reason });
    await this.moveToFlow(group, dates);
    await this.lifecycle.refreshStatus(group);
    return sendsLogins ? this.credentials.send(actor, group.id) : { job_id: null };
  }

  deliverFlow(actor: Actor, flow_id: number): Promise<{ delivered_count: number }> {
    return this.db.transaction(async () => {
      found(await this.db.repo(Flow).findOneBy({ id: flow_id }), 'Поток не найден.');
      const finished = await this.db
        .repo(EduGroup)
        .find({ where: { flow_id, status: 'scans' }, order: { id: 'ASC' }, lock: { mode: ROW_LOCK } });
      let delivered_count = 0;
      for (const group of finished) {
        const hasPapers = await this.db.repo(Enrollment).existsBy([
          { edu_group_id: group.id, recorded: true },
          { edu_group_id: group.id, has_statement: true },
        ]);
        if (!hasPapers || (await this.lifecycle.awaitsPapers(group))) continue;
        await this.postStatus(actor, group.id, 'delivered');
        delivered_count++;
      }
      if (delivered_count === 0)
        throw conflict('nothing_to_deliver', 'В потоке нет групп, чьи документы выданы и ждут доставки.');
      return { delivered_count };
    });
  }

  /** Earlier statuses follow from payment and dates; staff decide only whether the papers have arrived. */
  postStatus(actor: Actor, id: number, status: GroupStatus): Promise<void> {
    return this.db.transaction(async () => {
      const group = await this.scope.lock(actor, EduGroup, id);
      if (isOver(group.status) && group.status !== status) {
        if (status === 'delivered' && (await this.lifecycle.awaitsPapers(group)))
          throw conflict(
            'documents_not_issued',
            'Сначала выдайте документы всем, кто проходил проверку знаний, а тем, кто не закончил обучение, — справки.',
          );
        await this.audit.update(actor, group, { handed_over: status === 'delivered' });
        await this.lifecycle.refreshStatus(group);
      }
      if (group.status !== status) {
        throw conflict(
          'status_follows_events',
          'Этот статус определяют оплата, даты и выданные документы. Вручную отмечают только доставку документов после обучения.',
        );
      }
    });
  }

  private async checkDates(group: EduGroup, dates: GroupDates): Promise<void> {
    requireSchedulable(group);
    const today = await this.settings.today();
    for (const name of ['start_date', 'end_date'] as const) {
      if (dates[name] !== group[name] && dates[name] < today)
        throw invalid(
          name,
          'date_in_past',
          'Эта дата уже прошла. Прошедшие даты утверждает администратор, по запросу с причиной.',
        );
    }
    const tested = [
      { edu_group_id: group.id, attempts_used: Not(0) },
      { edu_group_id: group.id, checked_on: Not(IsNull()) },
    ];
    if (dates.start_date !== group.start_date && (await this.db.repo(Enrollment).existsBy(tested))) {
      throw conflict('testing_started', 'Слушатели уже проходили тест, поэтому дату начала изменить нельзя.');
    }
  }

  /** Picks the groups that may share a flow with this one: of its course, and held by the same trainer. */
  async kinOf({ bid_id, course_id, company_id }: EduGroup): Promise<FindOptionsWhere<EduGroup>> {
    const { free_education } = await this.db.repo(Bid).findOneByOrFail({ id: bid_id });
    return { course_id, bid: { free_education }, ...(free_education && { company_id }) };
  }

  /** Joins an open flow with the same course, trainer and dates. A group that is alone in its flow takes the flow along. */
  private async moveToFlow(group: EduGroup, dates: GroupDates): Promise<void> {
    const { course_id, flow_id: formerId } = group;
    await this.db.lockName(`flows of course ${course_id}`);
    if (await this.db.repo(Flow).existsBy({ id: formerId, ...dates })) return;
    const groups = this.db.repo(EduGroup);
    const peer = await groups.findOneBy({
      ...(await this.kinOf(group)),
      ...dates,
      id: Not(group.id),
      status: Not('delivered'),
    });
    const wasAlone = !(await groups.existsBy({ flow_id: formerId, id: Not(group.id) }));
    if (!peer && wasAlone) {
      await this.db.repo(Flow).update(formerId, dates);
      return;
    }
    await this.db.update(group, { flow_id: peer?.flow_id ?? (await this.db.insert(Flow, { course_id, ...dates })).id });
    if (wasAlone) await this.db.repo(Flow).delete(formerId);
  }
}
