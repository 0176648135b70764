import { Audit, Database, SettingsService, type Actor, type RowError, type Table } from '#platform';
import { Injectable } from '@nestjs/common';
import type { Company } from '../companies/company.entity';
import { HistoryEntry } from '../learners/history-entry.entity';
import { LearnerWriter, type NewEmployment } from '../learners/learner-writer';
import { Learner } from '../learners/learner.entity';
import { LearnersService } from '../learners/learners.service';
import { planStaff, type StaffPlan } from './staff-plan';
import type { StaffField, StaffRow } from './staff-rows';
import type { StaffKey } from './staff-table';

const columnsOf = (field: StaffField): StaffKey[] => (field.endsWith('_name') ? [field, 'full_name'] : [field]);

export const staffErrors = (table: Pick<Table<StaffKey>, 'errorAt'>, { faults }: StaffPlan<Learner>): RowError[] =>
  faults.map(({ row, field, message }) => table.errorAt(row, columnsOf(field), message));

/** What any file that lists people does to a company's staff. Plan and write in one transaction. */
@Injectable()
export class StaffPlanner {
  constructor(
    private readonly db: Database,
    private readonly learners: LearnersService,
    private readonly writer: LearnerWriter,
    private readonly settings: SettingsService,
    private readonly audit: Audit,
  ) {}

  /** A caller that plans for several companies takes them in the order of their ids. */
  async plan(actor: Actor, company: Company, rows: StaffRow[]): Promise<StaffPlan<Learner>> {
    return (await this.lock(actor, company)).plan(rows);
  }

  /** For a caller that needs the visible cards to make up its rows. */
  async lock(actor: Actor, { id }: Company) {
    await this.writer.lockStaff([id]);
    const cards = await (await this.learners.staffOf(actor, id)).orderBy('learner.id').getMany();
    const hidden = await this.hiddenCards(id, cards);
    const rehiredOn = await this.lastRehires(id);
    const today = await this.settings.today();
    return { cards, plan: (rows: StaffRow[]) => planStaff(rows, cards, hidden, today, actor, rehiredOn) };
  }

  /** Returns the ids of the new employees, by their rows. */
  async write(
    actor: Actor,
    company: Company,
    { created, updated, unchanged }: Pick<StaffPlan<Learner>, 'created' | 'updated' | 'unchanged'>,
  ): Promise<Map<number, number>> {
    await this.writer.change(actor, updated, await this.settings.today());
    const ids = await this.writer.hire(
      actor,
      created.map(({ values }) => ({ ...values, company_id: company.id }) as NewEmployment),
    );
    const counts = { created: created.length, updated: updated.length, unchanged };
    await this.audit.record(actor, 'imported_staff', company, counts);
    return new Map(ids.map((id, index) => [created[index]?.row ?? 0, id]));
  }

  private async lastRehires(company_id: number) {
    const entries = await this.db
      .repo(HistoryEntry)
      .find({ where: { kind: 'rehired', learner: { company_id } }, order: { date: 'ASC' } });
    return new Map(entries.map(({ learner_id, date }) => [learner_id, date]));
  }

  /** Cards outside the actor's departments. Their identifiers are taken all the same. */
  private async hiddenCards(company_id: number, visible: Learner[]): Promise<Learner[]> {
    const cards = this.db.repo(Learner);
    if ((await cards.countBy({ company_id })) === visible.length) return [];
    const seen = new Set(visible.map(({ id }) => id));
    return (await cards.findBy({ company_id })).filter(
      (card) => !seen.has(card.id) && (card.snils ?? card.personnel_number),
    );
  }
}
