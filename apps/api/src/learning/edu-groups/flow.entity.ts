import { Course } from '#catalog';
import { BelongsTo, NullableColumn, Row } from '#platform';
import { Column, Entity, Index } from 'typeorm';

/** The groups that take one course on the same dates. */
@Entity('flows')
@Index(['course_id', 'start_date', 'end_date'])
export class Flow extends Row {
  @Column('int') course_id!: number;
  @BelongsTo(() => Course, 'course_id') course!: Course;
  @NullableColumn('date') start_date!: string | null;
  @NullableColumn('date') end_date!: string | null;
}
