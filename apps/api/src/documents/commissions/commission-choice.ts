import { Database, invalid, notFound } from '#platform';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { CommissionStore, type FullCommission } from './commission-store';
import { Commission, COMMISSION_MISSING, CommissionCourse } from './commission.entity';

/** Which commission examines a group. The trainer is the company that trains its own staff, or null for the centre. */
@Injectable()
export class CommissionChoice {
  constructor(
    private readonly db: Database,
    private readonly store: CommissionStore,
  ) {}

  /** The only one that is tied to the course, or else the trainer's only one. Among several, a person must choose. */
  async defaultFor(course_id: number, trainerId: number | null): Promise<number | null> {
    const ofTrainer = { company_id: trainerId ?? IsNull() };
    const ties = await this.db.repo(CommissionCourse).findBy({ course_id, commission: ofTrainer });
    const ids =
      ties.length === 0
        ? (await this.db.repo(Commission).findBy(ofTrainer)).map(({ id }) => id)
        : ties.map(({ commission_id }) => commission_id);
    const [only = null] = ids.length === 1 ? ids : [];
    return only;
  }

  /** Another company's commission looks like a missing one. */
  async require(id: number, trainerId: number | null): Promise<FullCommission> {
    const commission = await this.db.repo(Commission).findOneBy({ id });
    if (commission?.company_id === trainerId) return this.store.full(commission);
    if (commission?.company_id !== null) throw notFound(COMMISSION_MISSING);
    throw invalid(
      'commission_id',
      'commission_of_centre',
      'При внутреннем обучении знания проверяет комиссия самой компании, а не учебного центра.',
    );
  }
}
