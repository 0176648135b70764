import { CalendarService } from '#learning';
import { CompanyDeleting, Scope } from '#people';
import {
  conflict,
  Database,
  groupBy,
  mapPage,
  On,
  pageFrom,
  paginate,
  search,
  SettingsService,
  type Actor,
  type Page,
} from '#platform';
import { addDays, fullName, listNames, type IsoDate } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Any, IsNull, Not, type SelectQueryBuilder } from 'typeorm';
import { IssuedDocument } from '../issued/issued-document.entity';
import { RegistrySettingsService } from '../registries/registry-settings.service';
import { blanksOf, holderOf, KINDS_OF, missingOf, sectionOf, type FrdoFacts } from './frdo-facts';
import { FRDO_SECTIONS, FrdoDiploma, FrdoEntry, FrdoProgramme, type FrdoSection } from './frdo.entities';
import type { DueQuery } from './frdo.schemas';

const IN_A_WORKBOOK = 'SELECT FROM frdo_entries entry WHERE entry.document_id = document.id';
const UPLOADED = `${IN_A_WORKBOOK} AND entry.workbook_id IN (SELECT id FROM frdo_workbooks WHERE uploaded_on IS NOT NULL)`;

/** The few that are due are picked first. They are the newest, so a walk in the list's order would meet them last. */
const IS_DUE = `document.id = ANY(ARRAY(
  SELECT id FROM documents document WHERE kind = ANY(:frdoKinds) AND NOT imported AND NOT EXISTS (${UPLOADED})))`;

/** Imported documents were reported before the move; a duplicate of one is new. */
const reportableIn = (section: FrdoSection | undefined) => ({
  kind: Any((section ? [section] : FRDO_SECTIONS).flatMap((each) => KINDS_OF[each])),
  imported: false,
  annulled_at: IsNull(),
});

/** What `factsOf` reads beside the document. An erased card counts as none. */
const withSources = (query: SelectQueryBuilder<IssuedDocument>) =>
  query
    .leftJoinAndSelect('document.learner', 'card', 'card.erased_at IS NULL')
    .leftJoinAndSelect('document.original', 'original');

/** Narrows entries to those that stay when a workbook is discarded. */
export const outside = (discardedId?: number) => (discardedId ? { workbook_id: Not(discardedId) } : {});

/** Which documents ФРДО is owed, by when, and what they lack. */
@Injectable()
export class FrdoDocuments {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly settings: SettingsService,
    private readonly registries: RegistrySettingsService,
    private readonly calendar: CalendarService,
  ) {}

  /** A document stays due until its workbook is marked as uploaded. */
  async listDue(actor: Actor, { section, search: text, incomplete, ...paging }: DueQuery) {
    const query = this.reportable(actor, section).andWhere(IS_DUE, { frdoKinds: Object.values(KINDS_OF).flat() });
    search(
      query,
      ['card.last_name', 'card.first_name', 'document.number', `document.content #>> '{course,name}'`],
      text,
    );
    let page: Page<FrdoFacts>;
    if (incomplete) {
      const all = await this.factsOf(await query.getMany());
      page = pageFrom(
        all.filter((facts) => missingOf(facts).length > 0),
        paging,
      );
    } else {
      const documents = await paginate(query, paging);
      page = { ...documents, items: await this.factsOf(documents.items) };
    }
    const workbookNames = await this.pendingWorkbooksOf(page.items.map(({ document }) => document.id));
    const [dueOn, today] = [await this.deadlines(), await this.settings.today()];
    return mapPage(page, (facts) => {
      const { document, person, programme, diploma } = facts;
      const section = sectionOf(document);
      const due_on = dueOn(section, document.issued_on);
      return {
        ...document,
        section,
        is_duplicate: facts.original !== null,
        due_on,
        is_overdue: due_on < today,
        learner_name: fullName(person),
        course_name: document.content.course.name,
        workbook_name: workbookNames.get(document.id) ?? null,
        missing: missingOf(facts),
        programme,
        diploma,
      };
    });
  }

  /** The whole centre's due documents, counted by section and day of issue. */
  async owedByDay() {
    const dueOn = await this.deadlines();
    const owed = [];
    for (const section of FRDO_SECTIONS) {
      const days = await this.db
        .query(IssuedDocument, 'document')
        .select(['document.issued_on AS issued_on', 'min(document.id) AS first_id', 'count(*) AS count'])
        .andWhere(reportableIn(section))
        .andWhere(`NOT EXISTS (${UPLOADED})`)
        .groupBy('document.issued_on')
        .getRawMany<{ issued_on: IsoDate; first_id: number; count: number }>();
      owed.push(...days.map((day) => ({ ...day, section, due_on: dueOn(section, day.issued_on) })));
    }
    return owed;
  }

  async inNoWorkbook(actor: Actor, section: FrdoSection): Promise<FrdoFacts[]> {
    return this.factsOf(await this.reportable(actor, section).andWhere(`NOT EXISTS (${IN_A_WORKBOOK})`).getMany());
  }

  /** What the rows of these workbooks leave for a person to type in, by the workbook's id. */
  async blanksIn(workbookIds: number[]): Promise<Map<number, string[]>> {
    const entries = await this.db.repo(FrdoEntry).findBy({ workbook_id: Any(workbookIds) });
    const query = this.db
      .query(IssuedDocument, 'document')
      .andWhere({ id: Any(entries.map(({ document_id }) => document_id)) });
    const facts = await this.factsOf(await withSources(query).getMany());
    const blanks = new Map(facts.map((each) => [each.document.id, blanksOf(each)]));
    return new Map(
      [...groupBy(entries, ({ workbook_id }) => workbook_id)].map(([id, own]) => [
        id,
        [...new Set(own.flatMap(({ document_id }) => blanks.get(document_id) ?? []))],
      ]),
    );
  }

  /** A deleted company is out of everyone's sight, and what ФРДО is owed would go with it. */
  @On(CompanyDeleting)
  async keepCompany({ actor, company }: CompanyDeleting): Promise<void> {
    const due = this.reportable(actor).andWhere({ company_id: company.id }).andWhere(`NOT EXISTS (${UPLOADED})`);
    const numbers = (await due.getMany()).map(({ number }) => `№ ${number}`);
    if (numbers.length > 0)
      throw conflict(
        'company_has_unreported',
        `Нельзя удалить ${company.name}: в ФРДО ещё не переданы документы ${listNames(numbers)}.`,
      );
  }

  /** The latest paper in a line of corrections, from `id` back, that has gone into a workbook. */
  async lastReported(id: number | null, discardedId?: number): Promise<IssuedDocument | null> {
    if (!id) return null;
    const document = await this.db.repo(IssuedDocument).findOneByOrFail({ id });
    return (await this.db.repo(FrdoEntry).existsBy({ document_id: id, ...outside(discardedId) }))
      ? document
      : this.lastReported(document.replaces_id, discardedId);
  }

  /** The names of the workbooks that are not marked as uploaded, by the ids of their documents. */
  private async pendingWorkbooksOf(documentIds: number[]): Promise<Map<number | undefined, string>> {
    const entries = await this.db.repo(FrdoEntry).find({
      where: { document_id: Any(documentIds), workbook: { uploaded_on: IsNull() } },
      relations: { workbook: { file: true } },
    });
    return new Map(entries.map(({ document_id, workbook }) => [document_id, workbook.file.name]));
  }

  private reportable(actor: Actor, section?: FrdoSection): SelectQueryBuilder<IssuedDocument> {
    return withSources(this.scope.query(actor, IssuedDocument, 'document'))
      .andWhere(reportableIn(section))
      .orderBy('document.issued_on')
      .addOrderBy('document.id');
  }

  private async factsOf(documents: IssuedDocument[]): Promise<FrdoFacts[]> {
    const idsOf = (name: 'course_id' | 'learner_id') =>
      Any([...new Set(documents.flatMap((document) => document[name] ?? []))]);
    const programmes = await this.db.repo(FrdoProgramme).findBy({ course_id: idsOf('course_id') });
    const diplomas = await this.db.repo(FrdoDiploma).findBy({ learner_id: idsOf('learner_id') });
    const diplomaOf = new Map<number | null, FrdoDiploma>(diplomas.map((diploma) => [diploma.learner_id, diploma]));
    const predecessors = new Map<number, IssuedDocument | null>();
    for (const { id, original, replaces_id } of documents) {
      const isFirstOfLine = original && !original.replaces_id;
      predecessors.set(id, isFirstOfLine ? original : await this.lastReported(original?.id ?? replaces_id));
    }
    const pending = await this.pendingWorkbooksOf(
      [...predecessors].flatMap(([id, earlier]) => (earlier ? [id, earlier.id] : [])),
    );
    return documents.flatMap((document) => {
      const [printed] = document.content.people;
      if (!printed) return [];
      const predecessor = predecessors.get(document.id) ?? null;
      return {
        document,
        person: holderOf(printed, document),
        programme: programmes.find(({ course_id }) => course_id === document.course_id) ?? null,
        diploma: diplomaOf.get(document.learner_id) ?? null,
        original: document.original ?? predecessor,
        awaited_workbook: pending.has(document.id) ? null : (pending.get(predecessor?.id) ?? null),
      };
    });
  }

  /** Both terms run from the day after the issue. */
  private async deadlines(): Promise<(section: FrdoSection, issuedOn: IsoDate) => IsoDate> {
    const { frdo_dpo_days, frdo_po_working_days } = await this.registries.get();
    const calendar = await this.calendar.load();
    return (section, issuedOn) => {
      if (section === 'dpo') return addDays(issuedOn, frdo_dpo_days);
      let day = issuedOn;
      for (let left = frdo_po_working_days; left > 0; left -= 1) day = calendar.nextWorkingDay(addDays(day, 1));
      return day;
    };
  }
}
