import { AccountsService, Company, JobActors, User } from '#people';
import {
  Config,
  conflict,
  Database,
  Handles,
  JobFiles,
  JobKind,
  Mailer,
  SettingsService,
  Sms,
  type JobOutcome,
  type JobRun,
} from '#platform';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { letterToEmployer, letterToLearner, periodOf, smsToLearner } from './credential-letters';
import { LoginSheets } from './login-sheets';
import { Students, type Audience, type Student } from './students';

/** `learners` writes to the learners alone. With no route, the company's own channel is taken. */
export type Route = Company['credentials_channel'] | 'learners';

export const SEND_CREDENTIALS = new JobKind<Audience & { route?: Route }>('send-credentials');
export const PRINT_CREDENTIALS = new JobKind<
  Audience & { user_id: number; company_id: number; mail_to?: 'client' | 'manager' }
>('print-credentials');

const learnersOf = (students: Student[]) => students.map(({ learner }) => learner);

/** The jobs that carry logins to people: by letter, by SMS and on paper. */
@Injectable()
export class CredentialDelivery {
  constructor(
    private readonly db: Database,
    private readonly students: Students,
    private readonly accounts: AccountsService,
    private readonly actors: JobActors,
    private readonly mailer: Mailer,
    private readonly sms: Sms,
    private readonly sheets: LoginSheets,
    private readonly files: JobFiles,
    private readonly settings: SettingsService,
    private readonly config: Config,
  ) {}

  /** Those whom the route does not reach are listed in one letter to their employer. */
  @Handles(SEND_CREDENTIALS)
  async send({ route: asked, ...audience }: typeof SEND_CREDENTIALS.payload, run: JobRun): Promise<JobOutcome> {
    const students = await this.students.of(audience);
    const route = asked ?? students[0]?.groups[0].company.credentials_channel;
    const centre = await this.settings.centre();
    const unreached: Student[] = [];
    let bySms = 0;
    for (const [index, student] of students.entries()) {
      const { id, user } = student.learner;
      const [key, howToSignIn] = [`job:${run.id}:learner:${id}`, this.accounts.howToSignIn(user)];
      if (user.email && route !== 'employer') {
        await this.mailer.send(key, {
          to: user.email,
          ...letterToLearner(centre, student, this.accounts.signInFacts(user)),
        });
      } else if (user.phone && route === 'sms' && this.config.env.SMS_API_KEY) {
        await this.sms.send({ to: user.phone, subject: 'Логин', text: smsToLearner(centre, howToSignIn) }, key);
        bySms += 1;
      } else unreached.push(student);
      await run.progress(index + 1, students.length);
    }
    const employer = route === 'learners' ? null : await this.handOver(run, unreached, 'client');

    const to_learners = students.length - unreached.length;
    const rest = employer ? `их логины — в письме на ${employer}` : 'распечатайте для них лист с логинами';
    const parts = [
      route !== 'employer' && `Писем слушателям: ${to_learners - bySms}.`,
      bySms > 0 && `SMS: ${bySms}.`,
      unreached.length > 0 && `${route === 'employer' ? 'Слушателей' : 'Без почты'}: ${unreached.length}, ${rest}.`,
    ];
    return { result: { to_learners, without_email: unreached.length }, message: parts.filter(Boolean).join(' ') };
  }

  @Handles(PRINT_CREDENTIALS)
  async print(job: typeof PRINT_CREDENTIALS.payload, run: JobRun): Promise<JobOutcome> {
    const actor = await this.actors.ofJob(job);
    const students = await this.students.of(job);
    const company = students[0]?.groups[0].company;
    if (!company) throw conflict('nobody_enrolled', 'В заявке нет работающих слушателей.');
    const holders = students.map(({ learner, groups }) => ({
      learner,
      courses: groups.map((group) => [periodOf(group), group.course.name].filter(Boolean).join(': ')),
    }));
    await run.progress(1, 3);
    const heading = `Заявка № ${job.bid_id}, ${company.name}`;
    const outcome = await this.files.offer(
      run.id,
      await this.sheets.render(actor, `Логины по заявке № ${job.bid_id}`, holders, heading),
    );
    if (!job.mail_to) return outcome;
    const address = await this.handOver(run, students, job.mail_to);
    return {
      ...outcome,
      message: address ? `Логины отправлены на ${address}.` : 'Лист готов, но отправить его некому.',
    };
  }

  /** Writes to the company's owner or its manager, whichever is asked for and else the other. Returns the address. */
  private async handOver(run: JobRun, students: Student[], to: 'client' | 'manager'): Promise<string | null> {
    const [group, ...others] = new Set(students.flatMap(({ groups }) => groups));
    if (!group) return null;
    const readers = [await this.ownerOf(group.company), await this.managerOf(group.company)];
    const reader = (to === 'client' ? readers : readers.toReversed()).find((user) => user?.active && user.email);
    if (!reader?.email) return null;
    const mayRead = await this.students.passwordReader(await this.accounts.actorFor(reader.id), learnersOf(students));
    const entries = students.map(({ name, learner: { user } }) => {
      const facts = Object.entries(this.accounts.signInFacts(user)).map((fact) => fact.join(': '));
      return [name, ...(mayRead(user) ? facts : ['Входит под своей учётной записью.'])].join('\n');
    });
    const letter = letterToEmployer([group, ...others], entries, this.config.publicUrl);
    await this.mailer.send(`job:${run.id}:employer`, { to: reader.email, ...letter });
    return reader.email;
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

  private async managerOf({ id }: Company): Promise<User | undefined> {
    const company = await this.db.repo(Company).findOne({ where: { id }, relations: { manager: { user: true } } });
    return company?.manager?.user;
  }
}
