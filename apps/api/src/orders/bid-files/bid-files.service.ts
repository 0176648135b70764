import { Company, JobActors, readStaffRows, Scope, STAFF_TABLE } from '#people';
import {
  forbidden,
  groupBy,
  Handles,
  invalid,
  JobKind,
  SettingsService,
  SpreadsheetImports,
  withoutBlanks,
  type Actor,
  type ImportPlan,
  type JobRun,
  type RowError,
  type Table,
  type TableRecord,
} from '#platform';
import { can } from '@dopusk/roles';
import { foldText } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import { statusAfter } from '../bids/bid-moves';
import { Bid } from '../bids/bid.entity';
import {
  BidFilePreview,
  MOST_PEOPLE_SHOWN,
  type BidFileDetails,
  type BidFileOptions,
  type FillOptions,
} from './bid-file.schemas';
import { BID_TABLE, COURSE_KEYS, MANY_COMPANIES_TABLE, type BidKey } from './bid-table';
import type { OrderRow } from './company-order';
import { CompanyOrderPlanner, type CompanyOrder } from './company-order-planner';
import { offerLabel } from './course-matching';
import { employerByInn, innAndKpp, sameEmployer } from './employers';
import { keptJobsWarnings } from './kept-jobs';
import { Offers } from './offers';
import { WantedCourses } from './wanted-courses';

type BidFileJob = BidFileOptions & { user_id: number; bid_id?: number };
type Cells = TableRecord<BidKey>['cells'];

const IMPORT_BID = new JobKind<BidFileJob>('import-bid');

const staffCells = (cells: Cells) =>
  Object.fromEntries(Object.entries(cells).filter(([key]) => key in STAFF_TABLE.columns));

/** A template's unused row holds only its course, and a form's only the department above it. */
const namesSomeone = ({ cells }: TableRecord<BidKey>) =>
  Object.keys(staffCells(cells)).some((key) => key !== 'department');

/** Such a row may carry on the one above it, so dropping it would lose a course. `prefilled` are a template's own. */
const coursesForNobody = (table: Table<BidKey>, prefilled: string[]): RowError[] =>
  table.records.flatMap((record) => {
    const isOwn = (text: string) => prefilled.some((label) => foldText(label) === foldText(text));
    const key = !namesSomeone(record) && COURSE_KEYS.find((each) => record.cells[each] && !isOwn(record.cells[each]));
    return key ? table.errorAt(record.row, key, 'Курс указан, а слушатель нет. Впишите ФИО или удалите строку.') : [];
  });

@Injectable()
export class BidFilesService {
  constructor(
    private readonly scope: Scope,
    private readonly actors: JobActors,
    private readonly imports: SpreadsheetImports,
    private readonly planner: CompanyOrderPlanner,
    private readonly offers: Offers,
    private readonly settings: SettingsService,
  ) {}

  /** With no company named, a client's file is for their own, and a staff member's for those of its ИНН column. */
  async startNew(actor: Actor, file: Buffer, options: BidFileOptions) {
    const isStaff = can(actor, 'manageBids');
    const named = options.for_company === false ? undefined : options.company_id;
    const company_id = named ?? (isStaff ? undefined : (options.company_id ?? actor.company_id));
    if (company_id) await this.scope.get(actor, Company, company_id);
    else if (!isStaff) throw invalid('company_id', 'company_missing', 'Выберите компанию.');
    const job = { ...options, company_id: company_id ?? undefined, user_id: actor.user_id };
    return this.imports.start(actor, IMPORT_BID, job, file);
  }

  async startFilling(actor: Actor, bid_id: number, file: Buffer, options: FillOptions) {
    const bid = await this.scope.get(actor, Bid, bid_id);
    statusAfter(bid, 'amend');
    return this.imports.start(
      actor,
      IMPORT_BID,
      { ...options, bid_id, company_id: bid.company_id, user_id: actor.user_id },
      file,
    );
  }

  async preview(actor: Actor, jobId: number) {
    return BidFilePreview.parse(await this.imports.preview(actor, jobId, IMPORT_BID, {}));
  }

  @Handles(IMPORT_BID)
  runImport(job: BidFileJob, run: JobRun) {
    return this.imports.run(run, job, job.company_id ? BID_TABLE : MANY_COMPANIES_TABLE, (table) =>
      this.plan(job, {
        ...table,
        records: table.records.map(({ row, cells }) => ({ row, cells: withoutBlanks(cells) })),
      }),
    );
  }

  private async plan(job: BidFileJob, table: Table<BidKey>): Promise<ImportPlan> {
    const actor = await this.actors.ofJob(job);
    const target = job.bid_id ? await this.scope.lock(actor, Bid, job.bid_id) : undefined;
    if (target) statusAfter(target, 'amend');
    const offers = await this.offers.for(target);
    const soleCourse = target?.status === 'registered' && offers.length === 1 ? offers[0]?.id : undefined;
    const wanted = new WantedCourses(offers, job.answers, soleCourse);
    const { byCompany, errors } = await this.readRows(actor, job, table, wanted);
    errors.push(...coursesForNobody(table, target ? offers.map(offerLabel) : []));

    const file = { actor, table, target, free: job.free, offers: new Map(offers.map((offer) => [offer.id, offer])) };
    const planned: CompanyOrder[] = [];
    for (const [company, rows] of [...byCompany].sort(([a], [b]) => a.id - b.id))
      planned.push(await this.planner.plan(file, company, rows));

    const orders = planned.filter(({ people }) => people.length > 0);
    const people = orders.flatMap((order) => order.people).sort((a, b) => a.row - b.row);
    const count = (card: string) => people.filter((person) => person.card === card).length;
    const result = {
      created: count('new'),
      updated: count('changed'),
      unchanged: count('same'),
      errors: [...planned.flatMap((order) => order.errors), ...errors],
      bid_ids: [] as (number | null)[],
    };
    const details: BidFileDetails = {
      bids: orders.map(({ bid }) => bid),
      questions: wanted.questions(),
      offers,
      people: people.slice(0, MOST_PEOPLE_SHOWN),
    };
    const write = async () => {
      for (const order of orders) await order.write();
      result.bid_ids = orders.map(({ bid }) => bid.bid_id);
    };
    return { result, details, warnings: keptJobsWarnings(orders.flatMap(({ keptRows }) => keptRows)), write };
  }

  private async readRows(actor: Actor, job: BidFileJob, table: Table<BidKey>, wanted: WantedCourses) {
    const records = table.records.filter(namesSomeone);
    if (records.length === 0) throw invalid('file', 'table_empty', 'В таблице нет ни одного слушателя.');
    const employerOf = await this.employers(actor, job, records);
    const staffRows = readStaffRows(
      records.map(({ row, cells }) => ({ row, cells: staffCells(cells) })),
      await this.settings.today(),
    );
    const byCompany = new Map<Company, OrderRow[]>();
    const errors: RowError[] = [];
    for (const [index, staffRow] of staffRows.entries()) {
      const record = records[index] ?? { row: staffRow.row, cells: {} };
      const { course_ids, faults } = wanted.of(record);
      const employer = employerOf(record.cells);
      if (employer instanceof Company) {
        const rows = byCompany.get(employer) ?? [];
        byCompany.set(employer, rows);
        rows.push({ ...staffRow, course_ids, isRefused: faults.length > 0 });
      } else faults.push(employer);
      errors.push(...faults.map(({ key, message }) => table.errorAt(record.row, key, message)));
    }
    return { byCompany, errors };
  }

  private async employers(actor: Actor, { company_id }: BidFileJob, records: TableRecord<BidKey>[]) {
    if (company_id) {
      const company = await this.scope.get(actor, Company, company_id);
      return (cells: Cells) => sameEmployer(company, cells);
    }
    if (!can(actor, 'manageBids')) throw forbidden();
    const inns = [...new Set(records.flatMap(({ cells }) => innAndKpp(cells).inn ?? []))];
    const companies = await this.scope
      .query(actor, Company, 'company')
      .andWhere({ inn: Any(inns) })
      .getMany();
    const byInn = groupBy(companies, ({ inn }) => inn);
    return (cells: Cells) => employerByInn(byInn, cells);
  }
}
