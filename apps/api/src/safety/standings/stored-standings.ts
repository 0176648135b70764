import { byLearner, inDepartments, Learner, Scope } from '#people';
import { SettingsService, type Actor } from '#platform';
import type { IsoDate } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import type { Selection } from '../admission/assessor';
import type { Summary } from '../admission/rules/summary';
import { StandingRefresher } from './standing-refresher';
import { StoredStanding } from './standing.entity';

export type PersonSummary = Summary & { id: number };

const OF_SET = '(standing.by_set -> CAST(:set_id AS text))';
const HOLDS_AHEAD = 'coalesce(standing.foreseen_change_on > :date, TRUE)';
const HELD_BEFORE = 'coalesce(standing.unchanged_since <= :date, FALSE)';

/** Today's standings of the employees whom an actor sees. */
@Injectable()
export class StoredStandings {
  constructor(
    private readonly scope: Scope,
    private readonly settings: SettingsService,
    private readonly refresher: StandingRefresher,
  ) {}

  /**
   * Those who may work on the day, by name. With a set, only its people and its requirements.
   * Of someone who is not `is_known`, only the id holds: their standing may differ on that day.
   */
  async summaries(actor: Actor, companyIds: number[], { date, search, set_id }: Selection & { date: IsoDate }) {
    const isKnown = date < (await this.settings.today()) ? HELD_BEFORE : HOLDS_AHEAD;
    const query = (await this.fresh(actor, companyIds))
      .andWhere(`(${set_id ? OF_SET : 'standing.verdict'} IS NOT NULL OR NOT ${isKnown})`, { date, set_id })
      .select('learner.id', 'id')
      .addSelect(isKnown, 'is_known')
      .addSelect('standing.position', 'position')
      .addSelect('standing.department', 'department')
      .addSelect(set_id ? `${OF_SET} ->> 'verdict'` : 'standing.verdict', 'verdict')
      .addSelect(set_id ? `${OF_SET} -> 'cells'` : 'standing.cells', 'cells');
    return byLearner(query, search).addOrderBy('learner.id').getRawMany<PersonSummary & { is_known: boolean }>();
  }

  /** A company with nobody barred is left out. */
  async barredCounts(actor: Actor, companyIds: number[]): Promise<Map<number, number>> {
    const rows = await (
      await this.fresh(actor, companyIds)
    )
      .andWhere(`standing.verdict = 'barred'`)
      .select('learner.company_id', 'company_id')
      .addSelect('count(*)', 'barred')
      .groupBy('learner.company_id')
      .getRawMany<{ company_id: number; barred: number }>();
    return new Map(rows.map(({ company_id, barred }) => [company_id, barred]));
  }

  private async fresh(actor: Actor, companyIds: number[]) {
    await this.refresher.refresh(companyIds);
    return this.scope
      .query(actor, Learner, 'learner')
      .innerJoin(StoredStanding, 'standing', 'standing.learner_id = learner.id')
      .andWhere('learner.company_id = ANY(:companyIds) AND standing.company_id = ANY(:companyIds)', { companyIds })
      .andWhere(inDepartments('learner.id'));
  }
}
