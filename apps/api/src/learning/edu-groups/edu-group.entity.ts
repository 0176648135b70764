import { Course } from '#catalog';
import { Bid } from '#orders';
import { Company, Scoped } from '#people';
import { BelongsTo, NullableColumn, OneOf, Row } from '#platform';
import { Check, Column, Entity, Index } from 'typeorm';
import { Flow } from './flow.entity';
import { GROUP_STATUSES, type GroupStatus } from './group-status';

export interface PastDates {
  start_date: string;
  end_date: string;
  reason: string;
}

/** One course in one bid. */
@Entity('edu_groups')
@Scoped({
  company: 'company_id',
  // Until the bid is paid, the group's people have only their places.
  people: (group) => `SELECT learner_id FROM enrollments WHERE edu_group_id = ${group}.id
    UNION ALL SELECT learner_id FROM basket_places WHERE line_id IN (
      SELECT id FROM basket_lines WHERE bid_id = ${group}.bid_id AND course_id = ${group}.course_id)`,
  missing: 'Учебная группа не найдена.',
})
@Index('edu_groups_open', ['flow_id'], { where: `status <> 'delivered'` })
@Index(['bid_id', 'course_id'], { unique: true })
@Check('num_nulls(start_date, end_date) <> 1 AND start_date <= end_date')
export class EduGroup extends Row {
  @Column('int') bid_id!: number;
  @BelongsTo(() => Bid, 'bid_id') bid!: Bid;
  @Column('int') course_id!: number;
  @BelongsTo(() => Course, 'course_id') course!: Course;
  @Index() @Column('int') company_id!: number;
  @BelongsTo(() => Company, 'company_id') company!: Company;
  @Index() @Column('int') flow_id!: number;
  @BelongsTo(() => Flow, 'flow_id') flow!: Flow;

  @Index() @OneOf(GROUP_STATUSES, { default: 'empty' }) status!: GroupStatus;
  @NullableColumn('date') start_date!: string | null;
  @NullableColumn('date') end_date!: string | null;
  /** Past dates that await the admin's approval, and the reason of those that got it. */
  @NullableColumn('jsonb') backdates_request!: PastDates | null;
  @NullableColumn('text') backdates_reason!: string | null;
  /** Its dates, price and people cannot be changed. Studying and issuing go on. */
  @Column('boolean', { default: false }) lock!: boolean;
  /** Staff have said that the papers reached the client. */
  @Column('boolean', { default: false }) handed_over!: boolean;
  /** A protocol of it has its number, and its papers are still to be issued. */
  @Column('boolean', { default: false }) papers_pending!: boolean;
}
