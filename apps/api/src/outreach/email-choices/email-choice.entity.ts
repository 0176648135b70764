import { Company } from '#people';
import { BelongsTo, Row } from '#platform';
import { Column, Entity, Index, type Relation } from 'typeorm';
import type { NotificationKind } from '../notifications/notification-kinds';

/** It lists what is switched off, so a company with no row, and a kind added later, get the default. */
@Entity('email_choices')
export class EmailChoice extends Row {
  @Index({ unique: true }) @Column('int') company_id!: number;
  @BelongsTo(() => Company, 'company_id', 'CASCADE') company?: Relation<Company>;
  @Column('text', { array: true }) muted_kinds!: NotificationKind[];
}
