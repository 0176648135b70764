import { Course, CourseCopied } from '#catalog';
import { Scope } from '#people';
import {
  Audit,
  checkTemplate,
  Database,
  describeTags,
  DOCX,
  Files,
  fillDocx,
  found,
  invalid,
  On,
  type Actor,
  type Download,
  type NamedBytes,
} from '#platform';
import { Injectable } from '@nestjs/common';
import { DocumentFiles } from '../issued/document-files';
import { formIdOf } from '../issued/document-view';
import { IssuedDocument } from '../issued/issued-document.entity';
import { titleOf } from '../papers/paper-sheets';
import { AWARD_TAGS, awardValues, starterForm } from './award-form';
import { CoursePaper } from './course-paper.entity';
import type { CoursePaperChanges } from './course-paper.schemas';

const PLAIN = { wording: null, fields: [], with_photo: false, modules: [] };

@Injectable()
export class CoursePapersService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly files: Files,
    private readonly documents: DocumentFiles,
    private readonly audit: Audit,
  ) {}

  async get(course_id: number) {
    const course = await this.courseOf(course_id);
    const paper = await this.db.repo(CoursePaper).findOne({ where: { course_id }, relations: { form: true } });
    return {
      ...(paper ?? PLAIN),
      course_name: course.name,
      course_hours: course.hours,
      has_supplement: course.document_kind === 'diploma',
      form_name: paper?.form?.name ?? null,
      tags: describeTags(AWARD_TAGS),
    };
  }

  async update(actor: Actor, courseId: number, { fields, ...changes }: CoursePaperChanges) {
    const { hours } = await this.courseOf(courseId);
    const total = changes.modules?.reduce((sum, module) => sum + module.hours, 0);
    if (total && total !== hours)
      throw invalid('modules', 'hours_differ', `В модулях ${total} ч, а в курсе ${hours} ч. Суммы должны совпадать.`);
    const filled = fields?.map(({ label, default_value = null }) => ({ label, default_value }));
    return this.change(actor, courseId, { ...changes, fields: filled });
  }

  /** The former form's file stays: papers issued on it are still filled from it. */
  async setForm(actor: Actor, courseId: number, upload: NamedBytes | null) {
    await this.courseOf(courseId);
    const form = upload && { name: upload.name, type: DOCX, body: await checkTemplate(upload.body, AWARD_TAGS) };
    return this.db.transaction(async () =>
      this.change(actor, courseId, { form_file_id: form && (await this.files.save(form)).id }),
    );
  }

  @On(CourseCopied)
  async copy({ source_id, copy_id }: CourseCopied): Promise<void> {
    const paper = await this.db.repo(CoursePaper).findOneBy({ course_id: source_id });
    if (paper) await this.db.insert(CoursePaper, { ...paper, id: undefined, course_id: copy_id });
  }

  /** The course's form, or a plain one to start from. */
  async downloadForm(course_id: number): Promise<Download> {
    await this.courseOf(course_id);
    const paper = await this.db.repo(CoursePaper).findOneBy({ course_id });
    if (paper?.form_file_id) return this.files.read(paper.form_file_id);
    return { name: 'Заготовка бланка.docx', type: DOCX, body: await starterForm() };
  }

  async downloadFilled(actor: Actor, documentId: number): Promise<Download> {
    const document = await this.scope.get(actor, IssuedDocument, documentId);
    return found(await this.filledForm(document), 'У этого документа нет версии на бланке Word.');
  }

  async filledForm(document: IssuedDocument): Promise<Download | null> {
    const formId = formIdOf(document);
    if (!formId) return null;
    const values = awardValues({ ...document, ...this.documents.paperOf(document) });
    return {
      name: `${titleOf(document)}.docx`,
      type: DOCX,
      body: await fillDocx((await this.files.read(formId)).body, values),
    };
  }

  private change(actor: Actor, course_id: number, changes: Partial<CoursePaper>) {
    return this.db.transaction(async () => {
      await this.db.insertIfNew(CoursePaper, 'course_id', { course_id });
      await this.audit.update(actor, await this.db.repo(CoursePaper).findOneByOrFail({ course_id }), changes);
      return this.get(course_id);
    });
  }

  private async courseOf(id: number): Promise<Course> {
    return found(await this.db.repo(Course).findOneBy({ id }), 'Курс не найден.');
  }
}
