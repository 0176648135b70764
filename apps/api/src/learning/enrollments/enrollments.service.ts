import type { Material } from '#catalog';
import { conflict, Database, mapPage, pageFrom, type Actor } from '#platform';
import { fullName } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { AttemptsService } from '../attempts/attempts.service';
import { QuestionBank } from '../attempts/question-bank';
import { attemptsLeft } from '../attempts/test-gate';
import { ReviewsService } from '../reviews/reviews.service';
import { CourseMaterials } from './course-materials';
import { progressOf, type Enrollment } from './enrollment.entity';
import type { EnrollmentsQuery } from './enrollment.schemas';
import { ownEnrollments, studiedEnrollment } from './own-enrollments';

function summaryOf(enrollment: Enrollment, contents: { id: number }[]) {
  const { bid_id, course_id, course, start_date, end_date } = enrollment.group;
  return {
    ...enrollment,
    bid_id,
    course_id,
    course,
    start_date,
    end_date,
    is_dismissed: enrollment.learner.dismissed_on !== null,
    progress: progressOf(enrollment, contents),
    attempts_left: attemptsLeft(enrollment, course),
  };
}

/** A learner's own view of their studies. */
@Injectable()
export class EnrollmentsService {
  constructor(
    private readonly db: Database,
    private readonly materials: CourseMaterials,
    private readonly attempts: AttemptsService,
    private readonly bank: QuestionBank,
    private readonly reviews: ReviewsService,
  ) {}

  async list(actor: Actor, { bid_id, course_id, ...paging }: EnrollmentsQuery) {
    const page = pageFrom(await ownEnrollments(this.db, actor, { bid_id, course_id }), paging);
    const materials = await this.db.prepared<Pick<Material, 'id' | 'course_id'>>(
      'SELECT id, course_id FROM materials WHERE course_id = ANY($1)',
      [page.items.map(({ group }) => group.course_id)],
    );
    return mapPage(page, (enrollment) =>
      summaryOf(
        enrollment,
        materials.filter((material) => material.course_id === enrollment.group.course_id),
      ),
    );
  }

  async describe(actor: Actor, groupId: number) {
    const { enrollment, contents, ...testing } = await this.attempts.standing(actor, groupId);
    const { learner, group } = enrollment;
    const [employer] = await this.db.prepared<{ name: string }>('SELECT name FROM companies WHERE id = $1', [
      enrollment.company_id,
    ]);
    const materials = contents.map((material) => ({
      ...material,
      is_read: enrollment.read_material_ids.includes(material.id),
    }));
    const summary = summaryOf(enrollment, contents);
    // A course that now allows fewer attempts still gives the retry that the last result promised.
    const hasRetry = testing.test.available && !testing.open_attempt;
    return {
      ...summary,
      ...testing,
      attempts_left: Math.max(summary.attempts_left, hasRetry ? 1 : 0),
      materials,
      identity: { name: fullName(learner), position: learner.position, employer: employer?.name ?? '' },
      has_drill: !learner.dismissed_on && (await this.bank.hasQuestions(group.course_id)),
      review: await this.reviews.own(actor, group.course_id),
    };
  }

  async material(actor: Actor, groupId: number, id: number) {
    const { group } = await studiedEnrollment(this.db, actor, { id: groupId });
    return this.materials.describe(group.course_id, id, `/edu-groups/${groupId}/current-user/enrollment`);
  }

  async materialFile(actor: Actor, groupId: number, id: number) {
    const { group } = await studiedEnrollment(this.db, actor, { id: groupId });
    return this.materials.stream(group.course_id, id);
  }

  async markRead(actor: Actor, groupId: number, materialId: number): Promise<void> {
    const enrollment = await studiedEnrollment(this.db, actor, { id: groupId });
    const { kind } = await this.materials.get(enrollment.group.course_id, materialId);
    if (kind === 'scorm')
      throw conflict('scorm_not_done', 'Этот модуль засчитывается сам, когда вы пройдёте его до конца.');
    await this.db.sql(
      'UPDATE enrollments SET read_material_ids = read_material_ids || $2::int WHERE id = $1 AND $2 <> ALL(read_material_ids)',
      [enrollment.id, materialId],
    );
  }

  async bookmark(actor: Actor, groupId: number, last_material_id: number, last_position: number): Promise<void> {
    const enrollment = await studiedEnrollment(this.db, actor, { id: groupId });
    await this.materials.get(enrollment.group.course_id, last_material_id);
    await this.db.update(enrollment, { last_material_id, last_position });
  }
}
