import type { Learner } from '#people';
import { Database } from '#platform';
import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import { EduSet } from '../edu-sets/edu-set.entity';
import { Requirement } from '../requirements/requirement.entity';
import { Waiver } from '../requirements/waiver.entity';
import { EvidenceReader } from './evidence-reader';
import { subjectKey, type Demand, type Dossier, type JobChange, type SetRule } from './rules/dossier';

export const CARD_COLUMNS = [
  'id',
  'company_id',
  'last_name',
  'first_name',
  'middle_name',
  'personnel_number',
  'position',
  'department',
  'hired_on',
  'dismissed_on',
] as const;
export type Card = Pick<Learner, (typeof CARD_COLUMNS)[number]>;

function demandOf(requirement: Requirement): Demand {
  const { id, set_id, kind, program_id, course_id, own_kind_id, briefing_id, electrical_group } = requirement;
  const key = subjectKey(requirement);
  return { id, key, set_id, kind, program_id, course_id, own_kind_id, briefing_id, electrical_group };
}

/** Reads what the rules need in a fixed number of queries. The caller has checked access to the people. */
@Injectable()
export class Dossiers {
  constructor(
    private readonly db: Database,
    private readonly evidence: EvidenceReader,
  ) {}

  async setsOf(companyIds: number[]): Promise<(EduSet & SetRule)[]> {
    const sets = await this.db.repo(EduSet).find({ where: { company_id: Any(companyIds) }, order: { id: 'ASC' } });
    const byId = new Map(sets.map((set) => [set.id, Object.assign(set, { demands: [] as Demand[] })]));
    const requirements = await this.db
      .repo(Requirement)
      .find({ where: { set_id: Any([...byId.keys()]) }, order: { id: 'ASC' } });
    for (const requirement of requirements) byId.get(requirement.set_id ?? 0)?.demands.push(demandOf(requirement));
    return [...byId.values()];
  }

  /** Extends the cards in place, since copying thousands of them is slow, and keeps their order. */
  async of(cards: Card[]): Promise<(Card & Dossier)[]> {
    const byId = new Map<number, Card & Dossier>();
    for (const card of cards)
      byId.set(
        card.id,
        Object.assign(card, { changes: [], personal: [], exemptions: [], evidence: [], quarterly_until: null }),
      );
    const ids = [...byId.keys()];
    const where = { learner_id: Any(ids) };

    const changes = await this.db.sql<JobChange & { learner_id: number }>(
      'SELECT learner_id, date, kind, old_value FROM learner_history WHERE learner_id = ANY($1) ORDER BY date DESC, id DESC',
      [ids],
    );
    for (const change of changes) byId.get(change.learner_id)?.changes.push(change);
    for (const requirement of await this.db.repo(Requirement).findBy(where))
      byId.get(requirement.learner_id ?? 0)?.personal.push(demandOf(requirement));
    for (const waiver of await this.db.repo(Waiver).findBy(where))
      byId.get(waiver.learner_id)?.exemptions.push({ ...waiver, key: subjectKey(waiver) });
    const firstYears = await this.db.sql<{ learner_id: number; quarterly_until: string }>(
      `SELECT learner_id, max(quarterly_until) AS quarterly_until FROM briefing_participants
       WHERE learner_id = ANY($1) AND quarterly_until IS NOT NULL GROUP BY learner_id`,
      [ids],
    );
    for (const { learner_id, quarterly_until } of firstYears)
      Object.assign(byId.get(learner_id) ?? {}, { quarterly_until });
    await this.evidence.read(ids, (id, evidence) => byId.get(id)?.evidence.push(evidence));
    return [...byId.values()];
  }
}
