import { Bid } from '#orders';
import { Company, Scope } from '#people';
import { AppError, conflict, Database, found, invalid, notFound, ROW_LOCK, type Actor } from '#platform';
import type { IsoDate } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Any, Not, type FindOptionsWhere } from 'typeorm';
import { EduGroup } from '../edu-groups/edu-group.entity';
import type { GroupDates } from '../edu-groups/edu-group.schemas';
import { EduGroupsService } from '../edu-groups/edu-groups.service';
import { Flow } from '../edu-groups/flow.entity';
import { Planner } from './planner';
import type { FlowDates } from './scheduling.schemas';

/** Dates for many groups at once, all or nothing. */
@Injectable()
export class BulkDates {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly groups: EduGroupsService,
    private readonly planner: Planner,
  ) {}

  /** The bid's groups that have no dates get those of its plan. */
  ofBid(actor: Actor, bid_id: number, from: IsoDate): Promise<void> {
    return this.db.transaction(async () => {
      await this.scope.lock(actor, Bid, bid_id);
      const groups = await this.db
        .repo(EduGroup)
        .find({ where: { bid_id }, order: { id: 'ASC' }, lock: { mode: ROW_LOCK } });
      if (groups.length === 0) throw conflict('bid_unpaid', 'Даты назначают после оплаты заявки.');
      const undated = groups.filter(({ status }) => status === 'withoutdate');
      if (undated.length === 0)
        throw conflict('nothing_to_date', 'В заявке нет групп, которые ждут дат: оплаченных и со слушателями.');
      const { courses } = await this.planner.planBid(actor, bid_id, from);
      // By course, as each takes its course's lock on flows.
      for (const { course_id, start_date, end_date } of courses.toSorted((a, b) => a.course_id - b.course_id)) {
        const group = undated.find((each) => each.course_id === course_id);
        if (group) await this.groups.setDates(actor, group.id, { start_date, end_date });
      }
    });
  }

  /** Returns the flow that the groups end up in: another one, if it already has these dates. */
  ofFlow(actor: Actor, flow_id: number, { edu_group_ids = [], ...dates }: FlowDates): Promise<{ flow_id: number }> {
    return this.db.transaction(async () => {
      const flow = found(await this.db.repo(Flow).findOneBy({ id: flow_id }), 'Поток не найден.');
      const groups = await this.db.repo(EduGroup).find({
        where: [{ flow_id }, { id: Any(edu_group_ids) }],
        order: { id: 'ASC' },
        lock: { mode: ROW_LOCK },
      });
      const own = found(
        groups.find((group) => group.flow_id === flow_id),
        'Поток не найден.',
      );
      if (!edu_group_ids.every((id) => groups.some((group) => group.id === id)))
        throw notFound('Учебная группа не найдена.');
      if (groups.some((group) => group.course_id !== flow.course_id))
        throw invalid('edu_group_ids', 'other_course', 'В один поток собирают группы одного курса.');

      const kin = await this.groups.kinOf(own);
      if ((await this.db.repo(EduGroup).countBy({ ...kin, id: Any(groups.map(({ id }) => id)) })) < groups.length)
        throw invalid('edu_group_ids', 'other_trainer', 'Внутреннее обучение компании идёт отдельным потоком.');

      await this.keepFlow(flow, kin, dates);
      // Its own groups go first, so that the others find the flow under its new dates.
      for (const group of groups.toSorted((a, b) => Number(b.flow_id === flow_id) - Number(a.flow_id === flow_id)))
        await this.groups.setDates(actor, group.id, dates).catch((error: unknown) => this.blame(group, error));
      return this.db.repo(EduGroup).findOneByOrFail({ id: own.id });
    });
  }

  /** With the new dates on it, the flow keeps its groups, and so its address and its protocol's settings. */
  private async keepFlow(flow: Flow, kin: FindOptionsWhere<EduGroup>, dates: GroupDates): Promise<void> {
    await this.db.lockName(`flows of course ${flow.course_id}`);
    const where = { ...kin, ...dates, flow_id: Not(flow.id), status: Not('delivered' as const) };
    if (!(await this.db.repo(EduGroup).existsBy(where))) await this.db.update(flow, dates);
  }

  private async blame({ company_id, bid_id }: EduGroup, error: unknown): Promise<never> {
    if (!(error instanceof AppError) || error.status !== 409) throw error;
    const { name } = await this.db.repo(Company).findOneByOrFail({ id: company_id });
    throw conflict(error.code, `${name}, заявка № ${bid_id}. ${error.message}`);
  }
}
