import { CompanyDeleting, Scope } from '#people';
import { Audit, Clock, conflict, Database, found, mapPage, On, paginate, search, type Actor } from '#platform';
import { ADMIN, can, hasRole } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { RegistryTask, type ReportedChange } from './registry-task.entity';
import type { RegistryTaskQuery } from './registry.schemas';
import { ofManagedCompanies } from './reporters';

type Facts = Record<string, string | null>;

/** The facts, by their labels, that differ. */
export const changesBetween = (before: Facts, after: Facts): ReportedChange[] =>
  Object.keys({ ...before, ...after })
    .map((label) => ({ label, before: before[label] ?? null, after: after[label] ?? null }))
    .filter((change) => change.before !== change.after);

@Injectable()
export class RegistryTasks {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly clock: Clock,
    private readonly audit: Audit,
  ) {}

  async open(task: Omit<RegistryTask, 'id' | 'created_at' | 'company' | 'learner' | 'done_at'>) {
    await this.db.insert(RegistryTask, task);
  }

  async list(actor: Actor, { done = false, search: text, ...paging }: RegistryTaskQuery) {
    const query = this.visible(actor)
      .leftJoinAndSelect('task.company', 'company')
      .andWhere(`task.done_at IS ${done ? 'NOT NULL' : 'NULL'}`)
      .orderBy('task.id', done ? 'DESC' : 'ASC');
    const page = await paginate(search(query, ['task.learner_name', 'task.reference', 'company.name'], text), paging);
    return mapPage(page, (task) => ({ ...task, company_name: task.company?.name ?? null }));
  }

  close(actor: Actor, id: number): Promise<void> {
    return this.db.transaction(async () => {
      const task = found(await this.visible(actor).andWhere({ id }).getOne(), 'Задача не найдена.');
      if (!task.done_at) await this.audit.update(actor, task, { done_at: this.clock.now() });
    });
  }

  @On(CompanyDeleting)
  async keepCompany({ company }: CompanyDeleting): Promise<void> {
    const task = await this.db.repo(RegistryTask).findOneBy({ company_id: company.id, done_at: IsNull() });
    if (task)
      throw conflict(
        'company_has_unreported',
        `Нельзя удалить ${company.name}: в реестре ещё не исправлена запись (${task.learner_name}).`,
      );
  }

  private visible(actor: Actor) {
    const query = this.scope.query(actor, RegistryTask, 'task');
    if (hasRole(actor, ADMIN)) return query;
    query.andWhere(...ofManagedCompanies(this.scope, actor, 'task')).andWhere({ registry: 'mintrud' });
    return can(actor, 'mintrudExport') ? query : query.andWhere({ in_house: true });
  }
}
