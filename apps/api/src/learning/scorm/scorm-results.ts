import { Material, type ScormPackage } from '#catalog';
import { Database } from '#platform';
import { isDone, requiredItems } from '@dopusk/scorm';
import { Injectable } from '@nestjs/common';
import { Completion, meanOf } from '../attempts/completion';
import { EduGroup } from '../edu-groups/edu-group.entity';
import type { Enrollment } from '../enrollments/enrollment.entity';
import { ScormProgress } from './scorm-play.entity';

/** Turns the statuses of a package's items into progress in the course. */
@Injectable()
export class ScormResults {
  constructor(
    private readonly db: Database,
    private readonly completion: Completion,
  ) {}

  /** Whether the package is done. Call it under the enrollment's lock. A course that is already passed stays so. */
  async settle(enrollment: Enrollment, scorm: ScormPackage): Promise<boolean> {
    const { course_id } = await this.db.repo(EduGroup).findOneByOrFail({ id: enrollment.edu_group_id });
    const materials = await this.db
      .repo(Material)
      .find({ select: { id: true }, where: { course_id, scorm_id: scorm.id } });
    const rows = await this.db.repo(ScormProgress).find({
      select: { item_id: true, status: true, score: true },
      where: { enrollment_id: enrollment.id, scorm_id: scorm.id },
    });
    const current = rows.filter(({ item_id }) => scorm.items.some(({ id }) => id === item_id));
    const done = new Set(current.filter(({ status }) => isDone(status)).map(({ item_id }) => item_id));
    const ids = materials.map(({ id }) => id);
    const isOpen = enrollment.status === 'studying' && !enrollment.theory_passed_on;

    if (isOpen && current.some(({ status }) => status === 'failed')) {
      await this.db.update(enrollment, {
        read_material_ids: enrollment.read_material_ids.filter((id) => !ids.includes(id)),
      });
    } else if (isOpen && requiredItems(scorm.items).every(({ id }) => done.has(id))) {
      const mean = meanOf(current.flatMap(({ score }) => score ?? []));
      for (const id of ids) await this.completion.materialDone(enrollment, id, mean);
    }
    return ids.every((id) => enrollment.read_material_ids.includes(id));
  }
}
