import { Company, Scope } from '#people';
import {
  Audit,
  Bulk,
  conflict,
  Database,
  Files,
  found,
  invalid,
  mapPage,
  pageFrom,
  paginateRows,
  search,
  type Actor,
} from '#platform';
import { BRIEFING_REPEAT_MONTHS, briefingRepeats, type BriefingKind } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { BriefingSession } from '../sessions/session.entity';
import { BriefingAccess, mayEdit, requireEditor } from './briefing-access';
import { Briefing, BriefingQuestion, NO_BRIEFING, TeachingMaterial } from './briefing.entity';
import type { BriefingChanges, BriefingsQuery, BriefingView, NewBriefing, SearchQuery } from './briefing.schemas';

const COLUMNS = {
  id: 'briefing.id',
  company_id: 'briefing.company_id',
  company_name: '(SELECT name FROM companies WHERE id = briefing.company_id)',
  kind: 'briefing.kind',
  fire_safety: 'briefing.fire_safety',
  name: 'briefing.name',
  description: 'briefing.description',
  local_acts: 'briefing.local_acts',
  labels: 'briefing.labels',
  repeat_months: 'briefing.repeat_months',
  test_question_count: 'briefing.test_question_count',
  test_pass_percent: 'briefing.test_pass_percent',
  archive: 'briefing.archive',
  materials_count: '(SELECT count(*) FROM briefing_materials WHERE briefing_id = briefing.id)',
  questions_count: '(SELECT count(*) FROM briefing_questions WHERE briefing_id = briefing.id)',
};

function repeatMonthsOf(kind: BriefingKind, given: number | null | undefined): number | null {
  if (!briefingRepeats(kind)) return null;
  return given === undefined ? BRIEFING_REPEAT_MONTHS : given;
}

@Injectable()
export class BriefingsService {
  constructor(
    private readonly db: Database,
    private readonly bulk: Bulk,
    private readonly scope: Scope,
    private readonly audit: Audit,
    private readonly files: Files,
    private readonly access: BriefingAccess,
  ) {}

  /** With a company: what it may use, its own programmes first. */
  async list(actor: Actor, filters: BriefingsQuery, companyId?: number) {
    const { kind, label, owner, archive = false } = filters;
    const query = this.access.query(actor).andWhere({ archive, ...(kind && { kind }) });
    if (companyId) {
      await this.scope.get(actor, Company, companyId);
      query.andWhere('coalesce(briefing.company_id, :companyId) = :companyId', { companyId });
    }
    if (owner) query.andWhere(`briefing.company_id IS ${owner === 'centre' ? 'NULL' : 'NOT NULL'}`);
    if (label) query.andWhere(':label = ANY(briefing.labels)', { label });
    search(query, ['briefing.name', 'briefing.labels', COLUMNS.company_name], filters.search)
      .orderBy('briefing.company_id', 'ASC', companyId ? 'NULLS LAST' : 'NULLS FIRST')
      .addOrderBy('briefing.name');
    return this.rows(actor, query, filters);
  }

  async describe(actor: Actor, id: number): Promise<BriefingView> {
    const { items } = await this.rows(actor, this.access.query(actor).andWhere({ id }), { page: 1, per_page: 1 });
    return found(items[0], NO_BRIEFING);
  }

  async labels(actor: Actor, filters: SearchQuery) {
    const query = this.access
      .query(actor)
      .innerJoin('(SELECT id, unnest(labels) AS name FROM briefings)', 'label', 'label.id = briefing.id');
    const labels = await search(query, ['label.name'], filters.search)
      .select('label.name', 'name')
      .addSelect('count(*)', 'briefings_count')
      .groupBy('label.name')
      .orderBy('label.name')
      .getRawMany<{ name: string; briefings_count: number }>();
    return pageFrom(labels, filters);
  }

  async create(actor: Actor, input: NewBriefing): Promise<Briefing> {
    const company_id = input.company_id ?? actor.company_id;
    if (company_id) await this.scope.get(actor, Company, company_id);
    requireEditor(actor, { company_id });
    const repeat_months = repeatMonthsOf(input.kind, input.repeat_months);
    return this.audit.insert(actor, Briefing, { ...input, company_id, repeat_months });
  }

  copy(actor: Actor, briefing_id: number, company_id?: number | null): Promise<Briefing> {
    return this.db.transaction(async () => {
      const { id, created_at, archive, ...source } = await this.access.get(actor, briefing_id);
      const copy = await this.create(actor, { ...source, name: `${source.name.slice(0, 290)} (копия)`, company_id });
      for (const material of await this.db.repo(TeachingMaterial).findBy({ briefing_id })) {
        const file_id = material.file_id && (await this.files.copy(material.file_id)).id;
        await this.db.insert(TeachingMaterial, { ...material, id: undefined, briefing_id: copy.id, file_id });
      }
      const questions = await this.db.repo(BriefingQuestion).findBy({ briefing_id });
      await this.bulk.insert(
        BriefingQuestion,
        questions.map((question) => ({ ...question, briefing_id: copy.id })),
      );
      return copy;
    });
  }

  update(actor: Actor, id: number, changes: BriefingChanges): Promise<Briefing> {
    return this.access.edit(actor, id, async (briefing) => {
      const {
        kind = briefing.kind,
        fire_safety = briefing.fire_safety,
        repeat_months = briefingRepeats(briefing.kind) ? briefing.repeat_months : undefined,
      } = changes;
      // Both say which journal its past entries are in, and which requirement they meet.
      if ((kind !== briefing.kind || fire_safety !== briefing.fire_safety) && (await this.isUsed(id)))
        throw invalid(
          kind === briefing.kind ? 'fire_safety' : 'kind',
          'briefing_in_use',
          'По программе уже назначали инструктажи. Для другого вида сделайте копию.',
        );
      return this.audit.update(actor, briefing, { ...changes, repeat_months: repeatMonthsOf(kind, repeat_months) });
    });
  }

  remove(actor: Actor, briefing_id: number): Promise<void> {
    return this.access.edit(actor, briefing_id, async (briefing) => {
      if (await this.isUsed(briefing_id))
        throw conflict('briefing_in_use', 'По программе уже назначали инструктажи. Её можно убрать в архив.');
      const materials = await this.db
        .repo(TeachingMaterial)
        .find({ select: { id: true, file_id: true }, where: { briefing_id } });
      await this.audit.remove(actor, briefing);
      for (const { file_id } of materials) if (file_id) await this.files.remove(file_id);
    });
  }

  private isUsed(briefing_id: number): Promise<boolean> {
    return this.db.repo(BriefingSession).existsBy({ briefing_id });
  }

  private async rows(actor: Actor, query: ReturnType<BriefingAccess['query']>, paging: SearchQuery) {
    const page = await paginateRows<Omit<BriefingView, 'can_edit'>>(query, COLUMNS, paging);
    return mapPage(page, (briefing) => ({ ...briefing, can_edit: mayEdit(actor, briefing) }));
  }
}
