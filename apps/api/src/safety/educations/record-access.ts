import { Course } from '#catalog';
import { Company, inDepartments, Learner, Scope } from '#people';
import { Database, forbidden, notFound, type Actor } from '#platform';
import { isUnfit } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import { OwnKind } from '../requirements/own-kind.entity';
import { Education } from './education.entity';
import type { Subjects } from './record-rules';

export const UNFIT_IS_CLOSED = 'Запись «не годен» может изменить или удалить только тот, кому доступна вся компания.';

/** A foreman needs his people at work, so he must not be the one who lifts a doctor's ban. */
export const mayChange = (actor: Actor, record: Education) => !actor.departments || !isUnfit(record);

export function requireChangeable(actor: Actor, records: Education[]): void {
  if (!records.every((record) => mayChange(actor, record))) throw forbidden(UNFIT_IS_CLOSED);
}

@Injectable()
export class RecordAccess {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
  ) {}

  /** The employees whom the actor manages. `Scope` alone would let a foreman vouch for himself in another shop. */
  people(actor: Actor) {
    const companies = this.scope.query(actor, Company, 'employer').select('employer.id');
    return this.scope
      .query(actor, Learner, 'learner')
      .andWhere(`learner.company_id IN (${companies.getQuery()})`)
      .andWhere(inDepartments('learner.id'));
  }

  async learners(actor: Actor, ids: number[], missing = 'Сотрудник не найден.'): Promise<Learner[]> {
    const learners = await this.people(actor)
      .andWhere({ id: Any(ids) })
      .getMany();
    if (learners.length < new Set(ids).size) throw notFound(missing);
    return learners;
  }

  async records(actor: Actor, ids: number[]): Promise<Education[]> {
    const missing = 'Запись не найдена.';
    const records = await this.db.repo(Education).findBy({ id: Any(ids) });
    if (records.length < new Set(ids).size) throw notFound(missing);
    await this.learners(
      actor,
      records.map(({ learner_id }) => learner_id),
      missing,
    );
    return records;
  }

  /** The records, read once no one else is changing those of their companies. */
  async lockRecords(actor: Actor, ids: number[]): Promise<Education[]> {
    await this.takeTurn((await this.records(actor, ids)).map(({ company_id }) => company_id));
    return this.records(actor, ids);
  }

  async takeTurn(companyIds: number[]): Promise<void> {
    for (const id of [...new Set(companyIds)].sort((a, b) => a - b)) await this.db.lockName(`educations:${id}`);
  }

  /** For a company whose access the caller has checked. */
  async subjectsOf(company_id: number): Promise<Subjects> {
    return {
      courses: await this.db.repo(Course).find({ where: { draft: false }, order: { position: 'ASC', id: 'ASC' } }),
      own_kinds: await this.db.repo(OwnKind).find({ where: { company_id }, order: { name: 'ASC' } }),
    };
  }
}
