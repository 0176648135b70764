import { EduGroup, Enrollment } from '#learning';
import { Company, Learner, Scoped } from '#people';
import { BelongsTo, NullableColumn, OneOf, Row, StoredFile } from '#platform';
import { Check, Column, Entity, Index } from 'typeorm';
import { Protocol } from '../protocols/protocol.entity';
import type { DocumentContent } from './document-content';

export const DOCUMENT_KINDS = ['protocol', 'certificate'] as const;

/** A numbered snapshot. A trigger refuses any change to it other than its file and its annulment. */
@Entity('documents')
@Scoped({ company: 'company_id', learner: 'learner_id', missing: 'Документ не найден.' })
@Index(['issuer', 'kind', 'number'], { unique: true })
@Index('documents_one_per_enrollment', ['enrollment_id', 'kind'], { unique: true, where: 'annulled_at IS NULL' })
@Check(`num_nulls(learner_id, enrollment_id) = CASE kind WHEN 'protocol' THEN 2 ELSE 0 END`)
export class IssuedDocument extends Row {
  @OneOf(DOCUMENT_KINDS) kind!: (typeof DOCUMENT_KINDS)[number];
  @Column('text') issuer!: string;
  @Column('text') number!: string;
  @Column('date') issued_on!: string;
  @NullableColumn('date') expires_on!: string | null;
  @Column('jsonb') content!: DocumentContent;
  /** Unguessable; the QR code leads to the check page by it. */
  @Index({ unique: true }) @Column('text') verify_code!: string;
  @NullableColumn('timestamptz') annulled_at!: Date | null;

  @Index() @Column('int') company_id!: number;
  @BelongsTo(() => Company, 'company_id') company!: Company;
  @Index() @Column('int') edu_group_id!: number;
  @BelongsTo(() => EduGroup, 'edu_group_id') group!: EduGroup;
  @Index() @Column('int') protocol_id!: number;
  @BelongsTo(() => Protocol, 'protocol_id') protocol!: Protocol;
  @Index() @NullableColumn('int') learner_id!: number | null;
  @BelongsTo(() => Learner, 'learner_id') learner?: Learner | null;
  @NullableColumn('int') enrollment_id!: number | null;
  @BelongsTo(() => Enrollment, 'enrollment_id') enrollment?: Enrollment | null;
  @NullableColumn('int') file_id!: number | null;
  @BelongsTo(() => StoredFile, 'file_id') file?: StoredFile | null;
}
