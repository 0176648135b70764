import { byLearner, Company, JobActors, Scope } from '#people';
import {
  Audit,
  Bulk,
  Database,
  Handles,
  JobKind,
  SettingsService,
  SpreadsheetImports,
  writeTemplate,
  type Actor,
  type ImportOptions,
  type ImportPlan,
  type JobRun,
  type RowError,
  type Table,
} from '#platform';
import { fullName, isExamination, REQUIREMENT_KIND_LABELS, REQUIREMENT_KINDS } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { SHORT_PROGRAM_TITLES } from '../../requirements/subject-titles';
import { Education } from '../education.entity';
import { EducationPreview } from '../education.schemas';
import { EducationsService } from '../educations.service';
import { mayChange, RecordAccess, UNFIT_IS_CLOSED } from '../record-access';
import { eventKey, RecordFault, recordOf, recordTitle, type RecordValues, type Subjects } from '../record-rules';
import { cellScreen, columnOf, fieldsOf } from './history-rows';
import { CellFault, HISTORY_TABLE, type HistoryCells, type HistoryKey } from './history-table';
import { PersonFinder } from './person-finder';
import { SubjectReader } from './subject-reader';

const IMPORT_HISTORY = new JobKind<{ user_id: number; company_id: number } & ImportOptions>('import-educations');
const WORDINGS_SHOWN = 300;
const DETAILS = ['expires_on', 'number', 'provider', 'electrical_group'] as const;

type Draft = RecordValues & { learner_id: number; company_id: number };
type Details = Partial<Pick<RecordValues, (typeof DETAILS)[number]>>;

/** What a row would change in a record of the same event. A blank cell changes nothing. */
function changesTo(record: RecordValues, draft: Draft, cells: HistoryCells): Details {
  const isGiven = (name: keyof Details) => (name === 'expires_on' ? Boolean(cells.expires_on) : draft[name] !== null);
  const changed = DETAILS.filter((name) => isGiven(name) && draft[name] !== record[name]);
  return Object.fromEntries(changed.map((name) => [name, draft[name]]));
}

function understoodAs(draft: Draft, { courses, own_kinds }: Subjects): string | null {
  const reference =
    courses.find(({ id }) => id === draft.course_id) ?? own_kinds.find(({ id }) => id === draft.own_kind_id);
  return draft.name ? null : recordTitle({ ...draft, electrical_group: null }, reference?.name);
}

/** Loads a company's history of outside training and other dated records, one record to a row. */
@Injectable()
export class HistoryImport {
  constructor(
    private readonly db: Database,
    private readonly bulk: Bulk,
    private readonly scope: Scope,
    private readonly audit: Audit,
    private readonly actors: JobActors,
    private readonly imports: SpreadsheetImports,
    private readonly settings: SettingsService,
    private readonly access: RecordAccess,
    private readonly educations: EducationsService,
  ) {}

  async start(actor: Actor, company_id: number, file: Buffer, options: ImportOptions) {
    await this.scope.get(actor, Company, company_id);
    return this.imports.start(actor, IMPORT_HISTORY, { ...options, company_id, user_id: actor.user_id }, file);
  }

  async preview(actor: Actor, company_id: number, jobId: number) {
    await this.scope.get(actor, Company, company_id);
    return EducationPreview.parse(await this.imports.preview(actor, jobId, IMPORT_HISTORY, { company_id }));
  }

  async template(actor: Actor, company_id: number) {
    await this.scope.get(actor, Company, company_id);
    const people = await byLearner(
      this.access.people(actor).andWhere({ company_id, dismissed_on: IsNull() }),
    ).getMany();
    const kinds = REQUIREMENT_KINDS.flatMap((kind) =>
      kind === 'training' || kind === 'own' ? [] : REQUIREMENT_KIND_LABELS[kind],
    );
    const ownKinds = (await this.access.subjectsOf(company_id)).own_kinds.map(({ name }) => name);
    const column = (key: HistoryKey, width: number, choices?: string[]) => ({
      title: HISTORY_TABLE.columns[key].title,
      width,
      choices,
    });
    return writeTemplate('История обучения', [
      column('full_name', 36, [...new Set(people.map(fullName))]),
      column('snils', 16),
      column('subject', 36, [...SHORT_PROGRAM_TITLES.values(), ...kinds, ...ownKinds]),
      column('held_on', 12),
      column('expires_on', 14),
      column('status', 16, ['Сдал', 'Не сдал', 'Годен', 'Не годен', 'Запланировано']),
      column('number', 18),
      column('provider', 30),
      column('electrical_group', 30),
    ]);
  }

  @Handles(IMPORT_HISTORY)
  run(job: typeof IMPORT_HISTORY.payload, run: JobRun) {
    return this.imports.run(run, job, HISTORY_TABLE, async (table) =>
      this.plan(await this.actors.ofJob(job), job.company_id, table),
    );
  }

  private async plan(actor: Actor, company_id: number, table: Table<HistoryKey>): Promise<ImportPlan> {
    await this.scope.get(actor, Company, company_id);
    await this.access.takeTurn([company_id]);
    const subjects = await this.access.subjectsOf(company_id);
    const readRow = await this.rowReader(actor, company_id, subjects, table);
    const stored = new Map(
      (await this.db.repo(Education).findBy({ company_id })).map((each) => [eventKey(each), each]),
    );
    const met = new Map<string, { row: number; draft: Draft }>();
    const wordings = new Map<string, { text: string; title: string | null; rows: number }>();
    const created: Draft[] = [];
    const updated: (Details & { id: number })[] = [];
    const errors: RowError[] = [];
    for (const { row, cells } of table.records) {
      const draft = readRow(cells);
      if (draft instanceof CellFault) {
        errors.push(table.errorAt(row, draft.keys, draft.message));
        continue;
      }
      const title = understoodAs(draft, subjects);
      const text = (isExamination(draft.kind) ? title : (cells.subject ?? cells.kind)) ?? '';
      wordings.set(text, { text, title, rows: (wordings.get(text)?.rows ?? 0) + 1 });

      const key = eventKey(draft);
      const [earlier, record] = [met.get(key), stored.get(key)];
      const changes = changesTo(earlier?.draft ?? record ?? draft, draft, cells);
      const [changed] = Object.keys(changes);
      if (earlier) {
        if (changed)
          errors.push(
            table.errorAt(row, columnOf(changed), `Та же запись есть в строке ${earlier.row}, но с другими данными.`),
          );
        continue;
      }
      met.set(key, { row, draft });
      if (!record) created.push(draft);
      else if (changed && !mayChange(actor, record))
        errors.push(table.errorAt(row, columnOf(changed), UNFIT_IS_CLOSED));
      else if (changed) updated.push({ ...changes, id: record.id });
    }
    const unchanged = table.records.length - created.length - updated.length - errors.length;
    const unknownFirst = [...wordings.values()].sort((a, b) => Number(a.title !== null) - Number(b.title !== null));
    return {
      result: { created: created.length, updated: updated.length, unchanged, errors },
      details: { subjects: unknownFirst.slice(0, WORDINGS_SHOWN) },
      write: async () => {
        await this.educations.insert(actor, created);
        await this.bulk.update(Education, updated);
        const entries = updated.map(({ id, ...changes }) => ({ id, details: { fields: Object.keys(changes) } }));
        await this.audit.recordEach(actor, 'updated', Education, entries);
      },
    };
  }

  private async rowReader(actor: Actor, company_id: number, subjects: Subjects, table: Table<HistoryKey>) {
    const today = await this.settings.today();
    const people = new PersonFinder(await this.access.people(actor).andWhere({ company_id }).getMany(), today);
    const reader = new SubjectReader(subjects);
    const screen = cellScreen(table.records);
    return (written: HistoryCells): Draft | CellFault => {
      const cells = screen(written);
      if (cells instanceof CellFault) return cells;
      const learner = people.find(cells);
      if (learner instanceof CellFault) return learner;
      const subject = reader.read(cells);
      if (subject instanceof CellFault) return subject;
      const fields = fieldsOf(cells, subject, today);
      if (fields instanceof CellFault) return fields;
      const values = recordOf(fields, subjects, today);
      if (values instanceof RecordFault) return new CellFault(columnOf(values.field), values.message);
      return { ...values, learner_id: learner.id, company_id };
    };
  }
}
