import { BelongsTo, NullableColumn, OneOf, Row, SearchText, UniqueOr } from '#platform';
import { Check, Column, Entity, Index, type Relation } from 'typeorm';
import { User } from '../accounts/user.entity';
import { Company } from '../companies/company.entity';
import type { CorrectedCases } from '../names/declension';
import { Scoped } from '../scope/scoped';

export const SEXES = ['male', 'female'] as const;
export const EDUCATION_LEVELS = [
  'higher',
  'secondary',
  'incomplete_secondary',
  'incomplete_higher',
  'school',
  'without',
] as const;

export const SNILS_TAKEN = 'В компании уже есть сотрудник с таким СНИЛС.';

/** One employment: a person in a company. Namesakes are normal; СНИЛС tells people apart. */
@Entity('learners')
@Scoped({
  company: 'company_id',
  learner: 'id',
  // An erased card is always dismissed. Saying so lets the index of working people answer without the table.
  exists: (card) => `(${card}.dismissed_on IS NULL OR ${card}.erased_at IS NULL)`,
  missing: 'Сотрудник не найден.',
})
@UniqueOr('learners_snils', {
  columns: ['company_id', 'snils'],
  field: 'snils',
  code: 'snils_taken',
  message: SNILS_TAKEN,
})
@UniqueOr('learners_personnel_number', {
  columns: ['company_id', 'personnel_number'],
  field: 'personnel_number',
  code: 'personnel_number_taken',
  message: 'В компании уже есть сотрудник с таким табельным номером.',
})
@UniqueOr('learners_account', {
  columns: ['user_id', 'company_id'],
  field: 'is_self',
  code: 'already_a_learner',
  message: 'Вы уже есть в списке сотрудников этой компании.',
})
@Index('learners_corrected_names', ['last_name'], { where: 'corrected_cases IS NOT NULL' })
@Index(['last_name', 'first_name', 'middle_name'])
@Index('learners_working', ['company_id'], { where: 'dismissed_on IS NULL' })
@Index('learners_dismissed', ['company_id'], { where: 'dismissed_on IS NOT NULL' })
@Check('dismissed_on >= hired_on')
@Check('erased_at IS NULL OR dismissed_on IS NOT NULL')
export class Learner extends Row {
  @Column('int') company_id!: number;
  @BelongsTo(() => Company, 'company_id') company!: Relation<Company>;
  @Column('int') user_id!: number;
  @BelongsTo(() => User, 'user_id') user!: Relation<User>;

  @Column('text') last_name!: string;
  @Column('text') first_name!: string;
  @NullableColumn('text') middle_name!: string | null;
  @NullableColumn('text') snils!: string | null;
  @NullableColumn('date') birth_date!: string | null;
  @OneOf(SEXES, { nullable: true }) sex!: (typeof SEXES)[number] | null;
  @OneOf(EDUCATION_LEVELS, { nullable: true }) education_level!: (typeof EDUCATION_LEVELS)[number] | null;
  @NullableColumn('text') position!: string | null;
  @NullableColumn('text') department!: string | null;
  @NullableColumn('text') personnel_number!: string | null;
  @NullableColumn('text') email!: string | null;
  @NullableColumn('text') phone!: string | null;
  /** An ОКСМ code; Russia is 643. */
  @NullableColumn('text') citizenship!: string | null;
  /** The insurance number from a foreigner's own country. */
  @NullableColumn('text') foreign_snils!: string | null;
  /** Forms of the full name that were corrected by hand. They go when the name changes. */
  @NullableColumn('jsonb') corrected_cases!: CorrectedCases | null;
  /** The start of the latest period of work; earlier ones are in the history. */
  @NullableColumn('date') hired_on!: string | null;
  @NullableColumn('date') dismissed_on!: string | null;

  /** For SQL only. The row stays, with no personal values, for the records that refer to it. */
  @Column({ type: 'timestamptz', nullable: true, select: false }) erased_at?: never;
  @SearchText(
    'last_name',
    'first_name',
    'middle_name',
    'position',
    'department',
    'snils',
    `translate(snils, '- ', '')`,
    'personnel_number',
    'email',
    'phone',
  )
  search_text?: never;
}
