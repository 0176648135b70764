import { Material, ScormService } from '#catalog';
import { Learner } from '#people';
import { Database, found, type Actor } from '#platform';
import { pathTo } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { studiedEnrollment } from '../enrollments/own-enrollments';
import { ScormLaunches } from './scorm-launches';
import { ScormResults } from './scorm-results';
import { ScormRuntime } from './scorm-runtime';

/** Checks access in the app, and hands out the address under which a package runs without it. */
@Injectable()
export class ScormContexts {
  constructor(
    private readonly db: Database,
    private readonly packages: ScormService,
    private readonly launches: ScormLaunches,
    private readonly runtime: ScormRuntime,
    private readonly results: ScormResults,
  ) {}

  ofLearner(actor: Actor, session_id: string, scorm_id: number, edu_group_id: number) {
    return this.db.transaction(async () => {
      const enrollment = await studiedEnrollment(this.db, actor, { id: edu_group_id }, { lock: true });
      const { course_id, bid_id } = enrollment.group;
      const material = found(
        await this.db.repo(Material).findOneBy({ course_id, scorm_id }),
        'В этом курсе нет такого пакета.',
      );
      const scorm = await this.packages.get(scorm_id);
      const { last_name, first_name, middle_name } = await this.db
        .repo(Learner)
        .findOneByOrFail({ id: enrollment.learner_id });
      const owner = { enrollment_id: enrollment.id, participant_id: null };
      const launch_url = await this.launches.addressFor({
        session_id,
        scorm_id,
        ...owner,
        learner_name: `${last_name}, ${first_name} ${middle_name ?? ''}`.trim(),
        return_path: `${pathTo('course', { course_id, edu_group_id, bid_id })}?material=${material.id}`,
      });
      // The learner is back in the app, so a run whose browser was killed is over too.
      const is_done = await this.results.settle(enrollment, scorm);
      return { ...scorm, launch_url, is_done, items: await this.runtime.items(scorm, owner) };
    });
  }

  async ofPreview(session_id: string, scorm_id: number) {
    await this.packages.get(scorm_id);
    const return_path = pathTo('scormEdit', { scorm_id });
    return {
      launch_url: await this.launches.addressFor({
        session_id,
        scorm_id,
        enrollment_id: null,
        participant_id: null,
        learner_name: 'Слушатель, Пробный',
        return_path,
      }),
    };
  }
}
