import type { Course } from '#catalog';
import type { Company } from '#people';
import { CENTRE_ISSUER } from '#platform';
import { fullName, usualExpiry } from '@dopusk/ru';
import { randomUUID } from 'node:crypto';
import type { CheckedPerson, Trainer } from '../issued/document-content';
import { awardOf, type PERSONAL_KINDS } from '../issued/document-kinds';
import type { NewDocument } from '../issued/document-writer';
import { nameOf, spelling, type Programmes } from './register-matching';
import type { RegisterRow } from './register-rows';

/** A row with all that it was matched with. */
export interface Entry {
  row: RegisterRow;
  company: Company | null;
  programme: string;
  course?: Course;
  document: NewDocument & { kind: (typeof PERSONAL_KINDS)[number] };
}

/** ФРДО has one column for the three, and a duplicate prints this label. */
const GRADE_LABEL = 'Разряд (класс, категория)';

function personOf(row: RegisterRow, company: Company | null, programIds: number[]): CheckedPerson {
  const { snils = null, birth_date, sex, citizenship = null, position = '' } = row.holder;
  // Only the row's own list of programmes says in which order the numbers come.
  const isPaired =
    programIds.length === row.registry_numbers.length && (programIds.length === 1 || row.programs.length > 0);
  return {
    ...nameOf(row),
    learner_id: 0,
    outer_id: randomUUID(),
    snils,
    birth_date,
    sex,
    citizenship,
    foreign_snils: null,
    position,
    employer: { name: company ? (row.employer.name ?? company.name) : '', inn: company?.inn ?? null },
    passed: row.kind !== 'statement',
    checked_on: row.checked_on,
    study_years: row.study_years,
    fields: row.grade ? [{ label: GRADE_LABEL, value: row.grade }] : undefined,
    registry_numbers: row.registry_numbers.map((number, place) => ({
      number,
      program_id: (isPaired && programIds[place]) || null,
    })),
  };
}

export function entryOf(row: RegisterRow, company: Company | null, programmes: Programmes, trainer: Trainer): Entry {
  const [programme, course] = [programmes.titleOf(row), programmes.courseOf(row)];
  const programs = programmes.programsOf(row, course);
  // A bare «удостоверение» names two kinds, and the course tells which.
  const isUpgrade = row.kind === 'certificate' && course?.document_kind === 'qualification';
  const kind = (!isUpgrade && row.kind) || awardOf(course?.document_kind ?? 'labor_safety');
  const programIds = programs.map(({ id }) => id);
  const training = { kind: 'training' as const, program_ids: programIds, held_on: row.checked_on };
  const usual = kind === 'statement' ? null : usualExpiry(training, course?.validity_months);
  const document: Entry['document'] = {
    kind,
    imported: true,
    issuer: CENTRE_ISSUER,
    number: row.number ?? row.protocol_number ?? '',
    issued_on: row.issued_on,
    expires_on: row.expires_on === undefined ? usual : row.expires_on,
    ...row.blank,
    company_id: company?.id ?? null,
    course_id: course?.id ?? null,
    content: {
      trainer,
      course: {
        name: row.programme ?? course?.name ?? programme,
        hours: row.hours ?? course?.hours ?? 0,
        kind: kind === 'certificate' ? 'labor_safety' : kind === 'statement' ? course?.document_kind : kind,
        qualification: row.qualification ?? course?.qualification,
        is_sample: course?.is_sample ?? false,
        programs,
      },
      commission: null,
      protocol: row.protocol_number ? { number: row.protocol_number, date: row.checked_on } : null,
      people: [personOf(row, company, programIds)],
    },
  };
  return { row, company, programme, course, document };
}

/** Someone who studied on their own has no card. */
export function withHolder(document: NewDocument, learner_id: number | undefined): NewDocument {
  if (!learner_id) return document;
  const people = document.content.people.map((person) => ({ ...person, learner_id }));
  return { ...document, learner_id, content: { ...document.content, people } };
}

/** Old registers repeat numbers: across years, for all in one protocol, or for each programme on one paper. */
export const identityOf = ({ number, issued_on, content: { people, course } }: NewDocument) =>
  [number, issued_on, spelling(people.map(fullName).join()), spelling(course.name)].join('|');

export const factsOf = ({ kind, expires_on, company_id, course_id, content: { people } }: NewDocument) =>
  JSON.stringify([
    kind,
    expires_on,
    company_id,
    course_id,
    people.map(({ snils, registry_numbers = [] }) => [snils, registry_numbers.map(({ number }) => number)]),
  ]);

/** Whether the row gives ФРДО something that the record lacks or has otherwise. */
export function amendsDetails(row: RegisterRow, { content: { course, people } }: NewDocument): boolean {
  const [holder] = people;
  return [
    [row.qualification, course.qualification],
    [row.grade, holder?.fields?.[0]?.value],
    [row.study_years?.start, holder?.study_years?.start],
    [row.study_years?.end, holder?.study_years?.end],
    [row.holder.citizenship, holder?.citizenship],
  ].some(([given, stored]) => given !== undefined && given !== stored);
}
