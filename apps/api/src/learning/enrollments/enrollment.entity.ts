import { Company, Learner, Scoped } from '#people';
import { BelongsTo, NullableColumn, OneOf, Row } from '#platform';
import { Check, Column, Entity, Index } from 'typeorm';
import { EduGroup } from '../edu-groups/edu-group.entity';

export const ENROLLMENT_STATUSES = ['studying', 'passed', 'failed'] as const;

export const NOT_ENROLLED = 'Вы не записаны на этот курс.';

/** One learner in one group. A retake is a new enrollment: nothing here is ever reset. */
@Entity('enrollments')
@Scoped({ company: 'company_id', learner: 'learner_id', missing: NOT_ENROLLED })
@Index(['edu_group_id', 'learner_id'], { unique: true })
@Check(`status = 'studying' OR checked_on IS NOT NULL`)
@Check(`recorded = false OR status <> 'studying'`)
@Index('enrollments_failed', ['company_id'], { where: `status = 'failed'` })
@Index('enrollments_studying_by_company', ['company_id'], { where: `status = 'studying'` })
@Index('enrollments_studying', ['edu_group_id'], { where: `status = 'studying'` })
export class Enrollment extends Row {
  @Column('int') edu_group_id!: number;
  @BelongsTo(() => EduGroup, 'edu_group_id') group!: EduGroup;
  @Index() @Column('int') learner_id!: number;
  @BelongsTo(() => Learner, 'learner_id') learner!: Learner;
  @Index() @Column('int') company_id!: number;
  @BelongsTo(() => Company, 'company_id') company!: Company;

  @OneOf(ENROLLMENT_STATUSES, { default: 'studying' }) status!: (typeof ENROLLMENT_STATUSES)[number];
  @Column('int', { array: true, default: '{}' }) read_material_ids!: number[];
  /** The best percent in each SCORM material that reported one, by the material's id. */
  @Column('jsonb', { default: {} }) material_scores!: Record<number, number>;
  /** Where the learner stopped: seconds into a video, or percent of a text. */
  @NullableColumn('int') last_material_id!: number | null;
  @Column('int', { default: 0 }) last_position!: number;
  @Column('int', { default: 0 }) attempts_used!: number;
  /** The score and the date of the latest finished attempt. A later practice moves the date of a pass. */
  @NullableColumn('int') score!: number | null;
  @Index() @NullableColumn('date') checked_on!: string | null;
  /** While only this is set in a course that needs practice, the status stays `studying`. */
  @NullableColumn('date') theory_passed_on!: string | null;
  @NullableColumn('date') practice_passed_on!: string | null;
  /** Staff entered the result of a check held face to face, in place of the test's. */
  @Column('boolean', { default: false }) in_person!: boolean;
  /** The result stands in a protocol. */
  @Column('boolean', { default: false }) recorded!: boolean;
  /** Staff gave them a справка, which is not annulled. It matters only while they are `studying`. */
  @Column('boolean', { default: false }) has_statement!: boolean;
}

export function progressOf({ read_material_ids }: Enrollment, contents: { id: number }[]): number {
  const read = contents.filter(({ id }) => read_material_ids.includes(id));
  return contents.length === 0 ? 100 : Math.floor((100 * read.length) / contents.length);
}
