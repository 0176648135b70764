import { CoursesService } from '#catalog';
import { byLearner, departmentsOf, inDepartments, Scope } from '#people';
import { Database, found, mapPage, paginate, type Actor } from '#platform';
import { Injectable } from '@nestjs/common';
import type { SelectQueryBuilder } from 'typeorm';
import { Enrollment, progressOf } from '../enrollments/enrollment.entity';
import { hasStarted } from '../enrollments/has-started';
import { EduGroup } from './edu-group.entity';
import type { GroupsQuery, RosterQuery } from './edu-group.schemas';
import { Flow } from './flow.entity';

/** Conditions on the alias `enrollment`. */
export const STANDINGS = {
  studying: `enrollment.status = 'studying'`,
  awaiting_practice: `enrollment.status = 'studying' AND enrollment.theory_passed_on IS NOT NULL`,
  passed: `enrollment.status = 'passed'`,
  failed: `enrollment.status = 'failed'`,
  awaiting_documents: `enrollment.status <> 'studying' AND NOT enrollment.recorded`,
};

/** They did not finish, and a statement says so. Nobody waits for them, unless a failed test must reach a protocol. */
export const HAS_LEFT = `enrollment.status = 'studying' AND enrollment.has_statement
  AND (enrollment.theory_passed_on IS NOT NULL OR enrollment.attempts_used = 0)`;

const NOBODY = { learners_count: 0, passed_count: 0, failed_count: 0, retrying_count: 0, recorded_count: 0 };

/** Who is in a group and how far they have got. */
@Injectable()
export class GroupRoster {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly courses: CoursesService,
  ) {}

  async groups(actor: Actor, { bid_id, flow_id, course_id, status, ...paging }: GroupsQuery) {
    const query = this.scope
      .query(actor, EduGroup, 'grp')
      .innerJoinAndSelect('grp.bid', 'bid')
      .innerJoinAndSelect('grp.course', 'course')
      .innerJoinAndSelect('grp.company', 'company');
    if (bid_id) query.andWhere({ bid_id });
    if (flow_id) query.andWhere({ flow_id });
    if (course_id) query.andWhere({ course_id });
    if (status) query.andWhere({ status });
    const page = await paginate(query, paging);
    const countsOf = await this.count(page.items, actor);
    return mapPage(page, (group) => ({ ...group, free_education: group.bid.free_education, ...countsOf(group) }));
  }

  async summary(actor: Actor, id: number) {
    const group = await this.scope.get(actor, EduGroup, id, { course: true, company: true, bid: true });
    return { ...group, free_education: group.bid.free_education, ...(await this.count([group], actor))(group) };
  }

  async learners(actor: Actor, id: number, filters: RosterQuery) {
    const { course_id } = await this.scope.get(actor, EduGroup, id);
    return this.people(this.enrollments(actor).andWhere({ edu_group_id: id }), course_id, filters);
  }

  async flowLearners(actor: Actor, id: number, filters: RosterQuery) {
    const { course_id } = found(await this.db.repo(Flow).findOneBy({ id }), 'Поток не найден.');
    const query = this.enrollments(actor)
      .innerJoin('enrollment.group', 'grp', 'grp.flow_id = :id', { id })
      .orderBy('company.name');
    return this.people(query, course_id, filters);
  }

  /** With a `viewer`, only the people whom they see are counted. */
  async count(groups: EduGroup[], viewer?: Actor): Promise<(group: EduGroup) => typeof NOBODY> {
    const rows = await this.db.sql<typeof NOBODY & { id: number }>(
      `SELECT edu_group_id AS id, count(*) AS learners_count,
              count(*) FILTER (WHERE status = 'passed') AS passed_count,
              count(*) FILTER (WHERE status = 'failed') AS failed_count,
              count(*) FILTER (WHERE status = 'studying' AND checked_on IS NOT NULL AND theory_passed_on IS NULL) AS retrying_count,
              count(*) FILTER (WHERE recorded) AS recorded_count
       FROM enrollments WHERE edu_group_id = ANY($1) AND ${inDepartments('enrollments.learner_id', '$2')} GROUP BY edu_group_id`,
      [groups.map((group) => group.id), departmentsOf(viewer)],
    );
    return (group) => rows.find((row) => row.id === group.id) ?? NOBODY;
  }

  private enrollments(actor: Actor) {
    return this.scope
      .query(actor, Enrollment, 'enrollment')
      .innerJoinAndSelect('enrollment.learner', 'learner')
      .innerJoinAndSelect('enrollment.company', 'company');
  }

  private async people(query: SelectQueryBuilder<Enrollment>, courseId: number, filters: RosterQuery) {
    const contents = await this.courses.contents(courseId);
    if (filters.standing) query.andWhere(STANDINGS[filters.standing]);
    const page = await paginate(byLearner(query, filters.search), filters);
    return mapPage(page, (enrollment) => ({
      ...enrollment,
      ...enrollment.learner,
      company_name: enrollment.company.name,
      progress: progressOf(enrollment, contents),
      has_started: hasStarted(enrollment),
    }));
  }
}
