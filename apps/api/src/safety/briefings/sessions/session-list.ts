import { byLearner, inDepartments, Scope } from '#people';
import {
  Database,
  found,
  mapPage,
  paginate,
  paginateRows,
  search,
  SettingsService,
  type Actor,
  type PageQuery,
} from '#platform';
import { hasRole, STAFF_AND_CLIENT } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import type { SelectQueryBuilder } from 'typeorm';
import type { SearchQuery } from '../programmes/briefing.schemas';
import { currentFacts } from './journal-facts';
import { BriefingParticipant, BriefingScan, BriefingSession, NO_SESSION } from './session.entity';
import type { SessionsQuery, SessionView } from './session.schemas';

const IS_OPEN = `session.status IN ('planned', 'in_progress')`;
const IS_OVERDUE = `(${IS_OPEN} AND session.due_on < :today AND EXISTS (
  SELECT FROM briefing_participants JOIN learners ON learners.id = learner_id
  WHERE session_id = session.id AND briefed_on IS NULL AND dismissed_on IS NULL))`;
const SCANS = 'FROM briefing_scans WHERE session_id = session.id';

const STATES = { overdue: IS_OVERDUE, without_scan: `session.status = 'educated' AND NOT EXISTS (SELECT ${SCANS})` };

const COLUMNS = {
  id: 'session.id',
  company_id: 'session.company_id',
  company_name: 'company.name',
  briefing_id: 'session.briefing_id',
  name: 'briefing.name',
  kind: 'session.kind',
  status: 'session.status',
  due_on: 'CAST(session.due_on AS text)',
  is_overdue: IS_OVERDUE,
  is_automatic: 'session.is_automatic',
  reason: 'session.reason',
  local_acts: 'session.local_acts',
  instructor_name: 'session.instructor_name',
  instructor_position: 'session.instructor_position',
  bid_id: 'session.bid_id',
  scans_count: `(SELECT count(*) ${SCANS})`,
};

@Injectable()
export class SessionList {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly settings: SettingsService,
  ) {}

  /** Open sessions come first, the most urgent on top; then the finished ones, the latest on top. */
  list(actor: Actor, filters: SessionsQuery) {
    const query = this.scope.query(actor, BriefingSession, 'session');
    for (const name of ['company_id', 'briefing_id', 'bid_id', 'kind'] as const)
      if (filters[name]) query.andWhere({ [name]: filters[name] });
    const { status, learner_id } = filters;
    if (status === 'overdue' || status === 'without_scan') query.andWhere(STATES[status]);
    else if (status) query.andWhere({ status });
    if (learner_id)
      query.andWhere(`EXISTS (${this.seen(actor).andWhere('seen.learner_id = :learner_id').select('1').getQuery()})`, {
        learner_id,
      });
    search(query, ['briefing.name', 'company.name', 'session.instructor_name', 'session.reason'], filters.search)
      .orderBy(`CASE WHEN ${IS_OPEN} THEN session.due_on END`, 'ASC', 'NULLS LAST')
      .addOrderBy('session.due_on', 'DESC');
    return this.rows(actor, query, filters);
  }

  /** A learner gets a session that they are in, counted as if they were alone in it. */
  async describe(actor: Actor, id: number) {
    const manages = hasRole(actor, STAFF_AND_CLIENT);
    const own = this.seen(actor).select('1');
    const query = manages
      ? this.scope.query(actor, BriefingSession, 'session')
      : this.db
          .query(BriefingSession, 'session')
          .andWhere(`session.status <> 'draft' AND EXISTS (${own.getQuery()})`, own.getParameters());
    const { items } = await this.rows(actor, query.andWhere({ id }), { page: 1, per_page: 1 });
    const session = found(items[0], NO_SESSION);
    const is_shared = !manages || (await this.scope.isShared(actor, BriefingSession, id));
    const scans = is_shared
      ? []
      : await this.db
          .repo(BriefingScan)
          .find({ where: { session_id: id }, relations: { file: true }, order: { id: 'ASC' } });
    return { ...session, is_shared, scans: scans.map((scan) => ({ ...scan, name: scan.file.name })) };
  }

  async participants(actor: Actor, session_id: number, filters: SearchQuery) {
    const { briefing } = await this.scope.get(actor, BriefingSession, session_id, { briefing: true });
    const query = this.scope
      .query(actor, BriefingParticipant, 'participant')
      .innerJoinAndSelect('participant.learner', 'learner')
      .andWhere({ session_id })
      .andWhere(inDepartments('learner.id'));
    return mapPage(await paginate(byLearner(query, filters.search), filters), (participant) => ({
      ...participant,
      ...currentFacts(participant, briefing.name),
      is_dismissed: participant.learner.dismissed_on !== null,
    }));
  }

  /** A subquery: the people of `session` whom the actor sees. */
  private seen(actor: Actor) {
    return this.scope
      .query(actor, BriefingParticipant, 'seen')
      .andWhere(`seen.session_id = session.id AND ${inDepartments('seen.learner_id')}`);
  }

  private async rows(actor: Actor, query: SelectQueryBuilder<BriefingSession>, paging: PageQuery) {
    const count = (condition: string) => `(${this.seen(actor).andWhere(condition).select('count(*)').getQuery()})`;
    const isBriefed = 'seen.briefed_on IS NOT NULL';
    const isWorking = 'EXISTS (SELECT FROM learners WHERE id = seen.learner_id AND dismissed_on IS NULL)';
    query
      .innerJoin('session.briefing', 'briefing')
      .innerJoin('session.company', 'company')
      .setParameters({ today: await this.settings.today() });
    const counts = { participants_count: count(`(${isBriefed} OR ${isWorking})`), educated_count: count(isBriefed) };
    return paginateRows<SessionView>(query, { ...COLUMNS, ...counts }, paging);
  }
}
