import { Audit, Database, found, mapPage, paginate, refuseIfInUse, search, type Actor } from '#platform';
import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import { Commission, CommissionMember, MEMBER_ROLES } from './commission.entity';
import type { CommissionInput, CommissionsQuery } from './commission.schemas';

@Injectable()
export class CommissionsService {
  constructor(
    private readonly db: Database,
    private readonly audit: Audit,
  ) {}

  async list(filters: CommissionsQuery) {
    const query = search(this.db.query(Commission, 'commission'), ['commission.name'], filters.search);
    const page = await paginate(query.orderBy('commission.name'), filters);
    const members = await this.db
      .repo(CommissionMember)
      .find({ where: { commission_id: Any(page.items.map(({ id }) => id)) }, order: { id: 'ASC' } });
    return mapPage(page, (commission) => ({
      ...commission,
      members: members.filter((member) => member.commission_id === commission.id),
    }));
  }

  async get(id: number): Promise<Commission> {
    const [commission] = await this.db
      .repo(Commission)
      .find({ where: { id }, relations: { members: true }, order: { members: { id: 'ASC' } } });
    return found(commission, 'Комиссия не найдена.');
  }

  create(actor: Actor, { members, ...fields }: CommissionInput): Promise<Commission> {
    return this.db.transaction(async () => this.seat((await this.audit.insert(actor, Commission, fields)).id, members));
  }

  /** Protocols already issued keep the members that they were issued with. */
  update(actor: Actor, id: number, { members, ...fields }: CommissionInput): Promise<Commission> {
    return this.db.transaction(async () => {
      const commission = await this.db.update(await this.get(id), fields);
      await this.audit.record(actor, 'updated', commission);
      await this.db.repo(CommissionMember).delete({ commission_id: id });
      return this.seat(id, members);
    });
  }

  async remove(actor: Actor, id: number): Promise<void> {
    await this.audit
      .remove(actor, await this.get(id))
      .catch(refuseIfInUse('commission_in_use', 'Комиссия указана в протоколах, поэтому удалить её нельзя.'));
  }

  private async seat(commission_id: number, members: CommissionInput['members']): Promise<Commission> {
    const chairFirst = MEMBER_ROLES.flatMap((role) => members.filter((member) => member.role === role));
    await this.db.insertMany(
      CommissionMember,
      chairFirst.map((member) => ({ ...member, commission_id })),
    );
    return this.get(commission_id);
  }
}
