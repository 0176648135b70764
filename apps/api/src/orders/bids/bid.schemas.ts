import { CompanyName, distinctNames } from '#people';
import { field, filter, orderByField, PageQuery, view } from '#platform';
import { z } from 'zod';
import { BasketLineView, BriefingLineView, MAX_PLACES_PER_LINE } from '../basket/basket.schemas';
import { InvoiceView } from '../invoices/invoice.schemas';
import { BID_EVENT_KINDS } from './bid-event-kinds';
import { BID_KINDS, BID_STATUSES, DELIVERY_METHODS, PAYMENT_STATUSES } from './bid.entity';

export const NewBid = z
  .object({
    company_id: field.id('Компания'),
    course_ids: z.array(field.id('Курс')).max(200).default([]),
    free: field
      .flag('Бесплатное обучение')
      .optional()
      .describe('In-house training, for a company that has free education'),
  })
  .meta({ id: 'NewBid' });
export type NewBid = z.output<typeof NewBid>;

export const BidEdit = z
  .object({
    delivery: field.choice('Получение документов', DELIVERY_METHODS).optional(),
    postal_address: field.optional(field.text('Почтовый адрес', 500)),
    comment: field.optional(field.paragraphs('Комментарий', 2000)),
  })
  .meta({ id: 'BidEdit' });
export type BidEdit = z.output<typeof BidEdit>;

export const BidTags = z
  .object({ tags: z.array(field.text('Метка', 50)).max(20).overwrite(distinctNames).meta({ title: 'Метки' }) })
  .meta({ id: 'BidTags' });
export type BidTags = z.output<typeof BidTags>;

export const CountOfPlaces = z
  .object({ course_id: field.id('Курс'), count_of_places: field.whole('Число мест', 0, MAX_PLACES_PER_LINE) })
  .meta({ id: 'CountOfPlaces' });
export type CountOfPlaces = z.output<typeof CountOfPlaces>;

export const BidRepeat = z
  .object({ with_learners: field.flag('С теми же слушателями').optional().describe('True by default') })
  .meta({ id: 'BidRepeat' });
export type BidRepeat = z.output<typeof BidRepeat>;

export const TagsQuery = PageQuery.extend({ search: filter.text() });
export type TagsQuery = z.output<typeof TagsQuery>;

export const MonthCountQuery = z.object({ company_id: filter.id() });
export type MonthCountQuery = z.output<typeof MonthCountQuery>;

export const MonthCount = z
  .object({
    count: z.int().describe('This month'),
    months: z.array(z.object({ month: z.string(), count: z.int() })).describe('The last twelve, as `YYYY-MM`'),
  })
  .meta({ id: 'MonthCount' });

export const BidsQuery = PageQuery.extend({
  company_id: filter.id(),
  course_id: filter.id(),
  manager_id: filter.id(),
  mentor_id: filter.id().describe('Bids of this mentor and their team'),
  tag: filter.text().describe('Staff only'),
  created_from: field.date('Создана с').optional(),
  created_to: field.date('Создана по').optional(),
  has_vacant_places: filter.flag().describe('Only those checked out with places that await names'),
  search: filter.text(),
  status: z.enum(BID_STATUSES).optional(),
  payment_status: z.enum(PAYMENT_STATUSES).optional(),
  order_by: orderByField(['id', 'total']),
});
export type BidsQuery = z.output<typeof BidsQuery>;

export const BidFilters = BidsQuery.omit({ page: true, per_page: true });
export type BidFilters = z.output<typeof BidFilters>;

const BidHead = z.object({
  id: z.int(),
  company_id: z.int(),
  status: z.enum(BID_STATUSES),
  payment_status: z.enum(PAYMENT_STATUSES),
  total: view.maybeInt.describe('Null where prices are hidden from the caller, until the manager prices the bid'),
  created_at: view.instant,
  tags: z.array(z.string()).describe("The centre's own notes; empty for a client"),
});

export const BidSummary = BidHead.extend({
  kind: z.enum(BID_KINDS),
  company_name: z.string(),
  course_names: z.array(z.string()),
  learners_count: z.int(),
  vacant_places: z.int(),
}).meta({ id: 'BidSummary' });
export type BidSummary = z.input<typeof BidSummary>;

export const BidView = BidHead.extend({
  company: CompanyName,
  payer: CompanyName,
  kind: z.enum(BID_KINDS),
  free_education: z.boolean(),
  on_credit: z.boolean(),
  paid_amount: view.maybeInt.describe('Null, like `order`, for a caller who sees a part of the bid'),
  delivery: z.enum(DELIVERY_METHODS),
  postal_address: view.maybeText,
  comment: view.maybeText,
  is_shared: z
    .boolean()
    .describe('It also holds people of other departments, so the caller sees a part and cannot change it'),
  basket: z.object({ courses: z.array(BasketLineView), briefings: z.array(BriefingLineView) }),
  order: InvoiceView.nullable(),
  history: z.array(
    z.object({
      kind: z.enum(BID_EVENT_KINDS),
      title: z.string(),
      detail: view.maybeText,
      created_at: view.instant,
      user: z.object({ name: z.string() }),
    }),
  ),
}).meta({ id: 'Bid' });
