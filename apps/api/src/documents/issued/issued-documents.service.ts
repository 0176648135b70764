import { EduGroup, Enrollment } from '#learning';
import { Scope } from '#people';
import {
  Database,
  found,
  mapPage,
  paginate,
  SettingsService,
  type Actor,
  type Download,
  type PageQuery,
} from '#platform';
import { dateInZone, shortName } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Any, IsNull, type SelectQueryBuilder } from 'typeorm';
import { titleOf } from '../papers/paper-sheets';
import { DocumentFiles } from './document-files';
import { extractUrlOf, factsOf, fileUrlOf } from './document-view';
import type { MyDocumentsQuery } from './document.schemas';
import { IssuedDocument } from './issued-document.entity';

@Injectable()
export class IssuedDocumentsService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly files: DocumentFiles,
    private readonly settings: SettingsService,
  ) {}

  /** Those who manage the group see all of its documents; one of its learners sees their own. */
  async ofGroup(actor: Actor, edu_group_id: number, paging: PageQuery) {
    const isEnrolled = await this.scope.own(actor, Enrollment, 'enrollment').andWhere({ edu_group_id }).getExists();
    if (!isEnrolled) await this.scope.get(actor, EduGroup, edu_group_id);
    return this.page(this.scope.query(actor, IssuedDocument, 'document').andWhere({ edu_group_id }), paging);
  }

  /** Without the annulled ones, so that a learner cannot pick the wrong paper of two. */
  async mine(actor: Actor, { edu_group_id, ...paging }: MyDocumentsQuery) {
    const query = this.scope.own(actor, IssuedDocument, 'document').andWhere({ annulled_at: IsNull() });
    query.orderBy('document.id', 'DESC');
    query
      .leftJoin('document.group', 'its_group')
      .addSelect(['its_group.id', 'its_group.bid_id', 'its_group.course_id']);
    const page = await this.page(edu_group_id ? query.andWhere({ edu_group_id }) : query, paging);
    return mapPage(page, (document) => ({ ...document, extract_url: extractUrlOf(document) }));
  }

  /** For groups whose access the caller has checked: each one's latest extract, or protocol of its own. */
  async withExcerpts<Group extends { id: number }>(groups: Group[]) {
    const papers = await this.db.repo(IssuedDocument).find({
      where: {
        edu_group_id: Any(groups.map(({ id }) => id)),
        kind: Any(['extract', 'protocol']),
        annulled_at: IsNull(),
      },
      order: { protocol_id: 'ASC' },
    });
    const latest = new Map(papers.map((paper) => [paper.edu_group_id, paper]));
    return groups.map((group) => {
      const paper = latest.get(group.id);
      return {
        ...group,
        excerpt_file_url: paper ? fileUrlOf(paper) : null,
        excerpt_filename: paper ? `${titleOf(paper).replaceAll('/', '-')}.pdf` : null,
      };
    });
  }

  async download(actor: Actor, id: number): Promise<Download> {
    return this.files.fileOf(await this.scope.get(actor, IssuedDocument, id));
  }

  async check(code: string) {
    const documents = this.db.repo(IssuedDocument);
    const document = found(
      await documents.findOneBy({ verify_code: code.toLowerCase() }),
      'Документ с таким кодом не выдавался.',
    );
    const { learner_name, content, annulled_at, ...facts } = factsOf(document, await this.settings.today());
    return {
      ...facts,
      holder: learner_name && shortName(learner_name),
      issuer_name: content.trainer.name,
      is_sample: content.course.is_sample,
      annulled_on: annulled_at && dateInZone(annulled_at, await this.settings.timeZone()),
      replaced_by: annulled_at && (await documents.findOneBy({ replaces_id: document.duplicate_of_id ?? document.id })),
    };
  }

  async view(document: IssuedDocument) {
    return { ...factsOf(document, await this.settings.today()), verify_url: this.files.verifyUrlOf(document) };
  }

  async page(query: SelectQueryBuilder<IssuedDocument>, paging: PageQuery) {
    const today = await this.settings.today();
    return mapPage(await paginate(query, paging), (document) => ({
      ...factsOf(document, today),
      verify_url: this.files.verifyUrlOf(document),
    }));
  }
}
