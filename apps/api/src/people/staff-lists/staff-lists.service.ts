import {
  Audit,
  Database,
  forbidden,
  Handles,
  JobFiles,
  JobKind,
  Jobs,
  SettingsService,
  SpreadsheetImports,
  writeSpreadsheet,
  type Actor,
  type ImportOptions,
  type ImportPlan,
  type JobRun,
  type Table,
} from '#platform';
import { hasRole, STAFF_AND_CLIENT } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { AccountsService } from '../accounts/accounts.service';
import { Company } from '../companies/company.entity';
import { filterLearners } from '../learners/learner-search';
import { LearnerWriter, type NewEmployment } from '../learners/learner-writer';
import { Learner } from '../learners/learner.entity';
import type { LearnerFilters } from '../learners/learner.schemas';
import { LearnersService } from '../learners/learners.service';
import { Scope } from '../scope/scope';
import { EXPORT_COLUMNS } from './staff-columns';
import { planStaff } from './staff-plan';
import { detailsOf, StaffPreview } from './staff-preview';
import { readStaffRow, type StaffField } from './staff-rows';
import { STAFF_TABLE, type StaffKey } from './staff-table';

interface StaffJob {
  user_id: number;
  company_id: number;
}

const IMPORT_STAFF = new JobKind<StaffJob & ImportOptions>('import-staff');
/** The filters wait among the job's files, since a search may hold a name or a СНИЛС. */
const EXPORT_STAFF = new JobKind<StaffJob>('export-staff');

const columnsOf = (field: StaffField): StaffKey[] => (field.endsWith('_name') ? [field, 'full_name'] : [field]);

@Injectable()
export class StaffListsService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly accounts: AccountsService,
    private readonly learners: LearnersService,
    private readonly writer: LearnerWriter,
    private readonly imports: SpreadsheetImports,
    private readonly jobs: Jobs,
    private readonly files: JobFiles,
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

  startExport(actor: Actor, company_id: number, filters: LearnerFilters) {
    return this.db.transaction(async () => {
      await this.audit.record(actor, 'exported_staff', await this.scope.get(actor, Company, company_id));
      const started = await this.jobs.start(actor, EXPORT_STAFF, { company_id, user_id: actor.user_id });
      await this.files.putJson(started.job_id, 'upload', filters);
      return started;
    });
  }

  @Handles(EXPORT_STAFF)
  async runExport(job: StaffJob, run: JobRun) {
    const actor = await this.actorOf(job);
    const { name } = await this.scope.get(actor, Company, job.company_id);
    const filters = (await this.files.readJson(
      run.id,
      'upload',
      'Выгрузка ждала слишком долго. Повторите её.',
    )) as LearnerFilters;
    const staff = await filterLearners(await this.learners.staffOf(actor, job.company_id), filters).getMany();
    await run.progress(1, 3);
    return this.files.offer(run.id, await writeSpreadsheet(`Сотрудники, ${name}`, EXPORT_COLUMNS, staff, 'Сотрудники'));
  }

  private async plan(job: StaffJob, table: Table<StaffKey>): Promise<ImportPlan> {
    const { company_id } = job;
    const actor = await this.actorOf(job);
    const company = await this.scope.get(actor, Company, company_id);
    const today = await this.settings.today();
    const rows = table.records.map((record) => readStaffRow(record, today));

    await this.writer.lockStaff([company_id]);
    const visible = await (await this.learners.staffOf(actor, company_id)).orderBy('learner.id').getMany();
    const hidden = await this.db
      .query(Learner, 'learner')
      .andWhere({ company_id })
      .andWhere('learner.id NOT IN (SELECT unnest(CAST(:seen AS int[])))', { seen: visible.map(({ id }) => id) })
      .andWhere('(learner.snils IS NOT NULL OR learner.personnel_number IS NOT NULL)')
      .getMany();
    const plan = planStaff(rows, visible, hidden, today);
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

  /** Access is read when the job runs, not when it was started. */
  private async actorOf({ user_id }: StaffJob): Promise<Actor> {
    const actor = await this.accounts.actorFor(user_id);
    if (!actor || !hasRole(actor, STAFF_AND_CLIENT)) throw forbidden();
    return actor;
  }
}
