import { BelongsTo, NullableColumn, OneOf, Row } from '#platform';
import { Column, Entity, Index, OneToMany, type Relation } from 'typeorm';

export const MEMBER_ROLES = ['chair', 'deputy', 'member'] as const;

@Entity('commissions')
export class Commission extends Row {
  @Column('text') name!: string;
  /** The order that created the commission; п. 92б of Decree 2464 puts it in each protocol. */
  @Column('text') order_number!: string;
  @Column('date') order_date!: string;
  @OneToMany(() => CommissionMember, (member) => member.commission) members!: Relation<CommissionMember>[];
}

@Entity('commission_members')
@Index('commission_members_one_chair', ['commission_id'], { unique: true, where: `role = 'chair'` })
export class CommissionMember extends Row {
  @Index() @Column('int') commission_id!: number;
  @BelongsTo(() => Commission, 'commission_id', 'CASCADE') commission!: Relation<Commission>;
  @OneOf(MEMBER_ROLES) role!: (typeof MEMBER_ROLES)[number];
  @Column('text') name!: string;
  @NullableColumn('text') position!: string | null;
}
