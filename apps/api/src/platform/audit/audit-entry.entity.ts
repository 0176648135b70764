import { Column, Entity, Index } from 'typeorm';
import { NullableColumn, Row } from '../database/columns';

@Entity('audit_log')
@Index(['subject', 'subject_id'])
export class AuditEntry extends Row {
  /** Null when the product acted by itself. */
  @NullableColumn('int') user_id!: number | null;
  @NullableColumn('text') ip!: string | null;
  @Column('text') action!: string;
  @Column('text') subject!: string;
  @Column('int') subject_id!: number;
  @Column('jsonb') details!: object;
}
