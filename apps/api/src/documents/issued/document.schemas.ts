import { field, filter, pageQuery, view } from '#platform';
import { MAX_PAGE_SIZE } from '@dopusk/roles';
import { z } from 'zod';
import { DOCUMENT_KINDS } from './document-kinds';

export const DOCUMENT_STATUSES = ['valid', 'expired', 'annulled'] as const;

export const DocumentsQuery = pageQuery(MAX_PAGE_SIZE);
export const MyDocumentsQuery = DocumentsQuery.extend({ edu_group_id: filter.id() });
export type MyDocumentsQuery = z.output<typeof MyDocumentsQuery>;

const Facts = z.object({
  kind: z.enum(DOCUMENT_KINDS),
  number: z.string().describe('The registration number'),
  issued_on: view.date,
  expires_on: view.date.nullable(),
  status: z.enum(DOCUMENT_STATUSES),
  course_name: z.string(),
  blank_series: view.maybeText,
  blank_number: view.maybeText,
  instead_of: z
    .object({ number: z.string(), issued_on: view.date, is_duplicate: z.boolean() })
    .nullable()
    .describe('The original of a duplicate, or the annulled document that this one replaces'),
});

export const DocumentView = Facts.extend({
  id: z.int(),
  company_id: view.maybeInt,
  employer_name: view.maybeText,
  edu_group_id: view.maybeInt,
  learner_id: view.maybeInt,
  learner_name: view.maybeText,
  imported: z.boolean(),
  is_annullable: z.boolean().describe('It may be annulled with no successor'),
  in_house: z.boolean().describe('Issued by a company to its own staff'),
  annul_reason: view.maybeText,
  file_url: z.string(),
  docx_url: view.maybeText.describe("The same on the centre's own Word form, where the course has one"),
  verify_url: z.string(),
}).meta({ id: 'Document' });

export const MyDocument = DocumentView.extend({
  extract_url: view.maybeText.describe("The protocol with only the holder's row, as a PDF"),
}).meta({ id: 'MyDocument' });

export const VerifyCode = z.string().regex(/^[A-Za-z0-9]{1,64}$/);

export const DocumentCheck = Facts.extend({
  holder: view.maybeText.describe('Surname and initials only'),
  issuer_name: z.string(),
  is_sample: z.boolean(),
  annulled_on: view.date.nullable(),
  replaced_by: z.object({ number: z.string(), issued_on: view.date }).nullable(),
}).meta({ id: 'DocumentCheck' });

export const Reason = field.text('Причина', 300);
