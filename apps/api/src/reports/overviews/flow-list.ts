import { Flow, HAS_LEFT, STANDINGS } from '#learning';
import { inNameOf } from '#people';
import {
  Database,
  field,
  filter,
  found,
  mapPage,
  PageQuery,
  paginateRows,
  searchBy,
  SettingsService,
  view,
  type HasWord,
} from '#platform';
import { digitsOf } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import type { SelectQueryBuilder } from 'typeorm';
import { z } from 'zod';
import { NEXT_STEPS, nextStep } from './next-step';

const BUCKETS = ['unpaid', 'without_date', 'in_progress', 'archived'] as const;
type Bucket = (typeof BUCKETS)[number];

export const FlowsQuery = PageQuery.extend({
  search: filter.text(),
  key: field
    .choice('Поле отбора', ['course_name', 'cipher', 'company_name', 'bid_id', 'learner_name'])
    .optional()
    .describe('The one field in which to look for `value`'),
  value: filter.text(),
  course_end_date: field.date('Окончание обучения').optional(),
});
export type FlowsQuery = z.output<typeof FlowsQuery>;

export const FlowCounter = z
  .object({ unpaid: z.int(), without_date: z.int(), in_progress: z.int(), archived: z.int() })
  .meta({ id: 'FlowCounter' });

export const FlowRow = z
  .object({
    id: z.int(),
    bucket: z.enum(BUCKETS),
    course_id: z.int(),
    course_name: z.string(),
    cipher: z.string(),
    start_date: view.date.nullable(),
    end_date: view.date.nullable(),
    company_names: z.array(z.string()),
    bid_ids: z.array(z.int()),
    learners_count: z.int().describe('Ordered places, whether enrolled yet or not'),
    passed_count: z.int(),
    failed_count: z.int(),
    studying_count: z.int().describe('Have no final result yet'),
    awaiting_practice_count: z.int(),
    backdate_requests_count: z.int(),
    next_step: z.enum(NEXT_STEPS),
    awaiting_documents_count: z.int().describe('Final results that no protocol has yet'),
  })
  .meta({ id: 'FlowRow' });
type FlowRow = z.input<typeof FlowRow>;

const IS_AWAITED = `NOT (${HAS_LEFT} AND grp.status IN ('scans', 'delivered'))`;

/** Conditions on an enrollment and its group. They are all counted in one pass over a flow's enrollments. */
const TALLIES = {
  passed_count: STANDINGS.passed,
  failed_count: STANDINGS.failed,
  studying_count: `${STANDINGS.studying} AND ${IS_AWAITED}`,
  awaiting_practice_count: `${STANDINGS.awaiting_practice} AND ${IS_AWAITED}`,
  awaiting_documents_count: `enrollment.status <> 'studying' AND (NOT enrollment.recorded OR grp.papers_pending)`,
};
type Tally = keyof typeof TALLIES;
type StoredFacts = Omit<FlowRow, 'next_step' | Tally> & { tallies: Pick<FlowRow, Tally> };

const ofFlow = (joins: string) => `FROM edu_groups grp ${joins} WHERE grp.flow_id = flow.id`;
const ENROLLMENTS = ofFlow('JOIN enrollments enrollment ON enrollment.edu_group_id = grp.id');
const TALLIED = Object.entries(TALLIES).map(([name, condition]) => `'${name}', count(*) FILTER (WHERE ${condition})`);
const PLACES = 'JOIN basket_lines line USING (bid_id, course_id) JOIN basket_places place ON place.line_id = line.id';

const COLUMNS: Record<keyof StoredFacts, string> = {
  id: 'flow.id',
  bucket: `CASE
    WHEN EXISTS (SELECT ${ofFlow('JOIN bids bid ON bid.id = grp.bid_id')} AND bid.payment_status <> 'paid' AND NOT bid.on_credit) THEN 'unpaid'
    WHEN flow.start_date IS NULL THEN 'without_date'
    WHEN NOT EXISTS (SELECT ${ofFlow('')} AND grp.status <> 'delivered') THEN 'archived'
    ELSE 'in_progress' END`,
  course_id: 'flow.course_id',
  course_name: 'course.name',
  cipher: 'course.cipher',
  start_date: 'flow.start_date',
  end_date: 'flow.end_date',
  company_names: `ARRAY(SELECT DISTINCT company.name ${ofFlow('JOIN companies company ON company.id = grp.company_id')} ORDER BY 1)`,
  bid_ids: `ARRAY(SELECT grp.bid_id ${ofFlow('')} ORDER BY 1)`,
  learners_count: `(SELECT count(*) ${ofFlow(PLACES)})`,
  tallies: `(SELECT json_build_object(${TALLIED.join(', ')}) ${ENROLLMENTS})`,
  backdate_requests_count: `(SELECT count(*) ${ofFlow('')} AND grp.backdates_request IS NOT NULL)`,
};

/** `IS TRUE` lets the planner choose: try each flow until its first match, or collect all matches once. */
const inGroup = (condition: string, joins = '') => `EXISTS (SELECT ${ofFlow(joins)} AND ${condition}) IS TRUE`;

const TEXTS = {
  course_name: (has: HasWord) => has(COLUMNS.course_name),
  cipher: (has: HasWord) => has(COLUMNS.cipher),
  company_name: (has: HasWord) => inGroup(`grp.company_id IN (SELECT id FROM companies WHERE ${has('name')})`),
  learner_name: (has: HasWord) =>
    inGroup(inNameOf('person', has), `${PLACES} JOIN learners person ON person.id = place.learner_id`),
};
const BID_NUMBER = (has: HasWord) => inGroup(has('grp.bid_id'));

const OF_BID = 'flow.id IN (SELECT flow_id FROM edu_groups WHERE bid_id = CAST(:bid_id AS bigint))';
/** More than any id has, and few enough for a bigint. */
const MAX_ID_DIGITS = 15;

const anyOf = (texts: ((has: HasWord) => string)[]) => (has: HasWord) => texts.map((text) => text(has)).join(' OR ');

/** A flow mixes companies, so only the admin reads flows. */
@Injectable()
export class FlowList {
  constructor(
    private readonly db: Database,
    private readonly settings: SettingsService,
  ) {}

  page(bucket: Bucket, { key, value, ...filters }: FlowsQuery) {
    // With `=` the planner would expect a flow or two, and would search each of the archive's hundreds apart.
    const others = BUCKETS.filter((other) => other !== bucket);
    const query = this.flows().andWhere(`${COLUMNS.bucket} <> ALL(:others)`, { others });
    if (filters.course_end_date) query.andWhere({ end_date: filters.course_end_date });
    searchBy(query, anyOf([TEXTS.course_name, TEXTS.cipher, TEXTS.company_name, BID_NUMBER]), filters.search);
    if (key !== 'bid_id') searchBy(query, key ? TEXTS[key] : anyOf(Object.values(TEXTS)), value);
    else if (value) query.andWhere(OF_BID, { bid_id: Number(digitsOf(value).slice(0, MAX_ID_DIGITS)) });
    return this.rows(query.orderBy('flow.end_date', bucket === 'archived' ? 'DESC' : 'ASC'), filters);
  }

  async one(id: number): Promise<FlowRow> {
    const { items } = await this.rows(this.flows().andWhere({ id }), { page: 1, per_page: 1 });
    return found(items[0], 'Поток не найден.');
  }

  async counter(): Promise<Record<Bucket, number>> {
    const rows = await this.db.sql<{ bucket: Bucket; count: number }>(
      `SELECT ${COLUMNS.bucket} AS bucket, count(*) FROM flows flow GROUP BY 1`,
    );
    const counts = { unpaid: 0, without_date: 0, in_progress: 0, archived: 0 };
    for (const { bucket, count } of rows) counts[bucket] = count;
    return counts;
  }

  private async rows(query: SelectQueryBuilder<Flow>, paging: PageQuery) {
    const today = await this.settings.today();
    const page = await paginateRows<StoredFacts>(query, COLUMNS, paging);
    return mapPage(page, ({ tallies, ...facts }) => {
      const flow = { ...facts, ...tallies };
      return { ...flow, next_step: nextStep(flow, today) };
    });
  }

  private flows() {
    return this.db.query(Flow, 'flow').innerJoin('flow.course', 'course');
  }
}
