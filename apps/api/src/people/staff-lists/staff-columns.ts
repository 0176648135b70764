import type { ExportColumn } from '#platform';
import { EDUCATION_LEVEL_LABELS, formatDate, SEX_LABELS } from '@dopusk/ru';
import { countryName } from '../learners/countries';
import type { Changes } from '../learners/learner-rules';
import type { StaffField } from './staff-rows';
import { STAFF_TABLE } from './staff-table';

const WIDTHS: Record<StaffField, number> = {
  last_name: 20,
  first_name: 16,
  middle_name: 18,
  snils: 16,
  birth_date: 16,
  position: 32,
  department: 28,
  personnel_number: 18,
  email: 28,
  phone: 15,
  sex: 10,
  education_level: 26,
  citizenship: 16,
  foreign_snils: 30,
  hired_on: 14,
  dismissed_on: 18,
};

const isDate = (field: StaffField) => ['birth_date', 'hired_on', 'dismissed_on'].includes(field);

function labelOf(field: StaffField, card: Changes): string | null | undefined {
  if (field === 'sex') return card.sex && SEX_LABELS[card.sex];
  if (field === 'education_level') return card.education_level && EDUCATION_LEVEL_LABELS[card.education_level];
  return field === 'citizenship' ? countryName(card.citizenship ?? null) : card[field];
}

/** A value as a person reads it. */
export function shownValue(field: StaffField, card: Changes): string | null {
  const label = labelOf(field, card) ?? null;
  return label && isDate(field) ? formatDate(label) : label;
}

/** Under the import's own headings, so that an export can be edited and loaded back. */
export const EXPORT_COLUMNS = (Object.keys(WIDTHS) as StaffField[]).map((field): ExportColumn<Changes> => ({
  title: STAFF_TABLE.columns[field].title,
  width: WIDTHS[field],
  isDate: isDate(field),
  value: (card) => labelOf(field, card),
}));
