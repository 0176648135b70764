import { BelongsTo, NullableColumn, Row } from '#platform';
import { Column, Entity, Index } from 'typeorm';
import { Course } from './course.entity';

@Entity('questions')
export class Question extends Row {
  @Index() @Column('int') course_id!: number;
  @BelongsTo(() => Course, 'course_id', 'CASCADE') course!: Course;
  @Column('text') title!: string;
  @NullableColumn('text') explanation!: string | null;
  @Column('jsonb') answers!: { title: string; is_right_answer: boolean }[];
}
