import {
  AppError,
  Audit,
  conflict,
  counted,
  countValues,
  Database,
  found,
  invalid,
  paginate,
  search,
  SettingsService,
  type Actor,
} from '#platform';
import { can, hasRole } from '@dopusk/roles';
import { fullName } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Any, IsNull } from 'typeorm';
import { Company } from '../companies/company.entity';
import { Scope } from '../scope/scope';
import { dateFault } from './learner-rules';
import { filterLearners } from './learner-search';
import { LearnerWriter, type LearnerEdit } from './learner-writer';
import { Learner, SNILS_TAKEN } from './learner.entity';
import type { AllLearnersQuery, LearnerChanges, ManyLearnerChanges, NewLearner, ValuesQuery } from './learner.schemas';

@Injectable()
export class LearnersService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly writer: LearnerWriter,
    private readonly settings: SettingsService,
    private readonly audit: Audit,
  ) {}

  get(actor: Actor, id: number): Promise<Learner> {
    return this.scope.get(actor, Learner, id, { user: true });
  }

  async list(actor: Actor, { company_id, ...filters }: AllLearnersQuery) {
    const query = company_id ? await this.staffOf(actor, company_id) : this.scope.query(actor, Learner, 'learner');
    const isWholeCentre = !company_id && can(actor, 'accessAllBids');
    return paginate(filterLearners(query, filters), filters, {
      isNameSearch: isWholeCentre && Boolean(filters.search),
    });
  }

  /** The positions or departments that working employees have. */
  async valuesInUse(
    actor: Actor,
    companyId: number,
    column: 'position' | 'department',
    { page, per_page, search: text }: ValuesQuery,
  ) {
    const value = `learner.${column}`;
    const query = search(await this.staffOf(actor, companyId), [value], text)
      .andWhere({ dismissed_on: IsNull() })
      .andWhere(`${value} IS NOT NULL`);
    const items = await query
      .clone()
      .select(value, 'name')
      .addSelect('count(*)', 'learners_count')
      .groupBy(value)
      .orderBy(value)
      .offset((page - 1) * per_page)
      .limit(per_page)
      .getRawMany<{ name: string; learners_count: number }>();
    return counted(items, { page, per_page }, () => countValues(query, value));
  }

  create(actor: Actor, { is_self, ...details }: NewLearner): Promise<Learner> {
    return this.db.transaction(async () => {
      await this.scope.get(actor, Company, details.company_id);
      const fault = dateFault(details, await this.settings.today());
      if (fault) throw invalid(fault.field, fault.code, fault.message);
      if (is_self && !hasRole(actor, ['client']))
        throw invalid('is_self', 'not_a_client', 'Добавить себя может только клиент.');
      await this.writer.lockStaff([details.company_id]);
      const [id = 0] = await this.writer.hire(actor, [{ ...details, user_id: is_self ? actor.user_id : undefined }]);
      return this.get(actor, id);
    });
  }

  async update(actor: Actor, id: number, { is_correction, ...changes }: LearnerChanges): Promise<Learner> {
    await this.edit(actor, { learners: [{ ...changes, id }], is_correction }, () => '');
    return this.get(actor, id);
  }

  async updateMany(actor: Actor, input: ManyLearnerChanges): Promise<Learner[]> {
    if (new Set(input.learners.map(({ id }) => id)).size < input.learners.length) {
      throw invalid('learners', 'learner_repeated', 'Один сотрудник указан дважды.');
    }
    return this.edit(actor, input, (index) => `learners.${index}.`);
  }

  /** Null when nobody is appointed, or the actor may not see the person. */
  async responsibleOf(actor: Actor, companyId: number): Promise<Learner | null> {
    const { responsible_id: id } = await this.scope.get(actor, Company, companyId);
    return id ? this.scope.query(actor, Learner, 'learner').andWhere({ id }).getOne() : null;
  }

  makeResponsible(actor: Actor, id: number): Promise<Learner> {
    this.scope.requireOwner(actor);
    return this.db.transaction(async () => {
      await this.writer.lock(actor, [id]);
      const learner = await this.get(actor, id);
      if (learner.dismissed_on)
        throw conflict('learner_dismissed', `${fullName(learner)} больше не работает в компании.`);
      await this.audit.update(actor, await this.scope.get(actor, Company, learner.company_id), { responsible_id: id });
      return learner;
    });
  }

  async clearResponsible(actor: Actor, companyId: number): Promise<void> {
    this.scope.requireOwner(actor);
    found(await this.responsibleOf(actor, companyId), 'Ответственный не назначен.');
    await this.audit.update(actor, await this.scope.get(actor, Company, companyId), { responsible_id: null });
  }

  /** A company's employees as far as the actor sees them, under the alias `learner`. */
  async staffOf(actor: Actor, company_id: number) {
    await this.scope.get(actor, Company, company_id);
    return this.scope.query(actor, Learner, 'learner').andWhere({ company_id });
  }

  /** The unique index would refuse too, but could not say which row of several. */
  private async requireFreeSnils(edits: LearnerEdit[], pathOf: (index: number) => string): Promise<void> {
    const wanted = edits.flatMap(({ changes }) => changes.snils ?? []);
    const companies = edits.map(({ learner }) => learner.company_id);
    const stored = await this.db.repo(Learner).findBy({ company_id: Any(companies), snils: Any(wanted) });
    const holders = new Map(stored.map(({ id, company_id, snils }) => [`${company_id} ${snils}`, id]));
    for (const [index, { learner, changes }] of edits.entries()) {
      if (!changes.snils) continue;
      const key = `${learner.company_id} ${changes.snils}`;
      if ((holders.get(key) ?? learner.id) !== learner.id) {
        throw new AppError(409, 'snils_taken', SNILS_TAKEN, { [`${pathOf(index)}snils`]: [SNILS_TAKEN] });
      }
      holders.set(key, learner.id);
    }
  }

  private edit(
    actor: Actor,
    { learners, is_correction }: ManyLearnerChanges,
    pathOf: (index: number) => string,
  ): Promise<Learner[]> {
    return this.db.transaction(async () => {
      const today = await this.settings.today();
      const stored = await this.writer.lock(
        actor,
        learners.map(({ id }) => id),
      );
      const edits = learners.map(({ id, ...changes }, index) => {
        const learner = found(
          stored.find((row) => row.id === id),
          'Сотрудник не найден.',
        );
        const fault = dateFault({ ...learner, ...changes }, today);
        if (!fault) return { learner, changes };
        const message = learners.length > 1 ? `${fullName(learner)}. ${fault.message}` : fault.message;
        throw new AppError(422, fault.code, message, { [pathOf(index) + fault.field]: [fault.message] });
      });
      await this.requireFreeSnils(edits, pathOf);
      await this.writer.change(actor, edits, is_correction ? null : today);
      return edits.map(({ learner }) => learner);
    });
  }
}
