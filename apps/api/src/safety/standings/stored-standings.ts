import { byLearner, inDepartments, Learner, Scope } from '#people';
import type { Actor } from '#platform';
import { Injectable } from '@nestjs/common';
import type { Selection } from '../admission/assessor';
import type { Summary } from '../admission/rules/summary';
import { StandingRefresher } from './standing-refresher';
import { StoredStanding } from './standing.entity';

type PersonSummary = Summary & { id: number };

const OF_SET = '(standing.by_set -> CAST(:set_id AS text))';

/** Today's standings of the employees whom an actor sees. */
@Injectable()
export class StoredStandings {
  constructor(
    private readonly scope: Scope,
    private readonly refresher: StandingRefresher,
  ) {}

  /** Those who work today, by name. With a set, only its people and its requirements. */
  async summaries(actor: Actor, companyIds: number[], { search, set_id }: Pick<Selection, 'search' | 'set_id'>) {
    const query = (await this.working(actor, companyIds))
      .select('learner.id', 'id')
      .addSelect('standing.position', 'position')
      .addSelect('standing.department', 'department')
      .addSelect(set_id ? `${OF_SET} ->> 'verdict'` : 'standing.verdict', 'verdict')
      .addSelect(set_id ? `${OF_SET} -> 'cells'` : 'standing.cells', 'cells');
    if (set_id) query.andWhere(`${OF_SET} IS NOT NULL`, { set_id });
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
