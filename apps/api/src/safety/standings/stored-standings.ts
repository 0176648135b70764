import { byLearner, inDepartments, Learner, Scope } from '#people';
import type { Actor } from '#platform';
import { Injectable } from '@nestjs/common';
import type { Summary } from '../admission/rules/summary';
import { StandingRefresher } from './standing-refresher';
import { StoredStanding } from './standing.entity';

export type PersonSummary = Summary & { id: number };

/** Today's standings of the employees whom an actor sees. */
@Injectable()
export class StoredStandings {
  constructor(
    private readonly scope: Scope,
    private readonly refresher: StandingRefresher,
  ) {}

  /** Those who work today, by name. */
  async summaries(actor: Actor, companyIds: number[], search?: string): Promise<PersonSummary[]> {
    const query = (await this.working(actor, companyIds))
      .select('learner.id', 'id')
      .addSelect(['position', 'department', 'verdict', 'cells'].map((column) => `standing.${column} AS ${column}`));
    return byLearner(query, search).addOrderBy('learner.id').getRawMany<PersonSummary>();
  }

  /** A company with nobody barred is left out. */
  async barredCounts(actor: Actor, companyIds: number[]): Promise<Map<number, number>> {
    const rows = await (
      await this.working(actor, companyIds)
    )
      .andWhere(`standing.verdict = 'barred'`)
      .select('learner.company_id', 'company_id')
      .addSelect('count(*)', 'barred')
      .groupBy('learner.company_id')
      .getRawMany<{ company_id: number; barred: number }>();
    return new Map(rows.map(({ company_id, barred }) => [company_id, barred]));
  }

  private async working(actor: Actor, companyIds: number[]) {
    await this.refresher.refresh(companyIds);
    return this.scope
      .query(actor, Learner, 'learner')
      .innerJoin(StoredStanding, 'standing', 'standing.learner_id = learner.id')
      .andWhere('learner.company_id = ANY(:companyIds) AND standing.company_id = ANY(:companyIds)', { companyIds })
      .andWhere(inDepartments('learner.id'))
      .andWhere('standing.verdict IS NOT NULL');
  }
}
