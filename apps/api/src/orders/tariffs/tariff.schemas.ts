import { field, filter, pageOf, PageQuery, view } from '#platform';
import { z } from 'zod';
import { TARIFF_DOCUMENTS, TARIFF_ENTRY_KINDS } from './tariff.entity';

const MAX_TARIFF_PLACES = 100_000;

const diplomas = field.whole('Дипломы', 0, MAX_TARIFF_PLACES);
const certificates = field.whole('Удостоверения', 0, MAX_TARIFF_PLACES);

const Counts = z.object({ count_of_diplomas: diplomas.default(0), count_of_certificates: certificates.default(0) });
export type TariffCounts = z.output<typeof Counts>;

const isNotEmpty = (counts: TariffCounts) => counts.count_of_diplomas + counts.count_of_certificates > 0;
const EMPTY = { path: ['count_of_certificates'], error: 'Укажите число удостоверений или дипломов' };

const prices = {
  diploma_price: field.optional(field.kopecks('Цена диплома')),
  certificate_price: field.optional(field.kopecks('Цена удостоверения')),
};

export const TariffRequest = Counts.extend({
  company_id: field.id('Компания').optional().describe("The caller's own company by default"),
  comment: field.optional(field.paragraphs('Комментарий', 2000)),
})
  .refine(isNotEmpty, EMPTY)
  .meta({ id: 'TariffRequest' });
export type TariffRequest = z.output<typeof TariffRequest>;

export const NewTariff = Counts.extend({ company_id: field.id('Компания'), ...prices })
  .refine(isNotEmpty, EMPTY)
  .meta({ id: 'NewTariff' });
export type NewTariff = z.output<typeof NewTariff>;

export const TariffApproval = z
  .object({
    count_of_diplomas: diplomas.optional().describe('As requested by default'),
    count_of_certificates: certificates.optional().describe('As requested by default'),
    ...prices,
  })
  .meta({ id: 'TariffApproval' });
export type TariffApproval = z.output<typeof TariffApproval>;

export const TariffRefusal = z
  .object({ reason: field.optional(field.text('Причина', 300)) })
  .meta({ id: 'TariffRefusal' });
export type TariffRefusal = z.output<typeof TariffRefusal>;

export const TariffCancellation = Counts.refine(isNotEmpty, EMPTY).meta({ id: 'TariffCancellation' });

export const TariffDraw = z
  .object({ course_ids: z.array(field.id('Курс')).min(1).max(200).meta({ title: 'Курсы' }) })
  .meta({ id: 'TariffDraw' });
export type TariffDraw = z.output<typeof TariffDraw>;

const TARIFF_STATUSES = ['requested', 'declined', 'invoiced', 'active', 'cancelled'] as const;

export const TariffsQuery = PageQuery.extend({
  search: filter.text(),
  company_id: filter.id(),
  status: z.enum(TARIFF_STATUSES).optional(),
});
export type TariffsQuery = z.output<typeof TariffsQuery>;

export const TariffView = z
  .object({
    id: z.int(),
    company_id: z.int(),
    company_name: z.string(),
    status: z.enum(TARIFF_STATUSES),
    count_of_diplomas: z.int(),
    count_of_certificates: z.int(),
    diploma_price: view.maybeInt,
    certificate_price: view.maybeInt,
    bid_id: view.maybeInt.describe('The bid that carries its invoice and payments'),
    total: view.maybeInt,
    comment: view.maybeText,
    decline_reason: view.maybeText,
    created_at: view.instant,
  })
  .meta({ id: 'Tariff' });
export type TariffView = z.input<typeof TariffView>;

export const TariffBalanceView = z.object({ diplomas: z.int(), certificates: z.int() }).meta({ id: 'TariffBalance' });

const TariffEntryView = z
  .object({
    id: z.int(),
    created_at: view.instant,
    kind: z.enum(TARIFF_ENTRY_KINDS),
    document: z.enum(TARIFF_DOCUMENTS),
    amount: z.int(),
    balance: z.int(),
    bid_id: view.maybeInt,
    course: z.object({ name: z.string() }).nullish(),
  })
  .meta({ id: 'TariffEntry' });

export const TariffEntriesPage = pageOf(TariffEntryView).extend({ balance: TariffBalanceView });
