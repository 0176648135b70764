import { Column, Entity, Index } from 'typeorm';
import { NullableColumn, Row } from '../database/columns';
import type { AuditAction } from './audit-actions';

/** A trigger refuses to change or remove an entry. */
@Entity('audit_log')
@Index(['subject', 'subject_id'])
// Each filter of the log's screen reads an index in the screen's order.
@Index(['created_at', 'id'])
@Index(['user_id', 'created_at'])
@Index(['action', 'created_at'])
@Index(['subject', 'created_at'])
export class AuditEntry extends Row {
  /** Null when the product acted by itself, or a visitor opened a link. */
  @NullableColumn('int') user_id!: number | null;
  @NullableColumn('text') ip!: string | null;
  @Column('text') action!: AuditAction;
  @Column('text') subject!: string;
  @Column('int') subject_id!: number;
  @Column('jsonb') details!: object;
}
