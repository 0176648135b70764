import { Course } from '#catalog';
import { EduGroup, Enrollment } from '#learning';
import { Company, Learner, Scoped } from '#people';
import { BelongsTo, ComputedColumn, NullableColumn, OneOf, Row, SearchText, StoredFile, UniqueOr } from '#platform';
import { Check, Column, Entity, Index, type Relation } from 'typeorm';
import { Protocol } from '../protocols/protocol.entity';
import type { DocumentContent } from './document-content';
import { DOCUMENT_KINDS, PERSONAL_KINDS, sqlKinds, type DocumentKind } from './document-kinds';

export const DUPLICATE_REASONS = ['lost', 'damaged'] as const;

const ofHolder = (path: string) =>
  `CASE WHEN kind IN (${sqlKinds(PERSONAL_KINDS)}) THEN content #>> '{people,0,${path}}' END`;

/** A numbered snapshot. A trigger refuses any change to it other than its file, its blank and its annulment. */
@Entity('documents')
@Scoped({ company: 'company_id', learner: 'learner_id', missing: 'Документ не найден.' })
@Index(['issuer', 'kind', 'number'])
// An extract bears its protocol's number, and a corrected protocol keeps its own.
@Index('documents_number', ['issuer', 'kind', 'number'], {
  unique: true,
  where: `annulled_at IS NULL AND NOT imported AND kind <> 'extract'`,
})
@Index('documents_one_per_enrollment', ['enrollment_id', 'kind'], {
  unique: true,
  where: 'annulled_at IS NULL AND duplicate_of_id IS NULL',
})
@Index('documents_in_force', ['expires_on', 'learner_id', 'course_id', 'company_id', 'kind', 'id'], {
  where: 'annulled_at IS NULL AND duplicate_of_id IS NULL',
})
// The register's order, and all that its filters count by.
@Index('documents_register', ['issued_on', 'id', 'company_id', 'kind', 'expires_on', 'annulled_at'])
// The same for counts alone. A group's papers repeat these values, which PostgreSQL then stores once.
@Index('documents_counted', ['company_id', 'kind', 'course_id', 'issued_on', 'expires_on', 'annulled_at'])
@Index(['edu_group_id', 'issued_on'])
@Index('documents_held', ['kind', 'company_id'], { where: 'annulled_at IS NULL AND duplicate_of_id IS NULL' })
@UniqueOr('documents_blank', {
  columns: ['kind', 'blank_series', 'blank_number'],
  where: 'NOT imported',
  field: 'blank_number',
  code: 'blank_taken',
  message: 'Бланк с такими серией и номером уже записан за другим документом.',
})
@Check(`learner_id IS NULL OR kind IN (${sqlKinds(PERSONAL_KINDS)})`)
@Check('num_nulls(blank_series, blank_number) <> 1')
@Check('num_nulls(duplicate_of_id, duplicate_reason) <> 1')
export class IssuedDocument extends Row {
  @Index() @OneOf(DOCUMENT_KINDS) kind!: DocumentKind;
  @Column('text') issuer!: string;
  /** The registration number. */
  @Column('text') number!: string;
  @Column('date') issued_on!: string;
  @NullableColumn('date') expires_on!: string | null;
  @Column('jsonb') content!: DocumentContent;
  /** Unguessable; the QR code leads to the check page by it. */
  @Index({ unique: true }) @Column('text') verify_code!: string;
  /** Issued before the centre moved in. It has no group, protocol or enrollment, and is never reported. */
  @Column('boolean', { default: false }) imported!: boolean;

  /** The purchased form that it is printed on. A form with a number and no series has an empty series. */
  @NullableColumn('text') blank_series!: string | null;
  @NullableColumn('text') blank_number!: string | null;

  @NullableColumn('timestamptz') annulled_at!: Date | null;
  @NullableColumn('text') annul_reason!: string | null;
  /** The annulled document that this one corrects. */
  @Index({ unique: true }) @NullableColumn('int') replaces_id!: number | null;
  @BelongsTo(() => IssuedDocument, 'replaces_id') replaces?: Relation<IssuedDocument> | null;
  /** The original of a duplicate, which stays valid. */
  @Index() @NullableColumn('int') duplicate_of_id!: number | null;
  @BelongsTo(() => IssuedDocument, 'duplicate_of_id') original?: Relation<IssuedDocument> | null;
  @OneOf(DUPLICATE_REASONS, { nullable: true }) duplicate_reason!: (typeof DUPLICATE_REASONS)[number] | null;

  /** Null on a paper that names people of several groups, which only those who see every company may read. */
  @NullableColumn('int') company_id!: number | null;
  @BelongsTo(() => Company, 'company_id') company?: Company | null;
  @NullableColumn('int') edu_group_id!: number | null;
  @BelongsTo(() => EduGroup, 'edu_group_id') group?: EduGroup | null;
  @Index() @NullableColumn('int') course_id!: number | null;
  @BelongsTo(() => Course, 'course_id') course?: Course | null;
  @Index() @NullableColumn('int') protocol_id!: number | null;
  @BelongsTo(() => Protocol, 'protocol_id') protocol?: Protocol | null;
  @Index() @NullableColumn('int') learner_id!: number | null;
  @BelongsTo(() => Learner, 'learner_id') learner?: Learner | null;
  @NullableColumn('int') enrollment_id!: number | null;
  @BelongsTo(() => Enrollment, 'enrollment_id') enrollment?: Enrollment | null;
  @NullableColumn('int') file_id!: number | null;
  @BelongsTo(() => StoredFile, 'file_id') file?: StoredFile | null;

  @SearchText(
    'number',
    'blank_series',
    'blank_number',
    `content #>> '{course,name}'`,
    ...['last_name', 'first_name', 'middle_name'].map(ofHolder),
    `CASE WHEN company_id IS NOT NULL OR kind IN (${sqlKinds(PERSONAL_KINDS)}) THEN content #>> '{people,0,employer,name}' END`,
  )
  search_text?: never;
  // What lists need of `content`, which is stored apart and is slow to unpack.
  @ComputedColumn('date', `iso_date(${ofHolder('checked_on')})`) checked_on?: never;
  @ComputedColumn('jsonb', `jsonb_path_query_array(content, '$.course.programs[*].id')`) program_ids?: never;
}
