import {
  Audit,
  Database,
  Handles,
  JobKind,
  SettingsService,
  SpreadsheetImports,
  type Actor,
  type ImportOptions,
  type ImportPlan,
  type JobRun,
  type Table,
} from '#platform';
import { Injectable } from '@nestjs/common';
import { Company } from '../companies/company.entity';
import { LearnerWriter, type NewEmployment } from '../learners/learner-writer';
import { Learner } from '../learners/learner.entity';
import { LearnersService } from '../learners/learners.service';
import { Scope } from '../scope/scope';
import { JobActors, type StaffJob } from './job-actors';
import { planStaff } from './staff-plan';
import { detailsOf, StaffPreview } from './staff-preview';
import { readStaffRows, type StaffField } from './staff-rows';
import { STAFF_TABLE, type StaffKey } from './staff-table';

const IMPORT_STAFF = new JobKind<StaffJob & ImportOptions>('import-staff');

const columnsOf = (field: StaffField): StaffKey[] => (field.endsWith('_name') ? [field, 'full_name'] : [field]);

@Injectable()
export class StaffListsService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly actors: JobActors,
    private readonly learners: LearnersService,
    private readonly writer: LearnerWriter,
    private readonly imports: SpreadsheetImports,
    private readonly settings: SettingsService,
    private readonly audit: Audit,
  ) {}

  async startImport(actor: Actor, company_id: number, file: Buffer, options: ImportOptions) {
    await this.scope.get(actor, Company, company_id);
    return this.imports.start(actor, IMPORT_STAFF, { ...options, company_id, user_id: actor.user_id }, file);
  }

  async preview(actor: Actor, companyId: number, jobId: number) {
    await this.scope.get(actor, Company, companyId);
    return StaffPreview.parse(await this.imports.preview(actor, jobId, IMPORT_STAFF, { company_id: companyId }));
  }

  @Handles(IMPORT_STAFF)
  runImport(job: StaffJob & ImportOptions, run: JobRun) {
    return this.imports.run(run, job, STAFF_TABLE, (table) => this.plan(job, table));
  }

  private async plan(job: StaffJob, table: Table<StaffKey>): Promise<ImportPlan> {
    const { company_id } = job;
    const actor = await this.actors.ofJob(job);
    const company = await this.scope.get(actor, Company, company_id);
    const today = await this.settings.today();
    const rows = readStaffRows(table.records, today);

    await this.writer.lockStaff([company_id]);
    const visible = await (await this.learners.staffOf(actor, company_id)).orderBy('learner.id').getMany();
    const plan = planStaff(rows, visible, await this.hiddenCards(company_id, visible), today, actor);
    const counts = { created: plan.created.length, updated: plan.updated.length, unchanged: plan.unchanged };
    return {
      result: {
        ...counts,
        errors: plan.faults.map(({ row, field, message }) => table.errorAt(row, columnsOf(field), message)),
      },
      details: detailsOf(plan),
      write: async () => {
        await this.writer.change(actor, plan.updated, today);
        await this.writer.hire(
          actor,
          plan.created.map(({ values }) => ({ ...values, company_id }) as NewEmployment),
        );
        await this.audit.record(actor, 'imported_staff', company, counts);
      },
    };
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
