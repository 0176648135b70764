import { AWARD_KINDS, sqlKinds } from '#documents';
import { Company, inNameOf, Scope } from '#people';
import { API_PREFIX, counted, countRows, searchBy, type Actor, type Page } from '#platform';
import { Injectable } from '@nestjs/common';
import type { EducationsQuery, EducationView } from './education.schemas';
import { RecordAccess } from './record-access';
import { recordTitle } from './record-rules';

const NO_PROGRAMS = `CAST('{}' AS int[])`;

/** Outside records, the centre's own papers, and the places in bids that are still ahead. */
const HISTORY = `(
  SELECT id, 'record' AS source, CASE status WHEN 'planned' THEN 'planned' ELSE 'external' END AS education_type,
    company_id, learner_id, kind, program_ids, course_id, own_kind_id, electrical_group, name, status,
    held_on, expires_on, number, provider, scan_file_id IS NOT NULL AS has_file
  FROM educations
  UNION ALL
  SELECT id, 'document', 'internal', company_id, learner_id, 'training', ${NO_PROGRAMS}, course_id, NULL, NULL, NULL, 'passed',
    coalesce(checked_on, issued_on), expires_on, number, NULL, TRUE
  FROM documents WHERE kind IN (${sqlKinds(AWARD_KINDS)}) AND annulled_at IS NULL AND duplicate_of_id IS NULL
  UNION ALL
  SELECT bid.id, 'bid', 'planned', bid.company_id, place.learner_id, 'training', ${NO_PROGRAMS}, line.course_id, NULL, NULL, NULL,
    'planned', grp.end_date, NULL, NULL, NULL, FALSE
  FROM basket_lines line
  JOIN bids bid ON bid.id = line.bid_id AND bid.status = 'registered'
  LEFT JOIN edu_groups grp ON grp.bid_id = bid.id AND grp.course_id = line.course_id
  CROSS JOIN LATERAL (
    SELECT learner_id FROM basket_places WHERE line_id = line.id
    EXCEPT SELECT learner_id FROM enrollments WHERE edu_group_id = grp.id AND status IN ('passed', 'failed')) AS place
)`;

const NAME = `concat_ws(' ', learner.last_name, learner.first_name, learner.middle_name)`;
const REFERENCE = `coalesce((SELECT name FROM courses WHERE id = item.course_id), (SELECT name FROM own_kinds WHERE id = item.own_kind_id))`;

type Found = Omit<EducationView, 'title' | 'file_url'> & { reference: string | null; has_file: boolean };

function viewOf(row: Found): EducationView {
  const path = row.source === 'record' ? `educations/${row.id}/scan` : `documents/${row.id}/file`;
  return { ...row, title: recordTitle(row, row.reference), file_url: row.has_file ? `${API_PREFIX}/${path}` : null };
}

type Query = ReturnType<RecordAccess['people']>;

@Injectable()
export class EducationList {
  constructor(
    private readonly scope: Scope,
    private readonly access: RecordAccess,
  ) {}

  async ofCompany(actor: Actor, company_id: number, filters: EducationsQuery): Promise<Page<EducationView>> {
    await this.scope.get(actor, Company, company_id);
    const { learner_id, kind, education_type, page, per_page } = filters;
    const query = this.history(actor).andWhere('item.company_id = :company_id AND learner.company_id = :company_id', {
      company_id,
    });
    if (learner_id) query.andWhere('item.learner_id = :learner_id', { learner_id });
    if (kind) query.andWhere('item.kind = :kind', { kind });
    if (education_type) query.andWhere('item.education_type = :education_type', { education_type });
    if (filters.without_scan) query.andWhere(`item.education_type = 'external' AND NOT item.has_file`);
    searchBy(
      query,
      (has) => `${inNameOf('learner', has, 'department')} OR ${has('item.number', 'item.provider', 'item.name')}`,
      filters.search,
    );
    query.orderBy('item.held_on', 'DESC', 'NULLS FIRST').addOrderBy(NAME);
    const rows = await this.read(query.offset((page - 1) * per_page).limit(per_page));
    return counted(rows.map(viewOf), filters, async () => rows[0]?.total ?? countRows(query));
  }

  async ofLearner(actor: Actor, learner_id: number, filters: EducationsQuery): Promise<Page<EducationView>> {
    const [learner] = await this.access.learners(actor, [learner_id]);
    return this.ofCompany(actor, learner?.company_id ?? 0, { ...filters, learner_id });
  }

  async records(actor: Actor, ids: number[]): Promise<EducationView[]> {
    const query = this.history(actor).andWhere(`item.source = 'record' AND item.id = ANY(:ids)`, { ids });
    return (await this.read(query)).map(viewOf);
  }

  private history(actor: Actor): Query {
    return this.access.people(actor).innerJoin(HISTORY, 'item', 'item.learner_id = learner.id');
  }

  /** No index gives this order, so every row is read anyway, and is counted on the way. */
  private read(query: Query) {
    return query
      .select('item.*')
      .addSelect('count(*) OVER ()', 'total')
      .addSelect(NAME, 'learner_name')
      .addSelect('learner.position', 'position')
      .addSelect(REFERENCE, 'reference')
      .addOrderBy('item.source')
      .addOrderBy('item.id')
      .addOrderBy('item.learner_id')
      .addOrderBy('item.course_id')
      .getRawMany<Found & { total: number }>();
  }
}
