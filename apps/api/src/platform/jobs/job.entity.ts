import { Column, Entity, Index } from 'typeorm';
import { NullableColumn, OneOf, Row } from '../database/columns';

export const JOB_STATUSES = ['queued', 'running', 'done', 'failed'] as const;

/** The truth about a job. The queue holds only its id and may be lost at any time. */
@Entity('jobs')
@Index(['status'], { where: `status IN ('queued', 'running')` })
export class Job extends Row {
  @Column('text') kind!: string;
  @Column('jsonb') payload!: object;
  /** The job's id in the queue. It is random, since a queue may outlive a database and remember its row ids. */
  @Column('uuid') queue_key!: string;
  @OneOf(JOB_STATUSES, { default: 'queued' }) status!: (typeof JOB_STATUSES)[number];
  @Column('int', { default: 0 }) progress!: number;
  @Column('int', { default: 0 }) tries!: number;
  @NullableColumn('text') message!: string | null;
  @NullableColumn('jsonb') result!: object | null;
  @NullableColumn('int') user_id!: number | null;
  /** Of the request that caused it, for the log. */
  @NullableColumn('text') request_id!: string | null;
  @NullableColumn('timestamptz') finished_at!: Date | null;
}
