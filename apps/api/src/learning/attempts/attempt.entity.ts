import { BelongsTo, NullableColumn, Row } from '#platform';
import { Check, Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { Enrollment } from '../enrollments/enrollment.entity';
import type { DrawnQuestion } from './exam';

export interface SeenDevice {
  ip: string | null;
  user_agent: string | null;
  seen_at: string;
}

/** It carries its own questions and rules, so editing the course cannot change it. */
@Entity('attempts')
@Index(['enrollment_id', 'number'], { unique: true })
@Index('attempts_one_open', ['enrollment_id'], { unique: true, where: 'finished_at IS NULL' })
@Check('num_nulls(finished_at, score, right_count, passed) IN (0, 4)')
export class Attempt extends Row {
  @Column('int') enrollment_id!: number;
  @BelongsTo(() => Enrollment, 'enrollment_id') enrollment!: Enrollment;
  @Column('int') number!: number;
  @Column('jsonb') questions!: DrawnQuestion[];
  @Column('int') pass_percent!: number;
  @Column('timestamptz') deadline_at!: Date;
  /** Failing it fails the course. */
  @Column('boolean', { default: false }) is_last!: boolean;

  /** The name under which the learner declared that they sit the test themselves. */
  @NullableColumn('text') confirmed_name!: string | null;
  @Column('boolean', { default: false }) in_class!: boolean;
  @NullableColumn('text') ip!: string | null;
  @NullableColumn('text') user_agent!: string | null;
  /** Addresses and browsers, besides the first, that opened the attempt or answered in it. */
  @Column('jsonb', { default: [] }) other_devices!: SeenDevice[];
  /** Questions whose answers came after the deadline, and did not count. */
  @Column('int', { array: true, default: '{}' }) late_question_ids!: number[];

  /** Written at grading, so that statistics need not open `questions`: the bank's ids of all, and of those not answered right. */
  @Column('int', { array: true, default: '{}' }) asked_bank_ids!: number[];
  @Column('int', { array: true, default: '{}' }) missed_bank_ids!: number[];
  @Index() @NullableColumn('timestamptz') finished_at!: Date | null;
  @NullableColumn('int') score!: number | null;
  @NullableColumn('int') right_count!: number | null;
  @NullableColumn('boolean') passed!: boolean | null;
}

@Entity('attempt_answers')
export class AttemptAnswer {
  @PrimaryColumn('int') attempt_id!: number;
  @BelongsTo(() => Attempt, 'attempt_id', 'CASCADE') attempt!: Attempt;
  @PrimaryColumn('int') question_id!: number;
  @Column('int', { array: true }) answer_ids!: number[];
  /** A save with a number that is not higher is stale, and is ignored. */
  @Column('int') seq!: number;
}

/**
 * SQL for an open attempt, in a form that no index serves. Statistics taken at night say that none is open, so a
 * prepared statement would go on reading all the open ones when a whole factory sits its test.
 */
export const IS_OPEN = 'CASE WHEN finished_at IS NULL THEN TRUE END';
