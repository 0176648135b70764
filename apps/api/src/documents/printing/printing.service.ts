import { Course } from '#catalog';
import { EduGroup, Enrollment } from '#learning';
import { Scope } from '#people';
import { Database, found, notFound, paginate, SettingsService, type Actor, type Download } from '#platform';
import { ADMIN, hasRole } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { setImmediate } from 'node:timers/promises';
import { toString as drawQr } from 'qrcode';
import { Any, IsNull } from 'typeorm';
import { CoursePaper } from '../course-papers/course-paper.entity';
import { DocumentFiles } from '../issued/document-files';
import { AWARD_KINDS, PERSONAL_KINDS, type DocumentKind } from '../issued/document-kinds';
import { IssuedDocument } from '../issued/issued-document.entity';
import { Snapshots } from '../issuing/snapshots';
import { PaperRenderer } from '../papers/paper-renderer';
import { sheetsOf, titleOf } from '../papers/paper-sheets';
import type { Paper } from '../papers/wording';
import { ProtocolResult } from '../protocols/protocol-result.entity';
import type { PrintKind, PrintTarget } from './printing.schemas';
import { samplePapers } from './sample-papers';

const PER_PAGE = 100;
const NO_GROUP = 'Учебная группа не найдена.';
const LISTS: DocumentKind[] = ['protocol', 'extract'];

function kindsOf(doc: PrintKind): DocumentKind[] {
  if (doc === 'all') return [...LISTS, ...PERSONAL_KINDS];
  if (doc === 'protocol' || doc === 'extract') return LISTS;
  return doc === 'certificate' ? [...AWARD_KINDS] : [doc];
}

/** A paper to print; one that is issued comes with its stored file. */
type Printable = Paper & { document?: IssuedDocument };

@Injectable()
export class PrintingService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly files: DocumentFiles,
    private readonly renderer: PaperRenderer,
    private readonly snapshots: Snapshots,
    private readonly settings: SettingsService,
  ) {}

  async printout(actor: Actor, target: PrintTarget, page: number) {
    const { items, course_name, ...paging } = await this.find(actor, target, page);
    return { course_name, ...paging, ...(await this.onScreen(items)) };
  }

  async file(actor: Actor, target: PrintTarget, page: number): Promise<Download> {
    const { items } = await this.find(actor, target, page);
    const [first] = items;
    const title = titleOf(found(first, 'Такие документы ещё не выданы.'));
    return this.join(items.length === 1 ? title : `Документы по заявке № ${target.bid_id}`, items);
  }

  async samples(actor: Actor | undefined, courseId: number) {
    const { course_name, papers } = await this.samplesOf(actor, courseId);
    return { course_name, total: papers.length, page: 1, per_page: PER_PAGE, ...(await this.onScreen(papers)) };
  }

  /** The group that the actor may print from: one that they manage or study in. */
  async groupOf(actor: Actor, { bid_id, course_id, learner_id }: PrintTarget): Promise<EduGroup> {
    const group = found(
      await this.db.repo(EduGroup).findOne({ where: { bid_id, course_id }, relations: { course: true } }),
      NO_GROUP,
    );
    const seen = this.scope.query(actor, Enrollment, 'enrollment').andWhere({ edu_group_id: group.id });
    if (await (learner_id ? seen.andWhere({ learner_id }) : seen).getExists()) return group;
    if (learner_id) throw notFound(NO_GROUP);
    await this.scope.get(actor, EduGroup, group.id);
    return group;
  }

  private async find(actor: Actor, target: PrintTarget, page: number) {
    const { id: edu_group_id, course } = await this.groupOf(actor, target);
    const { learner_id } = target;
    const kinds = kindsOf(target.doc);
    const query = this.scope
      .query(actor, IssuedDocument, 'document')
      .andWhere({ edu_group_id, kind: Any(kinds), annulled_at: IsNull(), ...(learner_id && { learner_id }) });
    const listed = await paginate(query, { page, per_page: PER_PAGE });
    const extracts =
      learner_id && page === 1 && kinds.includes('extract') ? await this.ownExtract(edu_group_id, learner_id) : [];
    const items: Printable[] = [
      ...extracts,
      ...listed.items.map((document) => ({ ...this.files.paperOf(document), document })),
    ];
    return { ...listed, items, total: listed.total + extracts.length, course_name: course.name };
  }

  /** The extract that a worker may ask for (п. 94 of Decree 2464): the protocol with only their own row. */
  private async ownExtract(edu_group_id: number, learner_id: number): Promise<Paper[]> {
    const result = await this.db.repo(ProtocolResult).findOneBy({ edu_group_id, learner_id });
    if (!result) return [];
    const lists = await this.db
      .repo(IssuedDocument)
      .findBy({ protocol_id: result.protocol_id, edu_group_id, kind: Any(LISTS), annulled_at: IsNull() });
    return lists.map((list) => {
      const people = list.content.people.filter((person) => person.learner_id === learner_id);
      return { ...this.files.paperOf(list), kind: 'extract', content: { ...list.content, people } };
    });
  }

  private async samplesOf(actor: Actor | undefined, course_id: number) {
    const visible = actor && hasRole(actor, ADMIN) ? {} : { draft: false };
    const { name } = found(await this.db.repo(Course).findOneBy({ id: course_id, ...visible }), 'Курс не найден.');
    const papers = samplePapers(
      await this.snapshots.trainer({ trainer_company_id: null, branch_id: null }),
      await this.snapshots.programme(course_id),
      (await this.db.repo(CoursePaper).findOneBy({ course_id }))?.fields ?? [],
      await this.settings.today(),
    );
    return { course_name: name, papers };
  }

  private async onScreen(papers: Paper[]) {
    const sheets = papers.flatMap(sheetsOf);
    const withQr = [];
    for (const sheet of sheets) {
      const svg = sheet.verify_url && (await drawQr(sheet.verify_url, { type: 'svg', margin: 0 }));
      withQr.push({ ...sheet, qr: svg && `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}` });
      // A hundred codes in one go would hold up other requests.
      await setImmediate();
    }
    return { sheets: withQr, pictures: await this.renderer.picturesOf(sheets) };
  }

  private async join(title: string, papers: Printable[]): Promise<Download> {
    const parts = [];
    for (const { document, ...paper } of papers)
      parts.push(...(document ? await this.files.partsOf(document) : sheetsOf(paper)));
    return this.renderer.render(title, parts);
  }
}
