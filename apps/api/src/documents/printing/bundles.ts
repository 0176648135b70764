import { EduGroup } from '#learning';
import { Scope } from '#people';
import {
  chunksOf,
  conflict,
  Database,
  Handles,
  JobFiles,
  JobKind,
  Jobs,
  PdfRenderer,
  streamArchive,
  type Actor,
  type Download,
  type FlowingDownload,
  type JobRun,
} from '#platform';
import { Injectable } from '@nestjs/common';
import { Any, IsNull, type SelectQueryBuilder } from 'typeorm';
import { CoursePapersService } from '../course-papers/course-papers.service';
import { DocumentFiles } from '../issued/document-files';
import { IssuedDocument } from '../issued/issued-document.entity';
import { PaperRenderer } from '../papers/paper-renderer';
import { FlowGroups } from '../protocols/flow-groups';
import { RegisterService } from '../register/register.service';
import type { BundleWish } from './printing.schemas';

const BUNDLE = new JobKind<{ title: string; format: BundleWish['format']; document_ids: number[] }>('bundle-documents');

const MAX_DOCUMENTS = 2000;
/** Bounds what is in memory at once: laid-out pages, or stored files that each bring their own stamp. */
const BATCH = 250;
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
    private readonly renderer: PaperRenderer,
    private readonly pdf: PdfRenderer,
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
    const file = format === 'zip' ? this.zip(title, document_ids, run) : await this.onePdf(title, document_ids, run);
    return this.jobFiles.offer(run.id, file);
  }

  private async onePdf(title: string, ids: number[], run: JobRun): Promise<Download> {
    const volumes: Buffer[] = [];
    for await (const documents of this.batchesOf(ids)) {
      const parts = [];
      for (const document of documents) parts.push(...(await this.files.partsOf(document)));
      volumes.push((await this.renderer.render(title, parts)).body);
      await run.progress(volumes.length, Math.ceil(ids.length / BATCH) + 0.25);
    }
    return this.pdf.join(title, volumes);
  }

  private zip(title: string, ids: number[], run: JobRun): FlowingDownload {
    return streamArchive(title, async (add) => {
      let done = 0;
      for await (const documents of this.batchesOf(ids)) {
        for (const document of documents) {
          for (const file of [await this.files.fileOf(document), await this.forms.filledForm(document)])
            if (file) await add(folderOf(document) + safe(file.name), file.body);
          await run.progress((done += 1), ids.length + 1);
        }
      }
    });
  }

  private async *batchesOf(ids: number[]): AsyncGenerator<IssuedDocument[]> {
    for (const batch of chunksOf(ids, BATCH)) {
      const documents = await this.db.repo(IssuedDocument).findBy({ id: Any(batch) });
      yield documents.sort((a, b) => batch.indexOf(a.id) - batch.indexOf(b.id));
    }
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
