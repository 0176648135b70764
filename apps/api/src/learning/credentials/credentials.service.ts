import { AccountsService, byLearner, departmentsOf, inDepartments, Learner, Scope, User, type Company } from '#people';
import {
  Audit,
  conflict,
  Database,
  Handles,
  JobKind,
  Jobs,
  Mailer,
  mapPage,
  paginate,
  SettingsService,
  type Actor,
  type JobRun,
  type PageQuery,
} from '#platform';
import { firstRole } from '@dopusk/roles';
import { fullName } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { EduGroup } from '../edu-groups/edu-group.entity';
import { Enrollment } from '../enrollments/enrollment.entity';
import { letterToEmployer, letterToLearner } from './credential-letters';

const SEND_CREDENTIALS = new JobKind<{ edu_group_id: number; departments: string[] | null }>('send-credentials');

@Injectable()
export class CredentialsService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly accounts: AccountsService,
    private readonly mailer: Mailer,
    private readonly jobs: Jobs,
    private readonly settings: SettingsService,
    private readonly audit: Audit,
  ) {}

  async sheet(actor: Actor, groupId: number, paging: PageQuery) {
    await this.audit.record(actor, 'passwords_viewed', await this.scope.get(actor, EduGroup, groupId));
    const page = await paginate(this.learnersOf(groupId, departmentsOf(actor)), paging);
    const mayRead = await this.passwordReader(actor, page.items);
    return mapPage(page, (learner) => {
      const { login, password } = this.accounts.credentialsOf(learner.user);
      return {
        learner_id: learner.id,
        name: fullName(learner),
        login,
        source_password: mayRead(learner.user) ? password : null,
      };
    });
  }

  send(actor: Actor, groupId: number): Promise<{ job_id: number }> {
    return this.db.transaction(async () => {
      const group = await this.scope.get(actor, EduGroup, groupId);
      if (group.status === 'empty') throw conflict('bid_unpaid', 'Логины отправляют после оплаты заявки.');
      await this.audit.record(actor, 'credentials_sent', group);
      return this.jobs.start(actor, SEND_CREDENTIALS, { edu_group_id: groupId, departments: departmentsOf(actor) });
    });
  }

  /** Each learner gets a letter; those with no e-mail are listed in one letter to their employer. */
  @Handles(SEND_CREDENTIALS)
  async writeLetters({ edu_group_id, departments }: typeof SEND_CREDENTIALS.payload, run: JobRun) {
    const group = await this.db
      .repo(EduGroup)
      .findOneOrFail({ where: { id: edu_group_id }, relations: { course: true, company: true } });
    const centre = await this.settings.centre();
    const learners = await this.learnersOf(edu_group_id, departments).getMany();
    const owner = await this.ownerOf(group.company);
    const mayRead = await this.passwordReader(owner && (await this.accounts.actorFor(owner.id)), learners);
    const unreached: string[] = [];
    for (const [index, { user, ...learner }] of learners.entries()) {
      const howToSignIn = this.accounts.howToSignIn(user);
      if (user.email) {
        await this.mailer.send(`job:${run.id}:learner:${learner.id}`, {
          to: user.email,
          ...letterToLearner(centre, group, fullName(learner), howToSignIn),
        });
      } else {
        unreached.push(`${fullName(learner)}\n${mayRead(user) ? howToSignIn : 'Входит под своей учётной записью.'}`);
      }
      await run.progress(index + 1, learners.length);
    }
    const employer = unreached.length > 0 && owner?.email;
    if (employer)
      await this.mailer.send(`job:${run.id}:employer`, { to: employer, ...letterToEmployer(centre, group, unreached) });

    const result = { to_learners: learners.length - unreached.length, without_email: unreached.length };
    const rest = employer ? 'их логины — в письме работодателю' : 'возьмите их логины в списке «Логины и пароли»';
    return {
      result,
      message: `Писем слушателям: ${result.to_learners}.${unreached.length ? ` Без почты: ${unreached.length}, ${rest}.` : ''}`,
    };
  }

  /** A client's password opens the whole company, and that of someone who works elsewhere too opens another's courses. */
  private async passwordReader(
    reader: Actor | null | undefined,
    learners: Learner[],
  ): Promise<(user: User) => boolean> {
    if (!reader) return () => false;
    const foreign = await this.scope.workingElsewhere(
      reader,
      learners.map(({ user_id }) => user_id),
    );
    return (user) => firstRole(user) === 'learner' && !foreign.has(user.id);
  }

  private learnersOf(groupId: number, departments: string[] | null) {
    const enrolled = 'enrollment.learner_id = learner.id AND enrollment.edu_group_id = :groupId';
    return byLearner(
      this.db
        .query(Learner, 'learner')
        .innerJoinAndSelect('learner.user', 'account')
        .innerJoin(Enrollment, 'enrollment', enrolled, { groupId })
        .andWhere(inDepartments('learner.id', ':departments'), { departments }),
    );
  }

  /** Passwords go only to someone who could see them anyway: the company's or its holding's owner. */
  private async ownerOf({ id, holding_id }: Company): Promise<User | undefined> {
    const isOwner = { active: true, company_ids: IsNull() };
    const owners = await this.db.repo(User).find({
      where: [{ company_id: id, ...isOwner }, ...(holding_id ? [{ holding_id, ...isOwner }] : [])],
      order: { id: 'ASC' },
    });
    return owners.find((owner) => owner.company_id === id) ?? owners[0];
  }
}
