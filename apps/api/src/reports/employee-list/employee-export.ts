import { Company, EXPORT_COLUMNS, JobActors, Scope, type StaffJob } from '#people';
import {
  Audit,
  Database,
  Handles,
  JobFiles,
  JobKind,
  Jobs,
  writeSpreadsheet,
  type Actor,
  type JobRun,
} from '#platform';
import { Injectable } from '@nestjs/common';
import { EmployeeFilters, EmployeeList } from './employee-list';

const EXPORT_STAFF = new JobKind<StaffJob>('export-staff');

@Injectable()
export class EmployeeExport {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly list: EmployeeList,
    private readonly actors: JobActors,
    private readonly jobs: Jobs,
    private readonly files: JobFiles,
    private readonly audit: Audit,
  ) {}

  start(actor: Actor, company_id: number, filters: EmployeeFilters) {
    return this.db.transaction(async () => {
      await this.audit.record(actor, 'exported_staff', await this.scope.get(actor, Company, company_id));
      const started = await this.jobs.start(actor, EXPORT_STAFF, { company_id, user_id: actor.user_id });
      // Not in the payload, which is kept for long: a search may hold a name or a СНИЛС.
      await this.files.putJson(started.job_id, 'upload', filters);
      return started;
    });
  }

  @Handles(EXPORT_STAFF)
  async run(job: StaffJob, run: JobRun) {
    const actor = await this.actors.ofJob(job);
    const { id, name } = await this.scope.get(actor, Company, job.company_id);
    const filters = await this.files.readJson(run.id, 'upload', 'Выгрузка ждала слишком долго. Повторите её.');
    const staff = await (await this.list.matching(actor, id, EmployeeFilters.parse(filters))).getMany();
    await run.progress(1, 3);
    return this.files.offer(run.id, await writeSpreadsheet(`Сотрудники, ${name}`, EXPORT_COLUMNS, staff, 'Сотрудники'));
  }
}
