import { Audit, Database, On, type Actor } from '#platform';
import { formatDate, fullName } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Any, IsNull, Not, type FindOptionsWhere } from 'typeorm';
import type { CheckedPerson } from '../issued/document-content';
import { BlankRecorded, DocumentAnnulled, DocumentCorrected, type Blank } from '../issued/document.events';
import { IssuedDocument } from '../issued/issued-document.entity';
import { RegistryTask } from '../registries/registry-task.entity';
import { changesBetween, RegistryTasks } from '../registries/registry-tasks.service';
import { FrdoDocuments, outside } from './frdo-documents.service';
import { FrdoEntry, WORKBOOKS_LOCK } from './frdo.entities';

const NUMBER_LABEL = 'Регистрационный номер';

const reportedFacts = (person: CheckedPerson, number: string) => ({
  ФИО: fullName(person),
  СНИЛС: person.snils,
  'Дата рождения': person.birth_date ? formatDate(person.birth_date) : null,
  [NUMBER_LABEL]: number,
});

const blankFacts = ({ blank_series, blank_number }: Blank) => ({
  'Серия бланка': blank_series || null,
  'Номер бланка': blank_number,
});

const referenceTo = ({ number, issued_on }: IssuedDocument) => `Документ № ${number} от ${formatDate(issued_on)}`;

/** Opens a task when a paper that has gone to ФРДО stops being valid, or changes its blank, and takes it back with a discarded workbook. */
@Injectable()
export class FrdoTasks {
  constructor(
    private readonly db: Database,
    private readonly documents: FrdoDocuments,
    private readonly tasks: RegistryTasks,
    private readonly audit: Audit,
  ) {}

  @On(DocumentCorrected)
  async followCorrection({ correction: { papers, before, after, reason } }: DocumentCorrected): Promise<void> {
    const { company_id, learner_id } = papers?.issued ?? {};
    if (!papers || !company_id || !learner_id) return;
    await this.db.lockName(WORKBOOKS_LOCK);
    const reported = await this.reportedOf(papers.annulled);
    if (!reported) return;
    await this.tasks.open({
      registry: 'frdo',
      company_id,
      learner_id,
      in_house: false,
      learner_name: fullName(after),
      reference: reported.reference,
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
    const reported = await this.reportedOf(document);
    if (!reported) return;
    await this.tasks.open({
      registry: 'frdo',
      company_id,
      learner_id,
      in_house: false,
      learner_name: fullName(holder),
      reference: reported.reference,
      reason,
      changes: [{ label: 'Документ', before: 'Действует', after: 'Аннулирован' }],
    });
  }

  @On(BlankRecorded)
  async followBlank({ document, former }: BlankRecorded): Promise<void> {
    const { id, company_id, learner_id, content } = document;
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
      reference: referenceTo(document),
      reason: 'Записан другой бланк',
      changes,
    });
  }

  /** Called under the lock, before the workbook goes. Leaves the open tasks as if it had never been made. */
  async followDiscard(actor: Actor, workbook_id: number): Promise<void> {
    const entries = await this.db.repo(FrdoEntry).find({ where: { workbook_id }, relations: { document: true } });
    const documents = entries.map(({ document }) => document);
    for (const task of await this.openTasks(documents.map(referenceTo))) {
      const isOfBlank = documents.some(
        (each) => each.learner_id === task.learner_id && referenceTo(each) === task.reference,
      );
      if (isOfBlank) await this.audit.remove(actor, task);
    }
    for (const annulled of await this.annulledLinesOf(documents)) {
      const [now, left] = [await this.reportedOf(annulled), await this.reportedOf(annulled, workbook_id)];
      const tasks = now ? await this.openTasks([now.reference]) : [];
      for (const task of tasks.filter(({ learner_id }) => learner_id === annulled.learner_id)) {
        if (!left) {
          await this.audit.remove(actor, task);
          continue;
        }
        const changes = task.changes.map((change) =>
          change.label === NUMBER_LABEL ? { ...change, before: left.number } : change,
        );
        await this.audit.update(actor, task, { reference: left.reference, changes });
      }
    }
  }

  private openTasks(references: string[]): Promise<RegistryTask[]> {
    return this.db.repo(RegistryTask).findBy({ registry: 'frdo', reference: Any(references), done_at: IsNull() });
  }

  /** The annulled papers whose tasks may name these documents: themselves or their originals, and their successors. */
  private async annulledLinesOf(documents: IssuedDocument[]): Promise<IssuedDocument[]> {
    const annulled = (where: FindOptionsWhere<IssuedDocument>) =>
      this.db.repo(IssuedDocument).findBy({ ...where, annulled_at: Not(IsNull()) });
    const papers: IssuedDocument[] = [];
    let step = await annulled({ id: Any(documents.map(({ id, duplicate_of_id }) => duplicate_of_id ?? id)) });
    while (step.length > 0) {
      papers.push(...step);
      step = await annulled({ replaces_id: Any(step.map(({ id }) => id)) });
    }
    return papers;
  }

  /** What ФРДО has been given of an annulled paper: it or a predecessor, and its duplicates. Null when nothing. */
  private async reportedOf(annulled: IssuedDocument, discardedId?: number) {
    const reported = await this.documents.lastReported(annulled.id, discardedId);
    const duplicates = await this.db.repo(FrdoEntry).find({
      where: { document: { duplicate_of_id: annulled.id }, ...outside(discardedId) },
      relations: { document: true },
      order: { id: 'ASC' },
    });
    if (!reported && duplicates.length === 0) return null;
    const paper = reported ?? annulled;
    const alongside = duplicates.map(({ document }) => `как и его дубликат № ${document.number}`);
    return { number: paper.number, reference: [`${referenceTo(paper)} аннулирован`, ...alongside].join(', ') };
  }
}
