import { Database, On } from '#platform';
import { formatDate, fullName } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import type { CheckedPerson } from '../issued/document-content';
import { BlankRecorded, DocumentAnnulled, DocumentCorrected, type Blank } from '../issued/document.events';
import type { IssuedDocument } from '../issued/issued-document.entity';
import { changesBetween, RegistryTasks } from '../registries/registry-tasks.service';
import { FrdoDocuments } from './frdo-documents.service';
import { WORKBOOKS_LOCK } from './frdo-workbooks.service';
import { FrdoEntry } from './frdo.entities';

const reportedFacts = (person: CheckedPerson, number: string) => ({
  ФИО: fullName(person),
  СНИЛС: person.snils,
  'Дата рождения': person.birth_date ? formatDate(person.birth_date) : null,
  'Регистрационный номер': number,
});

const blankFacts = ({ blank_series, blank_number }: Blank) => ({
  'Серия бланка': blank_series || null,
  'Номер бланка': blank_number,
});

const referenceTo = ({ number, issued_on }: IssuedDocument, duplicateNumbers: string[]) =>
  [
    `Документ № ${number} от ${formatDate(issued_on)} аннулирован`,
    ...duplicateNumbers.map((each) => `как и его дубликат № ${each}`),
  ].join(', ');

/** Opens a task when a paper that has gone to ФРДО stops being valid, or changes its blank. */
@Injectable()
export class FrdoTasks {
  constructor(
    private readonly db: Database,
    private readonly documents: FrdoDocuments,
    private readonly tasks: RegistryTasks,
  ) {}

  @On(DocumentCorrected)
  async followCorrection({ correction: { papers, before, after, reason } }: DocumentCorrected): Promise<void> {
    const { company_id, learner_id } = papers?.issued ?? {};
    if (!papers || !company_id || !learner_id) return;
    await this.db.lockName(WORKBOOKS_LOCK);
    const reported = await this.documents.lastReported(papers.annulled.id);
    if (!reported) return;
    await this.tasks.open({
      registry: 'frdo',
      company_id,
      learner_id,
      in_house: false,
      learner_name: fullName(after),
      reference: referenceTo(reported, await this.reportedDuplicatesOf(papers.annulled)),
      reason,
      changes: changesBetween(reportedFacts(before, reported.number), reportedFacts(after, papers.issued.number)),
    });
  }

  /** An imported record is never reported from here, but its duplicates are. */
  @On(DocumentAnnulled)
  async followAnnulment({ document, reason }: DocumentAnnulled): Promise<void> {
    const { company_id, learner_id, content } = document;
    const [holder] = content.people;
    if (!holder) return;
    await this.db.lockName(WORKBOOKS_LOCK);
    const duplicates = await this.reportedDuplicatesOf(document);
    if (duplicates.length === 0) return;
    await this.tasks.open({
      registry: 'frdo',
      company_id,
      learner_id,
      in_house: false,
      learner_name: fullName(holder),
      reference: referenceTo(document, duplicates),
      reason,
      changes: [{ label: 'Документ', before: 'Действует', after: 'Аннулирован' }],
    });
  }

  @On(BlankRecorded)
  async followBlank({ document, former }: BlankRecorded): Promise<void> {
    const { id, company_id, learner_id, content, number, issued_on } = document;
    const [holder] = content.people;
    const changes = changesBetween(blankFacts(former), blankFacts(document));
    if (!holder || changes.length === 0) return;
    await this.db.lockName(WORKBOOKS_LOCK);
    if (!(await this.db.repo(FrdoEntry).existsBy({ document_id: id }))) return;
    await this.tasks.open({
      registry: 'frdo',
      company_id,
      learner_id,
      in_house: false,
      learner_name: fullName(holder),
      reference: `Документ № ${number} от ${formatDate(issued_on)}`,
      reason: 'Записан другой бланк',
      changes,
    });
  }

  private async reportedDuplicatesOf({ id }: IssuedDocument): Promise<string[]> {
    const entries = await this.db
      .repo(FrdoEntry)
      .find({ where: { document: { duplicate_of_id: id } }, relations: { document: true }, order: { id: 'ASC' } });
    return entries.map(({ document }) => document.number);
  }
}
