import { Column, Entity } from 'typeorm';
import { NullableColumn, Row } from '../database/columns';

/** A good run has a size and no error. One with both wrote a backup that lacks files which the store had lost. */
@Entity('backup_runs')
export class BackupRun extends Row {
  @NullableColumn('timestamptz') finished_at!: Date | null;
  @Column('text') folder!: string;
  @Column('text') name!: string;
  /** False when the operator chose the place: such a backup is never pruned, and does not count for the schedule. */
  @Column('boolean') is_routine!: boolean;
  @NullableColumn('bigint') size!: number | null;
  @NullableColumn('text') error!: string | null;
}
