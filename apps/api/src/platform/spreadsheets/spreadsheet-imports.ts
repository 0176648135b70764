import { Injectable } from '@nestjs/common';
import { AsyncResource } from 'node:async_hooks';
import { isDeepStrictEqual } from 'node:util';
import type { Actor } from '../access/actor';
import { Database } from '../database/database';
import { AppError, found, notFound } from '../errors/app-error';
import type { Download } from '../files/download';
import { JobFiles } from '../jobs/job-files';
import type { JobKind, JobOutcome, JobRun } from '../jobs/job-kinds';
import { Job } from '../jobs/job.entity';
import { Jobs } from '../jobs/jobs';
import { ImportResult, type ImportOptions, type RowError, type TableLayout } from './import.schemas';
import { readTable, UnmappedTable, type Table } from './read-table';
import type { TableDescription } from './table-description';
import { writeSpreadsheet } from './write-spreadsheet';

export interface ImportPlan {
  result: ImportResult;
  /** What the user is shown beside the counts. It may name people, so it is kept only as long as a job's files. */
  details: object;
  /** Shown with the reader's own. */
  warnings?: string[];
  write(): Promise<void>;
}

/** Kept in the job's result, which a screen polls. */
const MAX_ERRORS = 50_000;

function summary(
  { created, updated, unchanged, errors }: ImportResult,
  options: ImportOptions,
  isWritten: boolean,
): string {
  const refused = new Set(errors.map(({ row }) => row)).size;
  const counts = `Новых: ${created}, изменённых: ${updated}, без изменений: ${unchanged}, строк с ошибками: ${refused}.`;
  if (isWritten) return `Файл загружен. ${counts}`;
  return options.dry_run ? `Файл проверен. ${counts}` : `Ничего не записано. Строк с ошибками: ${refused}.`;
}

/** The course of every spreadsheet import. An importer brings only its table's description and a plan. */
@Injectable()
export class SpreadsheetImports {
  constructor(
    private readonly db: Database,
    private readonly jobs: Jobs,
    private readonly files: JobFiles,
  ) {}

  start<Payload extends ImportOptions>(actor: Actor, kind: JobKind<Payload>, payload: NoInfer<Payload>, body: Buffer) {
    return this.db.transaction(async () => {
      const started = await this.jobs.start(actor, kind, payload);
      await this.files.put(started.job_id, 'upload', { name: 'upload', type: 'application/octet-stream', body });
      return started;
    });
  }

  /** For the job's handler. `plan` runs in the transaction that writes, and the upload is erased in it too. */
  async run<Key extends string>(
    run: JobRun,
    options: ImportOptions,
    description: TableDescription<Key>,
    plan: (table: Table<Key>) => Promise<ImportPlan>,
  ): Promise<JobOutcome> {
    const job = await this.db.repo(Job).findOneByOrFail({ id: run.id });
    // An earlier try committed, and died before it could say so.
    if (job.result) return {};
    try {
      const upload = found(
        await this.files.find(run.id, 'upload'),
        'Файл ждал обработки слишком долго. Загрузите его снова.',
      );
      await run.progress(5, 100);
      const table = await readTable(upload.body, description, options.mapping);
      await run.progress(30, 100);
      // Bound outside the transaction, where nobody would see the progress until the commit.
      const reportPlanned = AsyncResource.bind(() => run.progress(55, 100));
      return await this.db.transaction(async () => {
        const planned = await plan(table);
        await reportPlanned();
        return this.carryOut(job, options, table.layout, planned);
      });
    } catch (error) {
      const layout = error instanceof UnmappedTable ? error.layout : null;
      if (error instanceof AppError) await this.files.putJson(run.id, 'preview', { layout });
      if (error instanceof AppError || run.isLastTry) await this.files.erase(run.id, 'upload');
      throw error;
    }
  }

  /** The layout and the importer's details, for whoever started the job about `subject`. Only the layout when columns are missing. */
  async preview<Payload extends object>(
    actor: Actor,
    jobId: number,
    kind: JobKind<Payload>,
    subject: Partial<NoInfer<Payload>>,
  ): Promise<unknown> {
    const job = await this.jobs.get(actor, jobId);
    const isAsked = job.kind === kind.name && isDeepStrictEqual(job.payload, { ...job.payload, ...subject });
    if (!isAsked) throw notFound('Задача не найдена.');
    return this.files.readJson(jobId, 'preview', 'Предпросмотр хранится один час. Загрузите файл снова.');
  }

  async errorsFile(actor: Actor, jobId: number): Promise<Download> {
    const { result } = await this.jobs.get(actor, jobId);
    const { errors } = found(ImportResult.safeParse(result).data, 'У этой задачи нет списка ошибок.');
    return writeSpreadsheet<RowError>(
      'Ошибки в файле',
      [
        { title: 'Строка', width: 9, value: ({ row }) => row },
        { title: 'Столбец', width: 9, value: ({ column_letter }) => column_letter },
        { title: 'Заголовок', width: 28, value: ({ column }) => column },
        { title: 'Ошибка', width: 90, value: ({ message }) => message },
      ],
      errors,
    );
  }

  private async carryOut(job: Job, options: ImportOptions, layout: TableLayout, plan: ImportPlan): Promise<JobOutcome> {
    const errors = plan.result.errors.toSorted((a, b) => a.row - b.row);
    const isWritten = !options.dry_run && (errors.length === 0 || options.skip_invalid === true);
    if (isWritten) await plan.write();
    const counts = isWritten || options.dry_run ? plan.result : { ...plan.result, created: 0, updated: 0 };
    const outcome = {
      message: summary({ ...counts, errors }, options, isWritten),
      result: { ...counts, errors: errors.slice(0, MAX_ERRORS) },
    };
    const warnings = [...layout.warnings, ...(plan.warnings ?? [])];
    await this.files.putJson(job.id, 'preview', { layout: { ...layout, warnings }, ...plan.details });
    await this.files.erase(job.id, 'upload');
    await this.db.update(job, outcome);
    return outcome;
  }
}
