import { Bid, BidHistory } from '#orders';
import { AccountsService, Company, departmentsOf, Learner, Scope } from '#people';
import {
  Audit,
  conflict,
  Database,
  HOUR,
  Jobs,
  mapPage,
  paginate,
  Throttle,
  type Actor,
  type PageQuery,
} from '#platform';
import { fullName } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { EduGroup } from '../edu-groups/edu-group.entity';
import { PRINT_CREDENTIALS, SEND_CREDENTIALS, type Route } from './credential-delivery';
import { Students } from './students';

type Started = Promise<{ job_id: number }>;

const SENDINGS_AN_HOUR = 10;

const NOBODY = 'Логины появятся, когда заявка будет оплачена, а слушатели — названы.';

@Injectable()
export class CredentialsService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly students: Students,
    private readonly accounts: AccountsService,
    private readonly history: BidHistory,
    private readonly jobs: Jobs,
    private readonly throttle: Throttle,
    private readonly audit: Audit,
  ) {}

  async sheet(actor: Actor, edu_group_id: number, paging: PageQuery) {
    await this.audit.record(actor, 'passwords_viewed', await this.scope.get(actor, EduGroup, edu_group_id));
    const enrollments = await paginate(
      this.students.query({ edu_group_id, departments: departmentsOf(actor) }),
      paging,
    );
    const page = mapPage(enrollments, ({ learner }) => learner);
    const mayRead = await this.students.passwordReader(actor, page.items);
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

  /** To a group, or to these people of it, by the company's channel. */
  send(actor: Actor, edu_group_id: number, learner_ids?: number[]): Started {
    return this.db.transaction(async () => {
      const group = await this.scope.get(actor, EduGroup, edu_group_id);
      if (group.status === 'empty') throw conflict('bid_unpaid', NOBODY);
      await this.audit.record(actor, 'credentials_sent', group);
      return this.jobs.start(actor, SEND_CREDENTIALS, { edu_group_id, learner_ids, departments: departmentsOf(actor) });
    });
  }

  async sendToGroup(actor: Actor, edu_group_id: number): Started {
    await this.scope.get(actor, EduGroup, edu_group_id);
    await this.limit(`group ${edu_group_id}`);
    return this.send(actor, edu_group_id);
  }

  async sendToBid(actor: Actor, bid_id: number, route?: Route): Started {
    const bid = await this.enrolledBid(actor, bid_id);
    await this.limit(`bid ${bid_id}`);
    return this.db.transaction(async () => {
      await this.history.record(actor, bid, 'credentials_sent');
      return this.jobs.start(actor, SEND_CREDENTIALS, { bid_id, route, departments: departmentsOf(actor) });
    });
  }

  /** The sheet of slips. With `mail_to`, the logins also go by letter to the client or the manager. */
  async print(actor: Actor, bid_id: number, mail_to?: 'client' | 'manager'): Started {
    const bid = await this.enrolledBid(actor, bid_id);
    if (mail_to) await this.limit(`bid ${bid_id}`);
    return this.db.transaction(async () => {
      await this.audit.record(actor, 'passwords_viewed', bid);
      if (mail_to) await this.history.record(actor, bid, 'credentials_sent', 'Одним списком');
      const job = { bid_id, mail_to, company_id: bid.company_id, user_id: actor.user_id };
      return this.jobs.start(actor, PRINT_CREDENTIALS, { ...job, departments: departmentsOf(actor) });
    });
  }

  /** One letter about the bid of the learner's latest enrollment. */
  async sendToLearner(actor: Actor, learnerId: number): Started {
    const learner = await this.scope.get(actor, Learner, learnerId, { user: true });
    if (learner.dismissed_on)
      throw conflict('learner_dismissed', `${fullName(learner)} больше не работает в компании.`);
    if (!learner.user.email) throw conflict('email_missing', 'У слушателя не указана почта. Добавьте её в карточке.');
    const audience = { learner_ids: [learnerId], departments: null };
    const latest = await this.students.query(audience).addSelect('grp').orderBy('enrollment.id', 'DESC').getOne();
    if (!latest) throw conflict('nobody_enrolled', NOBODY);
    await this.limit(`learner ${learnerId}`);
    return this.db.transaction(async () => {
      await this.audit.record(actor, 'credentials_sent', learner);
      return this.jobs.start(actor, SEND_CREDENTIALS, { ...audience, bid_id: latest.group.bid_id, route: 'learners' });
    });
  }

  async chooseChannel(actor: Actor, companyId: number, channel: Company['credentials_channel']): Promise<Company> {
    const company = await this.scope.get(actor, Company, companyId);
    this.scope.requireOwner(actor);
    return this.audit.update(actor, company, { credentials_channel: channel });
  }

  private async enrolledBid(actor: Actor, bid_id: number): Promise<Bid> {
    const bid = await this.scope.get(actor, Bid, bid_id);
    if (await this.students.query({ bid_id, departments: departmentsOf(actor) }).getExists()) return bid;
    throw conflict('nobody_enrolled', NOBODY);
  }

  private limit(subject: string): Promise<void> {
    return this.throttle.spend([{ key: `credentials ${subject}`, max: SENDINGS_AN_HOUR, windowMs: HOUR }]);
  }
}
