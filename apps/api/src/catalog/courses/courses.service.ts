import { Audit, conflict, Database, found, invalid, notFound, paginate, search, sort, type Actor } from '#platform';
import { ADMIN, hasRole } from '@dopusk/roles';
import { courseWarnings } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { LabelsService } from '../labels/labels.service';
import { Material } from '../materials/material.entity';
import { MaterialsService } from '../materials/materials.service';
import { Prices } from '../prices/prices';
import { QuestionsService } from '../questions/questions.service';
import { Section } from '../sections/section.entity';
import { CourseEdits } from './course-edits';
import { Course } from './course.entity';
import type { CourseChanges, CoursesQuery, NewCourse } from './course.schemas';
import { mintrudProgram } from './mintrud-programs';
import { obstacleToPassing } from './passing';

const SORT_COLUMNS = {
  position: 'course.position',
  id: 'course.id',
  name: 'course.name',
  cipher: 'course.cipher',
  hours: 'course.hours',
};

const DEFAULTS = {
  mintrud_program_ids: [],
  test_question_count: 10,
  test_pass_percent: 80,
  test_minutes: 20,
  test_attempts: 3,
};

@Injectable()
export class CoursesService {
  constructor(
    private readonly db: Database,
    private readonly audit: Audit,
    private readonly edits: CourseEdits,
    private readonly labels: LabelsService,
    private readonly materials: MaterialsService,
    private readonly prices: Prices,
    private readonly questions: QuestionsService,
  ) {}

  /** Only the admin can look into the archive and at drafts. */
  async list(actor: Actor, filters: CoursesQuery) {
    const isAdmin = hasRole(actor, ADMIN);
    const query = this.db.query(Course, 'course').andWhere({ archive: isAdmin && filters.archive === true });
    if (!(isAdmin && (filters.with_drafts || filters.archive))) query.andWhere({ draft: false });
    if (filters.group_id) query.andWhere({ group_id: filters.group_id });
    if (filters.label_id)
      query.andWhere('course.id IN (SELECT course_id FROM course_labels WHERE label_id = :label_id)', filters);
    search(query, ['course.name', 'course.cipher'], filters.name);
    search(query, ['course.cipher'], filters.cipher);
    const prices = await this.prices.listFor(actor, filters.company_id);
    sort(query, { ...SORT_COLUMNS, price: prices.sortSql }, filters.order_by ?? 'position');
    const page = await paginate(query, filters);
    const courses = await this.labels.attachTo(page.items);
    return { ...page, items: courses.map((course) => ({ ...course, price: prices.priceOf(course) })) };
  }

  /** With the price that this actor is shown. */
  async describeFor(actor: Actor, id: number, companyId?: number) {
    const course = await this.describe(id);
    if (course.draft && !hasRole(actor, ADMIN)) throw notFound('Курс не найден.');
    return { ...course, price: (await this.prices.listFor(actor, companyId)).priceOf(course) };
  }

  async get(id: number): Promise<Course> {
    return found(await this.db.repo(Course).findOneBy({ id }), 'Курс не найден.');
  }

  async describe(id: number) {
    const course = await this.get(id);
    return {
      ...course,
      labels: (await this.labels.attachTo([course])).flatMap(({ labels }) => labels),
      materials: await this.contents(id),
      mintrud_programs: course.mintrud_program_ids.map(mintrudProgram),
    };
  }

  async describeForEditor(id: number) {
    const course = await this.describe(id);
    const facts = await this.edits.factsOf(course);
    const groups = await this.edits.groups(id);
    return {
      ...course,
      materials: await this.materials.listOf(id),
      questions_count: facts.questions_count,
      obstacle: obstacleToPassing(facts),
      warnings: courseWarnings(course),
      groups_count: groups.length,
      running_groups_count: groups.filter((group) => group.is_running).length,
    };
  }

  contents(course_id: number): Promise<Pick<Material, 'id' | 'title' | 'kind' | 'scorm_id'>[]> {
    return this.db.prepared(
      'SELECT id, title, kind, scorm_id FROM materials WHERE course_id = $1 ORDER BY position, id',
      [course_id],
    );
  }

  /** Unless `draft` says otherwise, a course that can be passed is published, and one with no questions yet is a draft. */
  create(actor: Actor, { materials, questions, label_ids = [], draft, ...fields }: NewCourse): Promise<Course> {
    return this.db.transaction(async () => {
      await this.requireSection(fields.group_id);
      const course = await this.insertDraft(actor, { ...DEFAULTS, ...fields });
      await this.labels.assign(course.id, label_ids);
      await this.materials.append(course.id, materials);
      await this.questions.append(course.id, questions);

      const obstacle = obstacleToPassing(await this.edits.factsOf(course));
      if (draft ?? (obstacle && questions.length === 0)) return this.get(course.id);
      if (obstacle) throw invalid('test_question_count', 'invalid', obstacle);
      await this.db.update(course, { draft: false });
      return this.get(course.id);
    });
  }

  /** At the end of the catalogue. */
  async insertDraft(actor: Actor, fields: Partial<Course>): Promise<Course> {
    const last = await this.db.repo(Course).maximum('position');
    return this.audit.insert(actor, Course, { ...fields, draft: true, archive: false, position: (last ?? 0) + 1 });
  }

  update(actor: Actor, id: number, { label_ids, ...changes }: CourseChanges): Promise<Course> {
    return this.edits.apply(id, async (course) => {
      await this.requireSection(changes.group_id);
      if (changes.draft && !course.draft && (await this.edits.groups(id)).length > 0) {
        throw conflict('course_ordered', 'Курс уже заказывали, поэтому черновиком он не станет. Уберите его в архив.');
      }
      if (label_ids && (await this.labels.assign(id, label_ids)))
        await this.audit.record(actor, 'updated', course, { fields: ['label_ids'] });
      return this.audit.update(actor, course, changes);
    });
  }

  private async requireSection(id: number | null | undefined): Promise<void> {
    if (id && !(await this.db.repo(Section).findOne({ where: { id }, lock: { mode: 'for_key_share' } })))
      throw invalid('group_id', 'unknown_section', 'Такого раздела нет.');
  }
}
