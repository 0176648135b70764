import { Config, Database, Files, Handles, JobKind, type Download, type JobRun } from '#platform';
import { pathTo } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { PaperRenderer } from '../papers/paper-renderer';
import { sheetsOf, titleOf } from '../papers/paper-sheets';
import type { Sheet } from '../papers/sheet';
import type { Paper } from '../papers/wording';
import { IssuedDocument } from './issued-document.entity';

export const RENDER_DOCUMENTS = new JobKind<{ document_ids: number[] }>('render-documents', 'background');

@Injectable()
export class DocumentFiles {
  constructor(
    private readonly db: Database,
    private readonly files: Files,
    private readonly renderer: PaperRenderer,
    private readonly config: Config,
  ) {}

  verifyUrlOf({ verify_code }: IssuedDocument): string {
    return this.config.publicUrl + pathTo('verifyDocument', { code: verify_code });
  }

  paperOf(document: IssuedDocument): Paper {
    return { ...document, verify_url: this.verifyUrlOf(document) };
  }

  /** An annulled document is drawn anew, with that word across it; its stored file stays as it was issued. */
  fileOf(document: IssuedDocument): Promise<Download> {
    const draw = () => this.renderer.render(titleOf(document), sheetsOf(this.paperOf(document)));
    return document.annulled_at ? draw() : this.files.madeOnce(document, draw);
  }

  /** What stands for a document among others in one PDF: its stored file if it has one, or else its sheets. */
  async partsOf(document: IssuedDocument): Promise<(Sheet | Buffer)[]> {
    if (document.file_id && !document.annulled_at) return [(await this.files.read(document.file_id)).body];
    return sheetsOf(this.paperOf(document));
  }

  @Handles(RENDER_DOCUMENTS)
  async renderAll({ document_ids }: typeof RENDER_DOCUMENTS.payload, run: JobRun) {
    for (const [index, id] of document_ids.entries()) {
      await this.fileOf(await this.db.repo(IssuedDocument).findOneByOrFail({ id }));
      await run.progress(index + 1, document_ids.length);
    }
    return { message: `Файлы готовы: ${document_ids.length}.`, result: { rendered: document_ids.length } };
  }
}
