import { BelongsTo, Row } from '#platform';
import { Column, Entity, Index } from 'typeorm';
import { Course } from './course.entity';

@Entity('materials')
@Index(['course_id', 'position'])
export class Material extends Row {
  @Column('int') course_id!: number;
  @BelongsTo(() => Course, 'course_id', 'CASCADE') course!: Course;
  @Column('int') position!: number;
  @Column('text') title!: string;
  /** Sanitised before it is stored. */
  @Column('text') html!: string;
}
