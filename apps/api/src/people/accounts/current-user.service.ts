import { Database, type Actor } from '#platform';
import { Injectable } from '@nestjs/common';
import { Not } from 'typeorm';
import type { z } from 'zod';
import { Company } from '../companies/company.entity';
import { Learner } from '../learners/learner.entity';
import { Manager } from '../managers/manager.entity';
import type { CurrentUser } from './account.schemas';
import { Passwords } from './passwords';
import { User } from './user.entity';

/** A class code is printed on paper, so it opens nothing of the account itself. */
const HIDDEN_IN_CLASS = {
  email: null,
  phone: null,
  claimed_inn: null,
  company_id: null,
  company_ids: null,
  departments: null,
};

@Injectable()
export class CurrentUserService {
  constructor(
    private readonly db: Database,
    private readonly passwords: Passwords,
  ) {}

  async describe(actor: Actor): Promise<z.input<typeof CurrentUser>> {
    const { user_id, manager_id, holding_id } = actor;
    const user = await this.db.get(User, user_id);
    const in_class = actor.class_enrollment_id !== undefined;
    if (in_class) Object.assign(user, HIDDEN_IN_CLASS, { roles: actor.roles });
    const [company] = user.company_id ? await this.db.find(Company, 'id = $1', [user.company_id]) : [];
    const child =
      company && holding_id
        ? await this.db.repo(Company).find({ where: { holding_id, id: Not(company.id) }, order: { name: 'ASC' } })
        : [];
    return {
      ...user,
      user_name: user.name,
      user_email: user.email,
      user_phone: user.phone,
      convenient_login: user.login,
      user_convenient_login: user.login,
      source_password: in_class ? null : this.passwords.firstPasswordOf(user),
      in_class,
      must_enrol: actor.must_enrol ?? false,
      manager_id,
      work_position: await this.positionOf(user_id, manager_id),
      org_id: holding_id ?? user.company_id,
      org_type: holding_id ? 'holding' : company ? 'company' : null,
      company: company ? { ...company, child: child.filter(({ id }) => user.company_ids?.includes(id) ?? true) } : null,
      free_education: company?.free_education ?? false,
    };
  }

  private async positionOf(user_id: number, managerId: number | null): Promise<string | null> {
    if (managerId) return (await this.db.get(Manager, managerId)).work_position;
    const jobs = await this.db.find(Learner, 'user_id = $1 AND dismissed_on IS NULL ORDER BY id', [user_id]);
    return jobs.at(-1)?.position ?? null;
  }
}
