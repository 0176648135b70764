import { Audit, Bulk, Database, notFound, ROW_LOCK, type Actor } from '#platform';
import type { IsoDate } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import { LearnerAccounts } from '../accounts/learner-accounts';
import { Company } from '../companies/company.entity';
import { Scope } from '../scope/scope';
import { HistoryEntry } from './history-entry.entity';
import { historyOf, realChanges, type Changes } from './learner-rules';
import { Learner } from './learner.entity';

export type NewEmployment = Changes & Pick<Learner, 'company_id' | 'last_name' | 'first_name'>;

export interface LearnerEdit {
  learner: Learner;
  changes: Changes;
}

const touches = (changes: Changes, names: (keyof Changes)[]) => names.some((name) => name in changes);
const NAME: (keyof Changes)[] = ['last_name', 'first_name', 'middle_name'];

/** The one way that employees are written, one or fifty thousand: with their accounts, history and audit. Call it in a transaction. */
@Injectable()
export class LearnerWriter {
  constructor(
    private readonly db: Database,
    private readonly bulk: Bulk,
    private readonly scope: Scope,
    private readonly accounts: LearnerAccounts,
    private readonly audit: Audit,
  ) {}

  /** Queues those who write a company's staff, so that an import's plan still holds when it is written. */
  async lockStaff(companyIds: number[]): Promise<void> {
    for (const id of [...new Set(companyIds)].sort((a, b) => a - b)) await this.db.lockName(`staff:${id}`);
  }

  /** All of them or a 404. `alsoCompanies` are locked together with theirs, in one order. */
  async lock(actor: Actor, ids: number[], alsoCompanies: number[] = []): Promise<Learner[]> {
    const query = this.scope.query(actor, Learner, 'learner').andWhere({ id: Any(ids) });
    const employers = await query.clone().select('learner.company_id', 'id').distinct().getRawMany<{ id: number }>();
    await this.lockStaff([...employers.map(({ id }) => id), ...alsoCompanies]);
    // Scope also shows people their own cards in other companies, which is no right to change them.
    for (const { id } of employers) await this.scope.get(actor, Company, id);
    const learners = await query.orderBy('learner.id').setLock(ROW_LOCK).getMany();
    if (learners.length < new Set(ids).size) throw notFound('Сотрудник не найден.');
    for (const { department } of learners) this.scope.requireDepartment(actor, department);
    return learners;
  }

  /** Those with no `user_id` get an account. Returns the ids in the given order. */
  async hire(actor: Actor, people: NewEmployment[]): Promise<number[]> {
    for (const { department } of people) this.scope.requireDepartment(actor, department ?? null);
    const opened = (await this.accounts.open(people.filter(({ user_id }) => !user_id))).reverse();
    const ids = await this.bulk.insert(
      Learner,
      people.map((person) => ({ ...person, user_id: person.user_id ?? opened.pop() })),
    );
    await this.audit.recordEach(
      actor,
      'created',
      Learner,
      ids.map((id) => ({ id })),
    );
    return ids;
  }

  /** Also applies the changes to the loaded rows. With no `date` they are corrections, and leave no history. */
  async change(actor: Actor, given: LearnerEdit[], date: IsoDate | null): Promise<void> {
    const edits = given
      .map(({ learner, changes }) => ({ learner, changes: realChanges(learner, changes) }))
      .filter(({ changes }) => Object.keys(changes).length > 0);
    if (edits.length === 0) return;
    for (const { changes } of edits) this.scope.requireDepartment(actor, changes.department);
    if (date)
      await this.bulk.insert(
        HistoryEntry,
        edits.flatMap(({ learner, changes }) => historyOf(learner, changes, date)),
      );
    await this.audit.recordEach(
      actor,
      'updated',
      Learner,
      edits.map(({ learner, changes }) => ({ id: learner.id, details: { fields: Object.keys(changes) } })),
    );
    for (const { learner, changes } of edits) {
      if (touches(changes, NAME)) changes.corrected_cases ??= null;
      Object.assign(learner, changes);
    }
    await this.bulk.update(
      Learner,
      edits.map(({ learner, changes }) => ({ ...changes, id: learner.id })),
    );
    await this.updateAccounts(
      actor,
      edits.filter(({ changes }) => touches(changes, [...NAME, 'email', 'phone'])).map(({ learner }) => learner),
    );
    const dismissed = edits.filter(({ changes }) => changes.dismissed_on).map(({ learner }) => learner.id);
    if (dismissed.length > 0)
      await this.db.repo(Company).update({ responsible_id: Any(dismissed) }, { responsible_id: null });
  }

  /** Whoever sets an account's e-mail can recover it, so a former employer's card must not reach it. */
  private async updateAccounts(actor: Actor, cards: Learner[]): Promise<void> {
    if (cards.length === 0) return;
    const foreign = await this.scope.workingElsewhere(
      actor,
      cards.map(({ user_id }) => user_id),
    );
    await this.accounts.follow(cards.filter(({ user_id, dismissed_on }) => !dismissed_on && !foreign.has(user_id)));
  }
}
