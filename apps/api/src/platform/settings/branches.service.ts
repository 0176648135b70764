import { Injectable } from '@nestjs/common';
import type { Actor } from '../access/actor';
import { Audit } from '../audit/audit';
import { Database } from '../database/database';
import { paginate, type PageQuery } from '../database/paging';
import { found } from '../errors/app-error';
import { refuseIfInUse } from '../errors/constraints';
import { Branch } from './branch.entity';
import type { BranchInput } from './settings.schemas';

@Injectable()
export class BranchesService {
  constructor(
    private readonly db: Database,
    private readonly audit: Audit,
  ) {}

  list(paging: PageQuery) {
    return paginate(this.db.query(Branch, 'branch').orderBy('branch.name'), paging);
  }

  async get(id: number): Promise<Branch> {
    return found(await this.db.repo(Branch).findOneBy({ id }), 'Филиал не найден.');
  }

  create(actor: Actor, input: BranchInput): Promise<Branch> {
    return this.audit.insert(actor, Branch, input);
  }

  async update(actor: Actor, id: number, input: BranchInput): Promise<Branch> {
    return this.audit.update(actor, await this.get(id), input);
  }

  async remove(actor: Actor, id: number): Promise<void> {
    await this.audit
      .remove(actor, await this.get(id))
      .catch(refuseIfInUse('branch_in_use', 'Филиал указан в протоколах, поэтому удалить его нельзя.'));
  }
}
