import { EduGroup } from '#learning';
import { Scope } from '#people';
import { Audit, conflict, Database, Events, invalid, ROW_LOCK, type Actor } from '#platform';
import { Injectable } from '@nestjs/common';
import { Any, IsNull } from 'typeorm';
import { AWARD_KINDS, isAward } from '../issued/document-kinds';
import { BlankRecorded } from '../issued/document.events';
import { IssuedDocument } from '../issued/issued-document.entity';
import type { BlankInput, BlankRun } from './register.schemas';

/** Which purchased form a document is printed on. The form bears that number itself, so the PDF does not. */
@Injectable()
export class BlanksService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly audit: Audit,
    private readonly events: Events,
  ) {}

  record(actor: Actor, id: number, { blank_series, blank_number }: BlankInput): Promise<IssuedDocument> {
    return this.db.transaction(async () => {
      const document = await this.scope.lock(actor, IssuedDocument, id);
      if (!isAward(document.kind) || document.annulled_at)
        throw conflict('no_blank', 'Бланк записывают за действующим удостоверением, дипломом или свидетельством.');
      if (blank_series && !blank_number) throw invalid('blank_number', 'blank_number_missing', 'Укажите номер бланка.');
      return this.put(actor, document, blank_number ? (blank_series ?? '') : null, blank_number ?? null);
    });
  }

  /** Consecutive forms for those of a group's documents that have none, in the order of their numbers. */
  recordRun(actor: Actor, edu_group_id: number, { blank_series, blank_number }: BlankRun) {
    return this.db.transaction(async () => {
      await this.scope.lock(actor, EduGroup, edu_group_id);
      const documents = await this.db.repo(IssuedDocument).find({
        where: { edu_group_id, kind: Any([...AWARD_KINDS]), annulled_at: IsNull(), blank_number: IsNull() },
        order: { id: 'ASC' },
        lock: { mode: ROW_LOCK },
      });
      if (documents.length === 0) throw conflict('no_blank', 'В группе нет документов без записанного бланка.');
      const numberAt = (place: number) =>
        String(BigInt(blank_number) + BigInt(place)).padStart(blank_number.length, '0');
      for (const [place, document] of documents.entries())
        await this.put(actor, document, blank_series ?? '', numberAt(place));
      return { count: documents.length, last_number: numberAt(documents.length - 1) };
    });
  }

  /** The log keeps the former form's number, since a spoiled one has to be accounted for. */
  private async put(actor: Actor, document: IssuedDocument, blank_series: string | null, blank_number: string | null) {
    const former = document.blank_number && [document.blank_series, document.blank_number];
    await this.audit.record(actor, 'blank_recorded', document, { blank_series, blank_number, former });
    const before = { blank_series: document.blank_series, blank_number: document.blank_number };
    await this.db.update(document, { blank_series, blank_number });
    await this.events.emit(new BlankRecorded(document, before));
    return document;
  }
}
