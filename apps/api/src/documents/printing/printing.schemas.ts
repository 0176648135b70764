import { field, filter, printable, view } from '#platform';
import { z } from 'zod';
import { Sheet } from '../papers/sheet';

/** `certificate` is whichever award the course gives, and `protocol` is an extract where the whole names others. */
export const PrintKind = z
  .enum(['certificate', 'qualification', 'diploma', 'worker', 'statement', 'protocol', 'extract', 'all'])
  .meta({ title: 'Вид документа' });
export type PrintKind = z.output<typeof PrintKind>;

export const PrintQuery = z.object({
  learner_id: filter.id(),
  page: z.coerce.number().int().min(1).max(1000).default(1).meta({ title: 'Страница' }),
  token: printable()
    .max(1000)
    .optional()
    .describe('From a link made by `POST /print-links`; otherwise a session is needed'),
});
export type PrintQuery = z.output<typeof PrintQuery>;

export const PrintTarget = z
  .object({
    bid_id: field.id('Заявка'),
    course_id: field.id('Курс'),
    learner_id: field.id('Слушатель').optional(),
    doc: PrintKind,
  })
  .meta({ id: 'PrintTarget' });
export type PrintTarget = z.output<typeof PrintTarget>;

export const PrintLink = z.object({ url: z.string(), expires_at: view.instant }).meta({ id: 'PrintLink' });

export const Printout = z
  .object({
    course_name: z.string(),
    sheets: z.array(
      Sheet.extend({ qr: view.maybeText.describe('The QR code as a data URL') }).meta({ id: 'PrintedSheet' }),
    ),
    pictures: z.record(z.string(), z.string()).describe('Data URLs by the ids that the sheets give'),
    total: z.int().describe('Of documents; a diploma is two sheets'),
    page: z.int(),
    per_page: z.int(),
  })
  .meta({ id: 'Printout' });

export const BundleWish = z
  .object({
    format: field.choice('Формат', ['pdf', 'zip']).default('pdf'),
    shared: field
      .flag('Протоколы и приказы')
      .optional()
      .describe('True for protocols, extracts and orders only; false for the rest'),
  })
  .meta({ id: 'BundleWish' });
export type BundleWish = z.output<typeof BundleWish>;
