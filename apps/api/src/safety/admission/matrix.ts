import { Learner, Scope } from '#people';
import { API_PREFIX, conflict, Database, pageFrom, SettingsService, type Actor } from '#platform';
import { formatDate, fullName, VERDICTS, type IsoDate } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { bySubject, SubjectTitles, type TitleOf } from '../requirements/subject-titles';
import { StoredStandings, type PersonSummary } from '../standings/stored-standings';
import type { CellView, MatrixFilters, MatrixQuery, MatrixRow, VerdictCounts } from './admission.schemas';
import { Assessor, type AssessedPerson, type Employer } from './assessor';
import { subjectOf, type Evidence, type SubjectFields } from './rules/dossier';
import { fits } from './rules/needs';
import { orderView, paperTitle, reasonOf } from './rules/reasons';
import { statusOf, type Standing } from './rules/standing';
import { summaryOf, type Summary } from './rules/summary';

function fileUrlOf({ source, id, has_file }: Evidence): string | null {
  if (!has_file) return null;
  return source === 'document' ? `${API_PREFIX}/documents/${id}/file` : `${API_PREFIX}/educations/${id}/scan`;
}

function cellOf(standing: Standing, date: IsoDate, titleOf: TitleOf): CellView {
  const { need, bars, basis, order, exemption } = standing;
  const { key, kind, title, short_title } = titleOf(need);
  return {
    key,
    kind,
    title,
    short_title,
    status: statusOf(standing),
    bars,
    due_on: standing.grace_until ?? standing.due_on,
    reason: reasonOf(standing, date),
    document: basis
      ? { source: basis.source, id: basis.id, title: paperTitle(basis), file_url: fileUrlOf(basis) }
      : null,
    order: orderView(order),
    personal_requirement_id: need.personal_id,
    waiver_id: exemption?.id ?? null,
  };
}

function countVerdicts(people: Summary[]): VerdictCounts {
  const counts = { barred: 0, attention: 0, admitted: 0, unassessed: 0 };
  for (const { verdict } of people) counts[verdict] += 1;
  return counts;
}

function matches({ verdict, cells }: Summary, { requirement, status, ...filters }: MatrixFilters): boolean {
  if (filters.verdict && verdict !== filters.verdict) return false;
  if (!requirement && !status) return true;
  return Object.keys(cells).some((key) => key === (requirement || key) && cells[key] === (status ?? cells[key]));
}

const gravestFirst = <Person extends Pick<Summary, 'verdict'>>(people: Person[]) =>
  VERDICTS.flatMap((verdict) => people.filter((person) => person.verdict === verdict));

const assessmentOf = ({ assessment }: { assessment: AssessedPerson }) => assessment;

function sift<Person extends Summary>(people: Person[], filters: MatrixFilters) {
  const { position, department } = filters;
  const place = { positions: position ? [position] : [], departments: department ? [department] : [] };
  const everyone = people.filter((person) => fits(place, person));
  const keys = new Set<string>();
  for (const { cells } of everyone) for (const key in cells) keys.add(key);
  return {
    subjects: [...keys].map(subjectOf).sort(bySubject),
    counts: countVerdicts(everyone),
    found: gravestFirst(everyone.filter((person) => matches(person, filters))),
  };
}

/** Employees by requirements. Stored standings choose a page's people; cells are always worked out afresh. */
@Injectable()
export class AdmissionMatrix {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly settings: SettingsService,
    private readonly assessor: Assessor,
    private readonly stored: StoredStandings,
    private readonly titles: SubjectTitles,
  ) {}

  async page(actor: Actor, filters: MatrixQuery) {
    const { date, companies, ids } = await this.frame(actor, filters);
    if (filters.learner_id) {
      const { subjects, counts, found } = await this.siftAfresh(actor, ids, date, filters);
      const page = pageFrom(found, filters);
      const { columns, rows } = await this.table(date, companies, subjects, page.items.map(assessmentOf));
      return { ...page, date, counts, columns, items: rows };
    }
    const { subjects, counts, found } = sift(await this.summaries(actor, ids, date, filters), filters);
    const page = pageFrom(found, filters);
    const among = page.items.map(({ id }) => id);
    const people = await this.assessor.assess(actor, ids, { date, among, set_id: filters.set_id });
    const { columns, rows } = await this.table(date, companies, subjects, gravestFirst(people));
    return { ...page, date, counts, columns, items: rows };
  }

  async whole(actor: Actor, filters: MatrixFilters) {
    const { date, companies, ids } = await this.frame(actor, filters);
    const { subjects, found } = await this.siftAfresh(actor, ids, date, filters);
    return { date, ...(await this.table(date, companies, subjects, found.map(assessmentOf))) };
  }

  async person(actor: Actor, learner_id: number, date?: IsoDate): Promise<MatrixRow> {
    const learner = await this.scope.get(actor, Learner, learner_id);
    const { rows, date: day } = await this.whole(actor, { company_id: learner.company_id, learner_id, date });
    if (!rows[0])
      throw conflict('learner_dismissed', `${fullName(learner)} не работает в компании на ${formatDate(day)}.`);
    return rows[0];
  }

  /** How many may not work today, in those of the companies that require anything. */
  async barredCounts(actor: Actor, companyIds: number[]): Promise<Map<number, number>> {
    const requiring = await this.db.sql<{ company_id: number }>(
      'SELECT DISTINCT company_id FROM requirements WHERE company_id = ANY($1)',
      [companyIds],
    );
    const ids = requiring.map(({ company_id }) => company_id);
    if (ids.length === 0) return new Map();
    const barred = await this.stored.barredCounts(actor, ids);
    return new Map(ids.map((id) => [id, barred.get(id) ?? 0]));
  }

  private async frame(actor: Actor, filters: MatrixFilters) {
    const companies = await this.assessor.customer(actor, filters);
    const date = filters.date ?? (await this.settings.today());
    return { date, companies, ids: companies.map(({ id }) => id) };
  }

  /** Only those whose standing may differ on the day are assessed. */
  private async summaries(actor: Actor, companyIds: number[], date: IsoDate, { search, set_id }: MatrixFilters) {
    const stored = await this.stored.summaries(actor, companyIds, { date, search, set_id });
    const among = stored.filter(({ is_known }) => !is_known).map(({ id }) => id);
    if (among.length === 0) return stored;
    const changed = new Map<number, PersonSummary>();
    for (const assessment of await this.assessor.assess(actor, companyIds, { date, among, set_id })) {
      const { id } = assessment.person;
      changed.set(id, Object.assign(summaryOf(assessment), { id }));
    }
    return stored.flatMap((person) => (person.is_known ? person : (changed.get(person.id) ?? [])));
  }

  private async siftAfresh(actor: Actor, companyIds: number[], date: IsoDate, filters: MatrixFilters) {
    const { learner_id, set_id, search } = filters;
    const selection = { date, search, set_id, learner_ids: learner_id ? [learner_id] : undefined };
    const people = await this.assessor.assess(actor, companyIds, selection);
    return sift(
      people.map((assessment) => Object.assign(summaryOf(assessment), { assessment })),
      filters,
    );
  }

  private async table(date: IsoDate, companies: Employer[], subjects: SubjectFields[], people: AssessedPerson[]) {
    const names = new Map(companies.map(({ id, name }) => [id, name]));
    const needs = people.flatMap(({ standings }) => standings.map(({ need }) => need));
    const titleOf = await this.titles.of([...subjects, ...needs]);
    const rows = people.map(({ person, tenure, standings, verdict }): MatrixRow => ({
      id: person.id,
      name: fullName(person),
      personnel_number: person.personnel_number,
      position: tenure.posts[0].position,
      department: tenure.posts[0].department,
      company_id: person.company_id,
      company_name: names.get(person.company_id) ?? '',
      verdict,
      cells: [...standings].sort((a, b) => bySubject(a.need, b.need)).map((each) => cellOf(each, date, titleOf)),
    }));
    return { columns: subjects.map(titleOf), rows };
  }
}
