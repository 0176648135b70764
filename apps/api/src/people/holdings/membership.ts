import { Audit, Database, type Actor } from '#platform';
import { Injectable } from '@nestjs/common';
import { User } from '../accounts/user.entity';
import { Company } from '../companies/company.entity';
import { Holding } from './holding.entity';

/** Keeps a holding and its users' access in step with its members. */
@Injectable()
export class Membership {
  constructor(
    private readonly db: Database,
    private readonly audit: Audit,
  ) {}

  /** Such changes are rare and touch many rows, so they all queue on one lock, taken before any row's. */
  takeTurn(): Promise<void> {
    return this.db.lockName('holding members');
  }

  /**
   * Takes a locked company out of its holding, if it is in one. The holding ends with its last member.
   * The holding's users who came from this company go with it, unless they are told to stay.
   */
  async leave(actor: Actor, company: Company, { ownersStayInHolding = false } = {}): Promise<void> {
    const { holding_id } = company;
    if (!holding_id) return;
    await this.audit.update(actor, company, { holding_id: null });
    const members = await this.db.repo(Company).find({ where: { holding_id }, order: { id: 'ASC' } });

    for (const user of await this.db.repo(User).findBy({ holding_id })) {
      const rest = members.map(({ id }) => id).filter((id) => user.company_ids?.includes(id) ?? true);
      const home = user.company_id === company.id ? (ownersStayInHolding ? rest[0] : undefined) : user.company_id;
      await this.audit.update(
        actor,
        user,
        home && members.length > 0
          ? { company_id: home, company_ids: user.company_ids && rest }
          : { holding_id: null, company_ids: user.company_ids && [company.id] },
      );
    }
    if (members.length > 0) return;
    await this.audit.remove(actor, await this.db.repo(Holding).findOneByOrFail({ id: holding_id }));
  }
}
