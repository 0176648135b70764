import { Injectable } from '@nestjs/common';
import type { Actor } from '../access/actor';
import { Audit } from '../audit/audit';
import { Database } from '../database/database';
import { found } from '../errors/app-error';
import type { Download } from '../files/download';
import { Files } from '../files/files';
import type { NamedBytes } from '../http/uploads';
import { describeTags, DOCX, type DocxForm, type Tags, type TagValues } from './docx-form';
import { DocxTemplate } from './docx-template.entity';
import { checkTemplate, fillDocx } from './docx-work';

@Injectable()
export class DocxTemplates {
  private readonly forms = new Map<string, DocxForm>();

  constructor(
    private readonly db: Database,
    private readonly files: Files,
    private readonly audit: Audit,
  ) {}

  register(...forms: DocxForm[]): void {
    for (const form of forms) this.forms.set(form.kind, form);
  }

  async fill<Of extends Tags>(form: DocxForm<Of>, title: string, values: TagValues<Of>): Promise<Download> {
    const { body } = await this.download(form.kind);
    return { name: `${title}.docx`, type: DOCX, body: await fillDocx(body, values) };
  }

  /** Changes whenever the template in use does. */
  async versionOf({ kind }: DocxForm): Promise<number | null> {
    return (await this.db.repo(DocxTemplate).findOneBy({ kind }))?.id ?? null;
  }

  async list() {
    const replacements = await this.db.repo(DocxTemplate).find({ relations: { file: true } });
    return [...this.forms.values()].map((form) => {
      const own = replacements.find(({ kind }) => kind === form.kind);
      const replacement = own ? { file_name: own.file.name, created_at: own.created_at } : null;
      return { ...form, tags: describeTags(form.tags), replacement };
    });
  }

  async download(kind: string, builtIn = false): Promise<Download> {
    const form = this.formOf(kind);
    const own = builtIn ? null : await this.db.repo(DocxTemplate).findOneBy({ kind });
    const body = own ? (await this.files.read(own.file_id)).body : await form.builtIn();
    return { name: `Шаблон. ${form.title}.docx`, type: DOCX, body };
  }

  async replace(actor: Actor, kind: string, upload: NamedBytes): Promise<void> {
    const body = await checkTemplate(upload.body, this.formOf(kind).tags);
    await this.db.transaction(async () => {
      await this.restore(actor, kind);
      const file = await this.files.save({ name: upload.name, type: DOCX, body });
      await this.audit.insert(actor, DocxTemplate, { kind, file_id: file.id });
    });
  }

  restore(actor: Actor, kind: string): Promise<void> {
    return this.db.transaction(async () => {
      await this.db.lockName(`docx-template ${this.formOf(kind).kind}`);
      const own = await this.db.repo(DocxTemplate).findOneBy({ kind });
      if (!own) return;
      await this.audit.remove(actor, own);
      await this.files.remove(own.file_id);
    });
  }

  private formOf(kind: string): DocxForm {
    return found(this.forms.get(kind), 'Шаблон не найден.');
  }
}
