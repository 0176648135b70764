import {
  Audit,
  Bulk,
  conflict,
  Database,
  Files,
  found,
  groupBy,
  mapPage,
  paginate,
  SettingsService,
  writeSpreadsheet,
  type Actor,
  type PageQuery,
} from '#platform';
import { fullName, listNames, yearOf } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Like } from 'typeorm';
import { RegistrySettingsService } from '../registries/registry-settings.service';
import { FRDO_COLUMNS, FRDO_SHEET } from './frdo-columns';
import { FrdoDocuments } from './frdo-documents.service';
import { blanksOf, obstaclesOf, type FrdoFacts } from './frdo-facts';
import { FrdoTasks } from './frdo-tasks';
import { FrdoEntry, FrdoWorkbook, WORKBOOKS_LOCK, type FrdoSection } from './frdo.entities';

const viewOf = (workbook: FrdoWorkbook, to_fill_in: string[] = []) => ({
  ...workbook,
  name: workbook.file.name,
  to_fill_in,
});

@Injectable()
export class FrdoWorkbooks {
  constructor(
    private readonly db: Database,
    private readonly bulk: Bulk,
    private readonly documents: FrdoDocuments,
    private readonly tasks: FrdoTasks,
    private readonly settings: SettingsService,
    private readonly registries: RegistrySettingsService,
    private readonly files: Files,
    private readonly audit: Audit,
  ) {}

  async list(paging: PageQuery) {
    const query = this.db.query(FrdoWorkbook, 'workbook').innerJoinAndSelect('workbook.file', 'file');
    const page = await paginate(query.orderBy('workbook.id', 'DESC'), paging);
    const blanks = await this.documents.blanksIn(page.items.flatMap(({ id, uploaded_on }) => (uploaded_on ? [] : id)));
    return mapPage(page, (workbook) => viewOf(workbook, blanks.get(workbook.id)));
  }

  /** Takes every ready document that is in no workbook yet. Rows with blanks go apart, so the rest are not refused with them. */
  make(actor: Actor, section: FrdoSection) {
    return this.db.transaction(async () => {
      await this.db.lockName(WORKBOOKS_LOCK);
      const waiting = await this.documents.inNoWorkbook(actor, section);
      if (waiting.length === 0) throw conflict('nothing_to_send', 'Новых документов для этого раздела ФРДО нет.');
      const ready = waiting.filter((facts) => obstaclesOf(facts).length === 0);
      if (ready.length === 0) {
        const who = waiting.map((facts) => `${fullName(facts.person)} (${obstaclesOf(facts).join(', ')})`);
        throw conflict('data_missing', `Для ФРДО не хватает данных: ${listNames(who)}.`);
      }
      const { frdo_max_rows } = await this.registries.get();
      const workbooks = [];
      for (const rows of groupBy(ready, (facts) => blanksOf(facts).length > 0).values())
        for (let start = 0; start < rows.length; start += frdo_max_rows)
          workbooks.push(await this.write(actor, section, rows.slice(start, start + frdo_max_rows)));
      return { workbooks, held_count: waiting.length - ready.length };
    });
  }

  async download(id: number) {
    const workbook = await this.get(id);
    return this.files.read(workbook.file_id);
  }

  markUploaded(actor: Actor, id: number): Promise<void> {
    return this.db.transaction(async () => {
      await this.db.lockName(WORKBOOKS_LOCK);
      const workbook = await this.get(id);
      await this.audit.update(actor, workbook, { uploaded_on: workbook.uploaded_on ?? (await this.settings.today()) });
    });
  }

  /** For a file that ФРДО refused: its documents wait for a new one. */
  discard(actor: Actor, id: number): Promise<void> {
    return this.db.transaction(async () => {
      await this.db.lockName(WORKBOOKS_LOCK);
      const workbook = await this.get(id);
      if (workbook.uploaded_on)
        throw conflict('workbook_uploaded', 'Файл уже загружен в ФРДО, расформировать его нельзя.');
      await this.tasks.followDiscard(actor, id);
      await this.audit.remove(actor, workbook);
      await this.files.remove(workbook.file_id);
    });
  }

  private async write(actor: Actor, section: FrdoSection, rows: FrdoFacts[]) {
    const file = await this.files.save(
      await writeSpreadsheet(await this.nextName(), FRDO_COLUMNS[section], rows, FRDO_SHEET),
    );
    const workbook = await this.audit.insert(actor, FrdoWorkbook, {
      section,
      rows_count: rows.length,
      file_id: file.id,
    });
    await this.bulk.insert(
      FrdoEntry,
      rows.map(({ document }) => ({ workbook_id: workbook.id, document_id: document.id })),
    );
    return viewOf(await this.get(workbook.id), [...new Set(rows.flatMap(blanksOf))]);
  }

  /** `ОГРН-КПП-год-номер`. A sole trader has no КПП. */
  private async nextName(): Promise<string> {
    const { ogrn, kpp } = await this.settings.centre();
    if (!ogrn)
      throw conflict('centre_details_missing', 'В имени файла для ФРДО нужен ОГРН: укажите его в настройках центра.');
    const prefix = [ogrn, kpp, yearOf(await this.settings.today())].filter(Boolean).join('-');
    const last = await this.db
      .repo(FrdoWorkbook)
      .findOne({ where: { file: { name: Like(`${prefix}-%`) } }, relations: { file: true }, order: { id: 'DESC' } });
    return `${prefix}-${parseInt(last?.file.name.slice(prefix.length + 1) ?? '0') + 1}`;
  }

  private async get(id: number): Promise<FrdoWorkbook> {
    return found(
      await this.db.repo(FrdoWorkbook).findOne({ where: { id }, relations: { file: true } }),
      'Файл для ФРДО не найден.',
    );
  }
}
