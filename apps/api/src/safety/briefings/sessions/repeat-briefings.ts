import { byLearner, inDepartments, Scope } from '#people';
import { Audit, Bulk, Database, Every, groupBy, HOUR, paginateRows, SettingsService, type Actor } from '#platform';
import { addDays } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import type { SelectQueryBuilder } from 'typeorm';
import { SessionProgress } from './session-progress';
import { BriefingParticipant, BriefingSession } from './session.entity';
import type { DueBriefing, DueQuery } from './session.schemas';

const DAYS_AHEAD = 14;

const REPEATS = 'participant.awaits_repeat AND briefing.repeat_months IS NOT NULL AND NOT briefing.archive';

/** A subquery, so that the joins do not carry every entry's `facts` for the few that are compared. */
const positionOf = (entry: string) => `(SELECT facts ->> 'position' FROM briefing_participants WHERE id = ${entry}.id)`;

/**
 * A briefing is followed by a repeat unless a later one, held or planned, has taken its place:
 * by the same programme, by a repeat programme after a primary one, or in another position.
 * Fire briefings and occupational-safety ones never replace each other.
 */
const NOT_REPLACED = `NOT EXISTS (
  SELECT FROM briefing_participants later
  JOIN briefing_sessions later_session ON later_session.id = later.session_id
  JOIN briefings later_programme ON later_programme.id = later_session.briefing_id
  WHERE participant.briefed_on IS NOT NULL AND later.learner_id = participant.learner_id AND later_programme.fire_safety = briefing.fire_safety
    AND later_session.kind IN ('primary', 'repeat') AND later_session.status <> 'draft'
    AND (later.briefed_on IS NULL OR (later.briefed_on, later.id) > (participant.briefed_on, participant.id))
    AND (later_programme.id = briefing.id OR (later_programme.kind = 'repeat' AND briefing.kind = 'primary')
         OR ${positionOf('later')} <> ${positionOf('participant')}))`;

const ofWorkingPeople = (query: SelectQueryBuilder<BriefingParticipant>) =>
  query
    .innerJoinAndSelect('participant.session', 'session')
    .innerJoinAndSelect('session.briefing', 'briefing')
    // Joined so, the cards are not read for a count: only the few who were dismissed are.
    .leftJoin('participant.learner', 'learner')
    .andWhere('NOT EXISTS (SELECT FROM learners WHERE id = participant.learner_id AND dismissed_on IS NOT NULL)');

const DUE_ON = 'coalesce(participant.next_due_on, session.due_on)';

@Injectable()
export class RepeatBriefings {
  constructor(
    private readonly db: Database,
    private readonly bulk: Bulk,
    private readonly scope: Scope,
    private readonly audit: Audit,
    private readonly settings: SettingsService,
    private readonly progress: SessionProgress,
  ) {}

  /** Who is to be briefed and by when: in open sessions, and in the repeats that will be planned. */
  async schedule(actor: Actor, filters: DueQuery) {
    const { company_id, until } = filters;
    const query = ofWorkingPeople(this.scope.query(actor, BriefingParticipant, 'participant'))
      .andWhere(inDepartments('participant.learner_id'))
      .andWhere('(participant.briefed_on IS NULL OR participant.awaits_repeat)')
      .andWhere(`CASE WHEN participant.briefed_on IS NULL THEN session.status <> 'draft' ELSE ${REPEATS} END`)
      .andWhere(NOT_REPLACED)
      .setParameters({ today: await this.settings.today() })
      .orderBy(DUE_ON);
    if (company_id) query.andWhere({ company_id });
    if (until) query.andWhere(`${DUE_ON} <= :until`, { until });
    const columns = {
      id: 'participant.id',
      learner_id: 'learner.id',
      full_name: `concat_ws(' ', learner.last_name, learner.first_name, learner.middle_name)`,
      position: 'learner.position',
      department: 'learner.department',
      company_id: 'session.company_id',
      briefing_id: 'briefing.id',
      name: 'briefing.name',
      kind: `CASE WHEN participant.briefed_on IS NULL THEN session.kind ELSE 'repeat' END`,
      due_on: `CAST(${DUE_ON} AS text)`,
      is_overdue: `${DUE_ON} < :today`,
      session_id: 'CASE WHEN participant.briefed_on IS NULL THEN session.id END',
    };
    return paginateRows<DueBriefing>(byLearner(query, filters.search), columns, filters);
  }

  /** Each briefing gives rise to one repeat, so one that was cancelled does not come back. */
  @Every(HOUR, 'plan-repeat-briefings')
  async planDue(): Promise<void> {
    await this.db.transaction(async () => {
      await this.db.lockName('repeat-briefings');
      const due = await ofWorkingPeople(this.db.query(BriefingParticipant, 'participant'))
        .innerJoin('session.company', 'company', 'company.deleted_at IS NULL')
        .andWhere(`${REPEATS} AND ${NOT_REPLACED}`)
        .andWhere('participant.next_due_on <= :horizon', { horizon: addDays(await this.settings.today(), DAYS_AHEAD) })
        .orderBy('participant.id')
        .getMany();
      const crews = groupBy(due, ({ session_id, next_due_on }) => `${session_id} ${next_due_on}`);
      for (const crew of crews.values()) await this.repeat(crew);
    });
    await this.closeDeserted();
  }

  private async repeat(crew: BriefingParticipant[]): Promise<void> {
    const [first] = crew;
    if (!first?.next_due_on) return;
    const { company_id, briefing, local_acts, instructor_name, instructor_position } = first.session;
    const { id: session_id } = await this.audit.insert(null, BriefingSession, {
      company_id,
      briefing_id: briefing.id,
      kind: 'repeat',
      status: 'planned',
      due_on: first.next_due_on,
      local_acts: local_acts ?? briefing.local_acts,
      instructor_name: instructor_name ?? first.facts?.instructor_name,
      instructor_position: instructor_position ?? first.facts?.instructor_position,
      is_automatic: true,
    });
    await this.bulk.insert(
      BriefingParticipant,
      crew.map(({ learner_id }) => ({ company_id, session_id, learner_id })),
    );
    await this.bulk.update(
      BriefingParticipant,
      crew.map(({ id }) => ({ id, awaits_repeat: false })),
    );
  }

  /** Sessions in which all who were still to be briefed have been dismissed. */
  private async closeDeserted(): Promise<void> {
    const deserted = await this.db.sql<{ id: number }>(
      `SELECT id FROM briefing_sessions session WHERE status = 'in_progress' AND NOT EXISTS (
         SELECT FROM briefing_participants JOIN learners ON learners.id = learner_id
         WHERE session_id = session.id AND briefed_on IS NULL AND dismissed_on IS NULL)`,
    );
    for (const { id } of deserted)
      await this.db.transaction(async () => this.progress.settle(await this.db.lock(BriefingSession, id)));
  }
}
