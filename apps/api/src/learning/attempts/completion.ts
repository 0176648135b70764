import { Course, Material } from '#catalog';
import { Learner } from '#people';
import { Audit, Clock, Database, Events, Every, later, MINUTE, SessionStore, SettingsService } from '#platform';
import type { IsoDate } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { EduGroup } from '../edu-groups/edu-group.entity';
import { GroupLifecycle } from '../edu-groups/group-lifecycle';
import { Enrollment } from '../enrollments/enrollment.entity';
import { ResultReached } from './result.events';

/** How long a class session outlives a result: enough to read it, or to start a retry. */
export const CLASS_GRACE_MS = 5 * MINUTE;

const laterOf = (first: IsoDate, second: IsoDate | null) => (second && second > first ? second : first);

export function meanOf(scores: number[]): number | null {
  return scores.length === 0 ? null : Math.floor(scores.reduce((sum, score) => sum + score) / scores.length);
}

/**
 * The one place that turns an enrollment into a pass: its theory (the test, or else all SCORM materials)
 * and, where the course needs it, the in-person practice. Call it under the enrollment's lock.
 */
@Injectable()
export class Completion {
  constructor(
    private readonly db: Database,
    private readonly settings: SettingsService,
    private readonly sessions: SessionStore,
    private readonly audit: Audit,
    private readonly clock: Clock,
    private readonly events: Events,
    private readonly lifecycle: GroupLifecycle,
  ) {}

  /** The only way in which a SCORM material gets done. Safe to repeat; the best score, in percent, is kept. */
  async materialDone(enrollment: Enrollment, materialId: number, score: number | null): Promise<void> {
    this.db.requireTransaction();
    const { read_material_ids, material_scores } = enrollment;
    const best = score === null ? undefined : Math.max(Math.min(score, 100), material_scores[materialId] ?? 0);
    await this.db.update(enrollment, {
      read_material_ids: [...new Set([...read_material_ids, materialId])],
      material_scores: best === undefined ? undefined : { ...material_scores, [materialId]: best },
    });
    await this.settle(enrollment);
  }

  async settle(enrollment: Enrollment): Promise<void> {
    if (enrollment.status !== 'studying') return;
    // A caller that has only locked the row has not loaded its relations.
    const known: Partial<Enrollment> = enrollment;
    const group = known.group ?? (await this.db.get(EduGroup, enrollment.edu_group_id));
    const course = known.group?.course ?? (await this.db.get(Course, group.course_id));
    if (!enrollment.theory_passed_on && course.test_question_count === 0) {
      const learner = await this.db.get(Learner, enrollment.learner_id);
      const today = await this.settings.today();
      const isInDates = group.start_date && group.end_date && group.start_date <= today && today <= group.end_date;
      if (isInDates && !learner.dismissed_on) await this.passByModules(enrollment, group.course_id, today);
    }
    const { theory_passed_on, practice_passed_on } = enrollment;
    if (!theory_passed_on || (course.needs_practice && !practice_passed_on)) return;
    await this.db.update(enrollment, { status: 'passed', checked_on: laterOf(theory_passed_on, practice_passed_on) });
    await this.events.emit(new ResultReached(enrollment));
  }

  /** For those who finished their modules before the group's first day, or whose course has stopped needing practice. */
  @Every(MINUTE, 'settle-enrollments')
  async settleDue(): Promise<void> {
    const due = await this.db.sql<{ id: number; edu_group_id: number }>(
      `SELECT enrollments.id, edu_group_id FROM enrollments
       JOIN edu_groups grp ON grp.id = edu_group_id JOIN courses ON courses.id = grp.course_id
       WHERE enrollments.status = 'studying' AND CASE WHEN theory_passed_on IS NOT NULL THEN NOT needs_practice
         ELSE test_question_count = 0 AND $1 BETWEEN grp.start_date AND grp.end_date AND NOT EXISTS (
           SELECT FROM materials WHERE course_id = courses.id AND kind = 'scorm' AND id <> ALL(read_material_ids)) END`,
      [await this.settings.today()],
    );
    for (const { id, edu_group_id } of due) {
      await this.db.transaction(async () => {
        const group = await this.db.lock(EduGroup, edu_group_id);
        const enrollment = await this.db.lock(Enrollment, id);
        await this.settle(enrollment);
        if (enrollment.status === 'passed') await this.lifecycle.reopen(group);
      });
    }
  }

  private async passByModules(enrollment: Enrollment, course_id: number, today: IsoDate): Promise<void> {
    const modules = await this.db.repo(Material).find({ select: { id: true }, where: { course_id, kind: 'scorm' } });
    if (modules.length === 0 || !modules.every(({ id }) => enrollment.read_material_ids.includes(id))) return;
    const score = meanOf(modules.flatMap(({ id }) => enrollment.material_scores[id] ?? []));
    await this.db.update(enrollment, { theory_passed_on: today, checked_on: today, score });
    await this.sessions.endClassSessionsAt(enrollment.id, later(this.clock.now(), CLASS_GRACE_MS));
    await this.audit.record(null, 'modules_passed', enrollment, { score });
  }
}
