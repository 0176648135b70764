import { EduGroup } from '#learning';
import { Scope } from '#people';
import {
  conflict,
  Database,
  Handles,
  JobFiles,
  JobKind,
  Jobs,
  PDF,
  PdfJoiner,
  writeArchive,
  type Actor,
  type JobRun,
} from '#platform';
import { Injectable } from '@nestjs/common';
import { IsNull, type SelectQueryBuilder } from 'typeorm';
import { CoursePapersService } from '../course-papers/course-papers.service';
import { DocumentFiles } from '../issued/document-files';
import { IssuedDocument } from '../issued/issued-document.entity';
import { FlowGroups } from '../protocols/flow-groups';
import { RegisterService } from '../register/register.service';
import type { BundleWish } from './printing.schemas';

const BUNDLE = new JobKind<{ title: string; format: BundleWish['format']; document_ids: number[] }>('bundle-documents');

const MAX_DOCUMENTS = 2000;
const MAX_FOLDER_NAME = 60;

/** A name that Windows accepts too. */
const safe = (name: string) =>
  name
    .replaceAll('"', '')
    .replace(/[\\/:*?<>|]/g, '-')
    .replace(/^[. ]+|[. ]+$/g, '') || '-';

function folderOf({ edu_group_id, content }: IssuedDocument): string {
  const employer = content.people[0]?.employer.name ?? '';
  return edu_group_id ? `${safe(employer.slice(0, MAX_FOLDER_NAME))}, группа ${edu_group_id}/` : '';
}

/** Many documents as one PDF or a zip: the flow's own papers first, then company by company. */
@Injectable()
export class Bundles {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly flows: FlowGroups,
    private readonly register: RegisterService,
    private readonly files: DocumentFiles,
    private readonly forms: CoursePapersService,
    private readonly jobs: Jobs,
    private readonly jobFiles: JobFiles,
  ) {}

  async ofFlow(actor: Actor, flow_id: number, { format, shared }: BundleWish) {
    await this.flows.read(flow_id);
    return this.start(
      actor,
      `Документы потока № ${flow_id}`,
      format,
      await this.register.query(actor, { flow_id, shared }),
    );
  }

  async ofGroup(actor: Actor, edu_group_id: number, { format, shared }: BundleWish) {
    await this.scope.get(actor, EduGroup, edu_group_id);
    const query = (await this.register.query(actor, { shared })).andWhere({ edu_group_id });
    return this.start(actor, `Документы группы № ${edu_group_id}`, format, query);
  }

  @Handles(BUNDLE)
  async make({ title, format, document_ids }: typeof BUNDLE.payload, run: JobRun) {
    const joiner = await PdfJoiner.start();
    const entries: { path: string; body: Buffer }[] = [];
    for (const [index, id] of document_ids.entries()) {
      const document = await this.db.repo(IssuedDocument).findOneByOrFail({ id });
      const pdf = await this.files.fileOf(document);
      if (format === 'pdf') await joiner.add(pdf.body);
      else {
        const docx = await this.forms.filledForm(document);
        for (const { name, body } of docx ? [pdf, docx] : [pdf])
          entries.push({ path: folderOf(document) + safe(name), body });
      }
      await run.progress(index + 1, document_ids.length + 1);
    }
    const file =
      format === 'zip'
        ? await writeArchive(title, entries)
        : { name: `${title}.pdf`, type: PDF, body: await joiner.finish(title) };
    return this.jobFiles.offer(run.id, file);
  }

  private async start(
    actor: Actor,
    title: string,
    format: BundleWish['format'],
    query: SelectQueryBuilder<IssuedDocument>,
  ) {
    const documents = await query
      .select('document.id')
      .andWhere({ annulled_at: IsNull() })
      .orderBy('document.edu_group_id', 'ASC', 'NULLS FIRST')
      .addOrderBy('document.learner_id IS NOT NULL')
      .addOrderBy('document.id')
      .getMany();
    if (documents.length === 0) throw conflict('no_documents', 'Такие документы ещё не выданы.');
    if (documents.length > MAX_DOCUMENTS)
      throw conflict(
        'too_many_documents',
        `Документов ${documents.length}, а в один файл входит до ${MAX_DOCUMENTS}. Скачайте их по группам.`,
      );
    return this.jobs.start(actor, BUNDLE, { title, format, document_ids: documents.map(({ id }) => id) });
  }
}
