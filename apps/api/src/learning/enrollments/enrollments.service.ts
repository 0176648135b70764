import { CoursesService, Material } from '#catalog';
import { Scope } from '#people';
import { Database, found, mapPage, paginate, type Actor } from '#platform';
import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import { AttemptsService } from '../attempts/attempts.service';
import { attemptsLeft } from '../attempts/test-gate';
import { Enrollment, progressOf } from './enrollment.entity';
import type { EnrollmentsQuery } from './enrollment.schemas';
import { ownEnrollment, ownEnrollments } from './own-enrollments';

function summaryOf(enrollment: Enrollment, contents: { id: number }[]) {
  const { bid_id, course_id, course, start_date, end_date } = enrollment.group;
  return {
    ...enrollment,
    bid_id,
    course_id,
    course,
    start_date,
    end_date,
    progress: progressOf(enrollment, contents),
    attempts_left: attemptsLeft(enrollment, course),
  };
}

/** A learner's own view of their studies. */
@Injectable()
export class EnrollmentsService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly courses: CoursesService,
    private readonly attempts: AttemptsService,
  ) {}

  async list(actor: Actor, { bid_id, course_id, ...paging }: EnrollmentsQuery) {
    const query = ownEnrollments(this.scope, actor).orderBy('enrollment.recorded').addOrderBy('enrollment.id', 'DESC');
    if (bid_id) query.andWhere('grp.bid_id = :bid_id', { bid_id });
    if (course_id) query.andWhere('grp.course_id = :course_id', { course_id });
    const page = await paginate(query, paging);
    const courseIds = page.items.map(({ group }) => group.course_id);
    const materials = await this.db
      .repo(Material)
      .find({ select: { id: true, course_id: true }, where: { course_id: Any(courseIds) } });
    return mapPage(page, (enrollment) =>
      summaryOf(
        enrollment,
        materials.filter((material) => material.course_id === enrollment.group.course_id),
      ),
    );
  }

  async describe(actor: Actor, groupId: number) {
    const { enrollment, ...testing } = await this.attempts.standing(actor, groupId);
    const contents = await this.courses.contents(enrollment.group.course_id);
    const materials = contents.map((material) => ({
      ...material,
      is_read: enrollment.read_material_ids.includes(material.id),
    }));
    return { ...summaryOf(enrollment, contents), ...testing, materials };
  }

  async material(actor: Actor, groupId: number, id: number): Promise<Material> {
    return this.materialOf(await ownEnrollment(this.scope, actor, { id: groupId }), id);
  }

  async markRead(actor: Actor, groupId: number, materialId: number): Promise<void> {
    const enrollment = await ownEnrollment(this.scope, actor, { id: groupId });
    await this.materialOf(enrollment, materialId);
    await this.db.sql(
      'UPDATE enrollments SET read_material_ids = read_material_ids || $2::int WHERE id = $1 AND $2 <> ALL(read_material_ids)',
      [enrollment.id, materialId],
    );
  }

  private async materialOf({ group }: Enrollment, id: number): Promise<Material> {
    return found(await this.db.repo(Material).findOneBy({ id, course_id: group.course_id }), 'Материал не найден.');
  }
}
