import { Course } from '#catalog';
import { Company, StaffPlanner } from '#people';
import {
  groupBy,
  Audit,
  CENTRE_ISSUER,
  Database,
  formatNumber,
  SettingsService,
  UnmappedTable,
  type Actor,
  type ImportPlan,
  type Table,
} from '#platform';
import { yearOf, type IsoDate } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import { PERSONAL_KINDS } from '../issued/document-kinds';
import { DocumentWriter } from '../issued/document-writer';
import { IssuedDocument } from '../issued/issued-document.entity';
import { Snapshots } from '../issuing/snapshots';
import { DocumentNumbers } from '../paper-settings/document-numbers';
import { amendsDetails, entryOf, factsOf, identityOf, withHolder, type Entry } from './imported-document';
import { MOST_SHOWN, type RegisterOptions } from './moving-in.schemas';
import { Employers, holdersOf, Programmes } from './register-matching';
import { readRegisterRows, type RegisterRow } from './register-rows';
import { NEEDED_COLUMNS, REGISTER_TABLE, type RegisterKey } from './register-table';
import { highestOf } from './serial-numbers';

const isSound = ({ reader }: RegisterRow) => reader.errors.length === 0;

function requireColumns({ layout }: Table<RegisterKey>): void {
  const missing = NEEDED_COLUMNS.filter((keys) => !layout.columns.some(({ key }) => keys.some((each) => each === key)));
  const titles = missing.flatMap((keys) => keys.slice(0, 1)).map((key) => `«${REGISTER_TABLE.columns[key].title}»`);
  if (titles.length === 0) return;
  const message = `Не найден столбец ${titles.join(' и ')}. Проверьте заголовки или укажите столбцы вручную.`;
  throw new UnmappedTable('columns_missing', message, layout);
}

/** What a centre's old register adds to the issued documents, the employees and the counters. */
@Injectable()
export class RegisterImport {
  constructor(
    private readonly db: Database,
    private readonly staff: StaffPlanner,
    private readonly snapshots: Snapshots,
    private readonly writer: DocumentWriter,
    private readonly numbers: DocumentNumbers,
    private readonly settings: SettingsService,
    private readonly audit: Audit,
  ) {}

  async plan(actor: Actor, table: Table<RegisterKey>, { courses = [] }: RegisterOptions): Promise<ImportPlan> {
    requireColumns(table);
    const today = await this.settings.today();
    const centre = await this.snapshots.trainer({ trainer_company_id: null, branch_id: null });
    // Today's head, stamp and licence were not on a paper of years ago.
    const trainer = { ...centre, credentials: [], head: undefined, stamp_file_id: null, signature_file_id: null };
    const employers = new Employers(await this.db.repo(Company).find());
    const chosen = new Map(courses.map(({ programme, course_id }) => [programme, course_id]));
    const programmes = new Programmes(await this.db.repo(Course).find(), chosen);

    const rows = readRegisterRows(table, today);
    const read = rows.filter(isSound).map((row) => entryOf(row, employers.of(row), programmes, trainer));
    const fresh = await this.dropKnown(read.filter(({ row }) => isSound(row)));
    const unchanged = rows.filter(isSound).length - fresh.length;
    const { hire, new_learners_count } = await this.planHolders(actor, fresh);
    const entries = fresh.filter(({ row }) => isSound(row));
    const counters = await this.countersAfter(entries, today);
    return {
      result: { created: entries.length, updated: 0, unchanged, errors: rows.flatMap(({ reader }) => reader.errors) },
      details: {
        register: {
          ...summaryOf(entries),
          new_learners_count,
          counters: counters.map(({ series, highest, last }) => ({
            kind: series.kind,
            last_imported: highest?.number ?? null,
            next_number: formatNumber(series.pattern, last + 1, yearOf(today)),
          })),
        },
      },
      write: async () => {
        const learnerIds = await hire();
        const documents = await this.writer.addMany(
          entries.map(({ row, document }) => withHolder(document, learnerIds.get(row))),
        );
        await this.audit.recordEach(actor, 'imported', IssuedDocument, documents);
        for (const { series, last } of counters) await this.numbers.raiseLast(series, yearOf(today), last);
      },
    };
  }

  /** The same file may come twice. An issued document never changes, so a row that disagrees with its record is refused. */
  private async dropKnown(entries: Entry[]): Promise<Entry[]> {
    const numbers = [...new Set(entries.map(({ document }) => document.number))];
    const stored = await this.db
      .repo(IssuedDocument)
      .findBy({ issuer: CENTRE_ISSUER, kind: Any([...PERSONAL_KINDS]), number: Any(numbers) });
    const byIdentity = groupBy(stored, identityOf);
    const seen = new Map<string, Entry>();
    return entries.filter((entry) => {
      const { row, document } = entry;
      const identity = identityOf(document);
      const [earlier, records = []] = [seen.get(identity), byIdentity.get(identity)];
      const refuse = (message: string) => row.reader.refuse(['number', 'document_number', 'protocol_number'], message);
      if (earlier) {
        if (factsOf(earlier.document) !== factsOf(document))
          refuse(`Этот документ уже есть в строке ${earlier.row.reader.row} с другими данными.`);
        return false;
      }
      seen.set(identity, entry);
      const isSame = (record: IssuedDocument) => {
        if (record.annulled_at && amendsDetails(row, record)) return false;
        // A blank term contradicts no valid record, whatever the usual term has since become.
        const { expires_on } = row.expires_on === undefined && !record.annulled_at ? record : document;
        return factsOf(record) === factsOf({ ...document, expires_on });
      };
      if (records.some((record) => !record.imported || isSame(record))) return false;
      if (records.every(({ annulled_at }) => annulled_at)) return true;
      refuse(
        'Этот документ уже загружен с другими данными. Чтобы заменить запись, аннулируйте её в журнале документов.',
      );
      return false;
    });
  }

  /** Cards that exist are left as they are: an old register knows less than they do. */
  private async planHolders(actor: Actor, entries: Entry[]) {
    const learnerIds = new Map<RegisterRow, number | undefined>();
    const writes: (() => Promise<void>)[] = [];
    let new_learners_count = 0;
    const byCompany = groupBy(
      entries.toSorted((a, b) => (a.company?.id ?? 0) - (b.company?.id ?? 0)),
      ({ company }) => company,
    );
    for (const [company, own] of byCompany) {
      if (!company) continue;
      const holders = new Map(holdersOf(own.map(({ row }) => row)).map((each) => [each.rows[0].reader.row, each]));
      const people = [...holders].map(([row, { values }]) => ({ row, values, faults: [] }));
      const { created, cards, faults } = await this.staff.plan(actor, company, people);
      for (const { row, field, message } of faults) {
        const keys: RegisterKey[] = field === 'snils' || field === 'birth_date' ? [field] : ['last_name', 'full_name'];
        for (const { reader } of holders.get(row)?.rows ?? []) reader.refuse(keys, message);
      }
      new_learners_count += created.length;
      writes.push(async () => {
        const hired = await this.staff.write(actor, company, { created, updated: [], unchanged: cards.size });
        for (const [first, { rows }] of holders)
          for (const row of rows) learnerIds.set(row, hired.get(first) ?? cards.get(first)?.id);
      });
    }
    const hire = async () => {
      for (const write of writes) await write();
      return learnerIds;
    };
    return { hire, new_learners_count };
  }

  private async countersAfter(entries: Entry[], today: IsoDate) {
    const used = entries.flatMap(({ row: { number, protocol_number, issued_on, checked_on }, document: { kind } }) => [
      ...(number ? [{ kind, number, date: issued_on }] : []),
      ...(protocol_number ? [{ kind: 'protocol' as const, number: protocol_number, date: checked_on }] : []),
    ]);
    const counters = [];
    for (const [kind, numbers] of groupBy(used, (each) => each.kind)) {
      const series = await this.numbers.seriesOf(CENTRE_ISSUER, kind);
      const highest = highestOf(numbers, series.pattern, yearOf(today));
      const last = Math.max(highest?.serial ?? 0, await this.numbers.lastOf(series, yearOf(today)));
      counters.push({ series, highest, last });
    }
    return counters;
  }
}

function summaryOf(entries: Entry[]) {
  const programmes = [...groupBy(entries, ({ programme }) => programme)].map(([programme, own]) => ({
    programme,
    documents_count: own.length,
    course_id: own[0]?.course?.id ?? null,
    course_name: own[0]?.course?.name ?? null,
  }));
  const byNumber = groupBy(
    entries.filter(({ row }) => row.number),
    ({ document: { kind, number, issued_on } }) => `${kind} ${yearOf(issued_on)} ${number}`,
  );
  return {
    programmes: programmes.sort((a, b) => b.documents_count - a.documents_count).slice(0, MOST_SHOWN),
    without_company_count: entries.filter(({ company }) => !company).length,
    repeated_numbers: [...byNumber.values()]
      .filter((same) => new Set(same.map(({ row }) => row.holder.last_name)).size > 1)
      .flatMap(([first]) => first?.document.number ?? [])
      .slice(0, MOST_SHOWN),
  };
}
