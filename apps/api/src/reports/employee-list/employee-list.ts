import { HAS_LEFT, isOpenFailure, retakeBy } from '#learning';
import { Company, filterLearners, Learner, LearnerFilters, LearnerView, Scope } from '#people';
import {
  Database,
  mapPage,
  orderByField,
  PageQuery,
  paginate,
  SettingsService,
  sort,
  view,
  type Actor,
} from '#platform';
import { Assessor } from '#safety';
import { VERDICTS } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { isOwnDocument } from './own-documents';

const TRAINING_STATUSES = ['studying', 'expired', 'failed', 'trained', 'not_trained'] as const;

const COURSE = `coalesce(document.course_id::text, document.content #>> '{course,name}')`;

/** A renewal covers the earlier certificates of its course, and those of its Mintrud programmes in any course. */
const VALID_UNTIL = `(
  SELECT min(last_day) FROM (
    SELECT max(last_day) AS last_day FROM (
      SELECT ${COURSE} AS course, document.program_ids,
        max(coalesce(document.expires_on, 'infinity')) OVER (PARTITION BY ${COURSE}) AS last_day
      FROM documents document
      WHERE document.learner_id = learner.id AND document.annulled_at IS NULL AND document.kind <> 'statement'
    ) AS paper LEFT JOIN jsonb_array_elements(paper.program_ids) AS program ON TRUE
    GROUP BY program, CASE WHEN program IS NULL THEN course END
  ) AS courses WHERE last_day < 'infinity')`;

const DOCUMENTS_COUNT = `(SELECT count(*) FROM documents document WHERE document.learner_id = learner.id AND ${isOwnDocument('document')})`;

const OPEN_FAILURES = `FROM enrollments failure WHERE failure.learner_id = learner.id AND ${isOpenFailure('failure')}`;

/** An enrolment stays `studying` for good if its learner never came. Practice may follow the group's last day. */
const IS_STUDYING = `EXISTS (
  SELECT FROM enrollments enrollment JOIN edu_groups grp ON grp.id = enrollment.edu_group_id
  WHERE enrollment.learner_id = learner.id AND enrollment.status = 'studying' AND NOT (${HAS_LEFT})
    AND (grp.status NOT IN ('scans', 'delivered') OR enrollment.theory_passed_on IS NOT NULL))`;

/** A pass in one course does not hide a failure in another. Documents from before the centre moved in count too. */
const TRAINING_STATUS = `CASE
  WHEN ${IS_STUDYING} THEN 'studying'
  WHEN ${VALID_UNTIL} < :today THEN 'expired'
  WHEN EXISTS (SELECT ${OPEN_FAILURES}) THEN 'failed'
  ELSE coalesce(
    (SELECT CASE status WHEN 'failed' THEN 'failed' ELSE 'trained' END FROM enrollments
     WHERE learner_id = learner.id AND status <> 'studying' ORDER BY checked_on DESC, id DESC LIMIT 1),
    CASE WHEN ${DOCUMENTS_COUNT} > 0 THEN 'trained' ELSE 'not_trained' END)
  END`;

const SORTS = {
  position: 'learner.position',
  department: 'learner.department',
  hired_on: 'learner.hired_on',
  valid_until: VALID_UNTIL,
};

export const EmployeeFilters = LearnerFilters.extend({ training_status: z.enum(TRAINING_STATUSES).optional() });
export type EmployeeFilters = z.output<typeof EmployeeFilters>;

export const EmployeesQuery = PageQuery.extend({
  ...EmployeeFilters.shape,
  order_by: orderByField(['position', 'department', 'hired_on', 'valid_until']).describe('By name when absent'),
});
export type EmployeesQuery = z.output<typeof EmployeesQuery>;

const Training = z.object({
  training_status: z.enum(TRAINING_STATUSES),
  documents_count: z.int().describe('Certificates and diplomas, expired ones included'),
  retake_by: view.date.nullable().describe('The nearest last day for a retake'),
  valid_until: view.date.nullable().describe("The earliest end among the employee's latest certificates"),
});
type Training = z.output<typeof Training>;

export const EmployeeRow = LearnerView.extend({
  ...Training.shape,
  is_responsible: z.boolean(),
  admission: z.enum(VERDICTS).nullable().describe('Whether they may work today; null for the dismissed'),
}).meta({
  id: 'Employee',
});

@Injectable()
export class EmployeeList {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly settings: SettingsService,
    private readonly assessor: Assessor,
  ) {}

  async matching(actor: Actor, company_id: number, filters: EmployeeFilters & Pick<EmployeesQuery, 'order_by'>) {
    const { training_status, order_by } = filters;
    const query = this.scope.query(actor, Learner, 'learner').andWhere({ company_id });
    if (training_status)
      query.andWhere(`${TRAINING_STATUS} = :training_status`, { training_status, today: await this.settings.today() });
    if (order_by) sort(query, SORTS, order_by);
    return filterLearners(query, filters);
  }

  async page(actor: Actor, company_id: number, filters: EmployeesQuery) {
    const { responsible_id } = await this.scope.get(actor, Company, company_id);
    const today = await this.settings.today();
    const page = await paginate(await this.matching(actor, company_id, filters), filters);

    const rows = await this.db
      .query(Learner, 'learner')
      .select('learner.id', 'id')
      .addSelect(TRAINING_STATUS, 'training_status')
      .addSelect(VALID_UNTIL, 'valid_until')
      .addSelect(DOCUMENTS_COUNT, 'documents_count')
      .addSelect(`(SELECT min(${retakeBy('failure')}) ${OPEN_FAILURES})`, 'retake_by')
      .andWhere('learner.id = ANY(:ids)', { ids: page.items.map(({ id }) => id), today })
      .getRawMany<Training & { id: number }>();
    const training = new Map<number, Training>(rows.map((row) => [row.id, row]));
    const assessed = await this.assessor.assess(actor, [company_id], { learner_ids: [...training.keys()] });
    const verdicts = new Map(assessed.map(({ person, verdict }) => [person.id, verdict]));
    return mapPage(page, (learner) => ({
      ...learner,
      admission: verdicts.get(learner.id) ?? null,
      ...Training.parse(training.get(learner.id)),
      is_responsible: learner.id === responsible_id,
    }));
  }
}
