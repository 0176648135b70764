import { EduGroup, Flow } from '#learning';
import { Company } from '#people';
import { BelongsTo, Branch, NullableColumn, Row, UniqueOr } from '#platform';
import { Check, Column, Entity, Index } from 'typeorm';
import { Commission } from '../commissions/commission.entity';
import type { Sitting } from '../issued/document-content';

/**
 * A sitting of a commission: `draft → numbered → issued`. A draft holds the settings of the next protocol.
 * Numbering freezes its results, which can then go to the registry. Later results go in the next protocol.
 */
@Entity('protocols')
@Index('protocols_one_draft', ['edu_group_id'], { unique: true, where: 'numbered_on IS NULL' })
@Index('protocols_unreported', ['id'], { where: 'NOT to_mintrud' })
@UniqueOr('protocols_number', {
  columns: ['issuer', 'protocol_number'],
  field: 'protocol_number',
  code: 'protocol_number_taken',
  message: 'Протокол с таким номером уже есть.',
})
@Check('numbered_on IS NULL OR num_nulls(protocol_number, commission_id, sitting) = 0')
@Check('numbered_on IS NOT NULL OR (issued_on IS NULL AND num_nulls(edu_group_id, flow_id) = 1)')
export class Protocol extends Row {
  /** Null when several groups share it; its results then say which. */
  @Index() @NullableColumn('int') edu_group_id!: number | null;
  @BelongsTo(() => EduGroup, 'edu_group_id', 'CASCADE') group?: EduGroup | null;
  /** Only on a flow's draft. Groups move between flows, so a numbered protocol reaches its flow through them. */
  @Index() @NullableColumn('int') flow_id!: number | null;
  @BelongsTo(() => Flow, 'flow_id', 'CASCADE') flow?: Flow | null;
  @NullableColumn('int') commission_id!: number | null;
  @BelongsTo(() => Commission, 'commission_id') commission?: Commission | null;
  @NullableColumn('int') branch_id!: number | null;
  @BelongsTo(() => Branch, 'branch_id') branch?: Branch | null;
  /** The company that trained its own staff; null when the centre did. */
  @Index() @NullableColumn('int') trainer_company_id!: number | null;
  @BelongsTo(() => Company, 'trainer_company_id') trainer_company?: Company | null;
  /** Whose counters number its papers: `issuerOf(trainer_company_id)`. */
  @Column('text') issuer!: string;
  /** On a draft, a number typed by staff; otherwise the counter gives one. */
  @NullableColumn('text') protocol_number!: string | null;
  @Column('boolean', { default: true }) to_mintrud!: boolean;
  /** The protocol's own date. */
  @NullableColumn('date') numbered_on!: string | null;
  @NullableColumn('jsonb') sitting!: Sitting | null;
  @NullableColumn('date') issued_on!: string | null;
}
