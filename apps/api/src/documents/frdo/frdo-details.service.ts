import { Course } from '#catalog';
import { Learner, Scope } from '#people';
import { Audit, Database, found, type Actor } from '#platform';
import { Injectable } from '@nestjs/common';
import { FrdoDiploma, FrdoProgramme } from './frdo.entities';
import type { DiplomaInput, ProgrammeInput } from './frdo.schemas';

/** What only ФРДО asks about a course or a learner. */
@Injectable()
export class FrdoDetails {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly audit: Audit,
  ) {}

  setProgramme(actor: Actor, course_id: number, input: ProgrammeInput): Promise<void> {
    return this.db.transaction(async () => {
      found(await this.db.repo(Course).findOneBy({ id: course_id }), 'Курс не найден.');
      await this.db.lock(Course, course_id);
      const known = await this.db.repo(FrdoProgramme).findOneBy({ course_id });
      await (known
        ? this.audit.update(actor, known, input)
        : this.audit.insert(actor, FrdoProgramme, { ...input, course_id }));
    });
  }

  setDiploma(actor: Actor, learner_id: number, input: DiplomaInput): Promise<void> {
    return this.db.transaction(async () => {
      await this.scope.lock(actor, Learner, learner_id);
      const known = await this.db.repo(FrdoDiploma).findOneBy({ learner_id });
      await (known
        ? this.audit.update(actor, known, input)
        : this.audit.insert(actor, FrdoDiploma, { ...input, learner_id }));
    });
  }
}
