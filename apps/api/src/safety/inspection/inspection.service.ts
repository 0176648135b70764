import { Company, JobActors, Scope, type Learner } from '#people';
import {
  Audit,
  conflict,
  Database,
  folded,
  Handles,
  JobFiles,
  JobKind,
  Jobs,
  notFound,
  SettingsService,
  streamArchive,
  type Actor,
  type JobRun,
} from '#platform';
import { foldText, formatDate, fullName } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { RecordAccess } from '../educations/record-access';
import { DossierArchive } from './dossier-archive';
import { DossierContents, type NamesOf } from './dossier-contents';
import type { InspectionChoice } from './inspection.schemas';

const PACK = new JobKind<InspectionChoice & { user_id: number }>('pack-for-inspector');

/** Everything that a labour inspector asks for about a company, a department or one person. */
@Injectable()
export class InspectionService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly audit: Audit,
    private readonly settings: SettingsService,
    private readonly jobs: Jobs,
    private readonly jobFiles: JobFiles,
    private readonly actors: JobActors,
    private readonly access: RecordAccess,
    private readonly contents: DossierContents,
  ) {}

  start(actor: Actor, choice: InspectionChoice) {
    return this.db.transaction(async () => {
      const company = await this.scope.get(actor, Company, choice.company_id);
      await this.peopleOf(actor, choice);
      await this.audit.record(actor, 'packed_for_inspector', company, choice);
      return this.jobs.start(actor, PACK, { ...choice, user_id: actor.user_id });
    });
  }

  @Handles(PACK)
  async pack({ user_id, ...choice }: typeof PACK.payload, run: JobRun) {
    const actor = await this.actors.ofJob({ user_id });
    const company = await this.scope.get(actor, Company, choice.company_id);
    const names = new Map((await this.peopleOf(actor, choice)).map((learner) => [learner.id, fullName(learner)]));
    const namesOf: NamesOf = (ids) => ids.map((id) => names.get(id)).join(', ');
    const learner_ids = [...names.keys()];
    const subject = choice.learner_id ? namesOf(learner_ids) : (choice.department ?? company.name);
    const name = `Для инспектора, ${subject}, ${formatDate(await this.settings.today())}`;
    const zip = streamArchive(name, (add) =>
      this.contents.fill(new DossierArchive(add), actor, choice, learner_ids, namesOf, run),
    );
    return this.jobFiles.offer(run.id, zip);
  }

  /** The dismissed are left out, unless one is asked for by name. */
  private async peopleOf(actor: Actor, { company_id, department, learner_id }: InspectionChoice): Promise<Learner[]> {
    const query = this.access.people(actor).andWhere({ company_id });
    query.andWhere(learner_id ? { id: learner_id } : { dismissed_on: IsNull() });
    if (department) query.andWhere(`${folded(`${query.alias}.department`)} = :place`, { place: foldText(department) });
    const people = await query.getMany();
    if (people.length > 0) return people;
    throw learner_id
      ? notFound('Сотрудник не найден.')
      : conflict('nobody_chosen', 'Здесь нет работающих сотрудников.');
  }
}
