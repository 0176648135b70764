import { Course } from '#catalog';
import { isOwn, Learner } from '#people';
import { conflict, found, type Actor, type Database } from '#platform';
import { DISMISSED } from '../attempts/test-gate';
import { EduGroup } from '../edu-groups/edu-group.entity';
import { Enrollment, NOT_ENROLLED } from './enrollment.entity';

export type GroupKey = { id: number } | { bid_id: number; course_id: number };

const TABLES = { enrollment: Enrollment, grp: EduGroup, course: Course, learner: Learner };

/** SQL for "`enrollment` is the actor's own", over the first two parameters. A class session has only one. */
export const IS_OWN = `${isOwn(Enrollment, 'enrollment', '$1')} AND enrollment.id = coalesce($2, enrollment.id)`;

/** A null parameter matches any group. No index serves this form, so PostgreSQL has no cause to plan each call anew. */
const IS_WANTED_GROUP = 'coalesce(grp.id = $3 AND grp.bid_id = $4 AND grp.course_id = $5, TRUE)';

export const ownerOf = (actor: Actor) => [actor.user_id, actor.class_enrollment_id];

/** The actor's enrollments, each with its learner, group and course: unfinished ones first, then the latest. */
export async function ownEnrollments(
  db: Database,
  actor: Actor,
  group: { id?: number; bid_id?: number; course_id?: number },
  { lock = false } = {},
): Promise<Enrollment[]> {
  const rows = await db.join(
    TABLES,
    `enrollments enrollment JOIN edu_groups grp ON grp.id = enrollment.edu_group_id
     JOIN courses course ON course.id = grp.course_id JOIN learners learner ON learner.id = enrollment.learner_id
     WHERE ${IS_OWN} AND ${IS_WANTED_GROUP}
     ORDER BY enrollment.recorded, enrollment.id DESC ${lock ? 'FOR NO KEY UPDATE OF enrollment' : ''}`,
    [...ownerOf(actor), group.id, group.bid_id, group.course_id],
  );
  return rows.map(({ enrollment, grp, course, learner }) =>
    Object.assign(enrollment, { learner, group: Object.assign(grp, { course }) }),
  );
}

export async function ownEnrollment(db: Database, actor: Actor, key: GroupKey, options: { lock?: boolean } = {}) {
  return found((await ownEnrollments(db, actor, key, options))[0], NOT_ENROLLED);
}

/** The same, for opening a course's content: a dismissed worker keeps their results and documents, but not that. */
export async function studiedEnrollment(...lookup: Parameters<typeof ownEnrollment>): Promise<Enrollment> {
  const enrollment = await ownEnrollment(...lookup);
  if (enrollment.learner.dismissed_on) throw conflict('dismissed', DISMISSED);
  return enrollment;
}
