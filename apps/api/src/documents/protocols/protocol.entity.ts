import { EduGroup } from '#learning';
import { BelongsTo, Branch, NullableColumn, Row, UniqueOr } from '#platform';
import { Check, Column, Entity, Index } from 'typeorm';
import { Commission } from '../commissions/commission.entity';

/**
 * A sitting of a commission for a group: a draft until its documents are issued.
 * Results that come later go in the group's next protocol.
 */
@Entity('protocols')
@Index('protocols_one_draft', ['edu_group_id'], { unique: true, where: 'issued_on IS NULL' })
@UniqueOr('protocols_number', {
  columns: ['issuer', 'protocol_number'],
  field: 'protocol_number',
  code: 'protocol_number_taken',
  message: 'Протокол с таким номером уже есть.',
})
@Check('issued_on IS NULL OR num_nulls(protocol_number, commission_id) = 0')
export class Protocol extends Row {
  @Index() @Column('int') edu_group_id!: number;
  @BelongsTo(() => EduGroup, 'edu_group_id', 'CASCADE') group!: EduGroup;
  @NullableColumn('int') commission_id!: number | null;
  @BelongsTo(() => Commission, 'commission_id') commission?: Commission | null;
  @NullableColumn('int') branch_id!: number | null;
  @BelongsTo(() => Branch, 'branch_id') branch?: Branch | null;
  @Column('text') issuer!: string;
  /** On a draft, a number typed by staff; otherwise the counter gives one at issue. */
  @NullableColumn('text') protocol_number!: string | null;
  @Column('boolean', { default: true }) to_mintrud!: boolean;
  @NullableColumn('date') issued_on!: string | null;
}
