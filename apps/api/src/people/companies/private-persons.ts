import { Audit, Database, invalid, type Actor } from '#platform';
import { firstRole } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import type { User } from '../accounts/user.entity';
import { Learner } from '../learners/learner.entity';
import { LearnersService } from '../learners/learners.service';
import type { Company } from './company.entity';

/** A private person is a customer and that customer's learner at once. */
@Injectable()
export class PrivatePersons {
  constructor(
    private readonly db: Database,
    private readonly learners: LearnersService,
    private readonly audit: Audit,
  ) {}

  async addOwnLearner(actor: Actor, { id, name, email, phone }: Company): Promise<void> {
    const [last_name, first_name, ...rest] = name.split(' ');
    if (!last_name || !first_name) throw invalid('name', 'name_incomplete', 'Укажите фамилию и имя.');
    const middle_name = rest.join(' ') || null;
    await this.learners.create(actor, { company_id: id, last_name, first_name, middle_name, email, phone });
  }

  /** Once the person has a client's account, they order and study under that one login. */
  async studyAs(actor: Actor, company: Company, client: User): Promise<void> {
    const learner = await this.db
      .repo(Learner)
      .findOne({ where: { company_id: company.id }, relations: { user: true }, order: { id: 'ASC' } });
    if (!learner || firstRole(learner.user) !== 'learner') return;
    await this.audit.update(actor, learner.user, { active: false, email_confirmed: false, phone_confirmed: false });
    await this.audit.update(actor, learner, { user_id: client.id });
  }
}
