import { EduGroup, Enrollment } from '#learning';
import { Scope } from '#people';
import {
  API_PREFIX,
  Database,
  found,
  mapPage,
  paginate,
  SettingsService,
  type Actor,
  type Download,
  type PageQuery,
} from '#platform';
import { fullName, shortName, type IsoDate } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import type { SelectQueryBuilder } from 'typeorm';
import { DocumentFiles } from './document-files';
import type { MyDocumentsQuery } from './document.schemas';
import { IssuedDocument } from './issued-document.entity';

function statusOf({ annulled_at, expires_on }: IssuedDocument, today: IsoDate) {
  if (annulled_at) return 'annulled' as const;
  return expires_on && expires_on < today ? ('expired' as const) : ('valid' as const);
}

function factsOf(document: IssuedDocument, today: IsoDate) {
  const holder = document.learner_id ? document.content.people[0] : undefined;
  return {
    ...document,
    status: statusOf(document, today),
    course_name: document.content.course.name,
    learner_name: holder ? fullName(holder) : null,
  };
}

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

  mine(actor: Actor, { edu_group_id, ...paging }: MyDocumentsQuery) {
    const query = this.scope.own(actor, IssuedDocument, 'document').orderBy('document.id', 'DESC');
    return this.page(edu_group_id ? query.andWhere({ edu_group_id }) : query, paging);
  }

  async download(actor: Actor, id: number): Promise<Download> {
    return this.files.fileOf(await this.scope.get(actor, IssuedDocument, id));
  }

  async check(code: string) {
    const document = found(
      await this.db.repo(IssuedDocument).findOneBy({ verify_code: code.toLowerCase() }),
      'Документ с таким кодом не выдавался.',
    );
    const { learner_name, content, ...facts } = factsOf(document, await this.settings.today());
    return {
      ...facts,
      holder: learner_name && shortName(learner_name),
      issuer_name: content.trainer.name,
      is_sample: content.course.is_sample,
    };
  }

  private async page(query: SelectQueryBuilder<IssuedDocument>, paging: PageQuery) {
    const today = await this.settings.today();
    return mapPage(await paginate(query, paging), (document) => ({
      ...factsOf(document, today),
      file_url: `${API_PREFIX}/documents/${document.id}/file`,
      verify_url: this.files.verifyUrlOf(document),
    }));
  }
}
