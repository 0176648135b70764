import { Scope } from '#people';
import { Audit, conflict, Database, Events, forbidden, SettingsService, type Actor } from '#platform';
import { can } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { isAward } from '../issued/document-kinds';
import { DocumentWriter, successorOf } from '../issued/document-writer';
import { DocumentAnnulled, DuplicateIssued } from '../issued/document.events';
import { isAnnullable } from '../issued/document-view';
import { IssuedDocument } from '../issued/issued-document.entity';
import { Snapshots } from '../issuing/snapshots';
import { DocumentNumbers } from '../paper-settings/document-numbers';
import { Issuers } from '../protocols/issuers';
import type { DuplicateInput } from './correction.schemas';

@Injectable()
export class DuplicatesService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly issuers: Issuers,
    private readonly snapshots: Snapshots,
    private readonly numbers: DocumentNumbers,
    private readonly writer: DocumentWriter,
    private readonly settings: SettingsService,
    private readonly events: Events,
    private readonly audit: Audit,
  ) {}

  /** It repeats the original under a number of its own, over today's head and stamp, and annuls nothing. */
  issue(actor: Actor, id: number, { reason }: DuplicateInput): Promise<IssuedDocument> {
    return this.db.transaction(async () => {
      const asked = await this.lock(actor, id);
      const original = asked.duplicate_of_id ? await this.db.lock(IssuedDocument, asked.duplicate_of_id) : asked;
      const { kind, issuer, number, issued_on, content } = original;
      if (!isAward(kind))
        throw conflict(
          'no_duplicate',
          'Дубликат выдают удостоверению, диплому или свидетельству. Этот документ достаточно распечатать заново.',
        );
      if (original.annulled_at) throw conflict('document_annulled', 'Документ аннулирован, дубликат ему не выдаётся.');
      const today = await this.settings.today();
      if (await this.db.repo(IssuedDocument).existsBy({ duplicate_of_id: original.id, issued_on: today }))
        throw conflict('duplicate_exists', 'Сегодня дубликат этого документа уже выдан.');

      const group = original.edu_group_id ? await this.issuers.getGroup(actor, original.edu_group_id) : null;
      const trainer_company_id = group && (await this.issuers.trainerCompanyOf(group));
      const current = await this.snapshots.trainer({ trainer_company_id, branch_id: null });
      const trainer = { ...current, branch: content.trainer.branch, city: content.trainer.city ?? current.city };
      const duplicate = await this.writer.add({
        ...successorOf(original),
        number: await this.numbers.next(issuer, kind, today),
        issued_on: today,
        duplicate_of_id: original.id,
        duplicate_reason: reason,
        content: { ...content, trainer, instead_of: { number, issued_on, is_duplicate: true } },
      });
      await this.audit.record(actor, 'duplicated', original, { number: duplicate.number, reason });
      await this.events.emit(new DuplicateIssued(actor, original, duplicate));
      return duplicate;
    });
  }

  annul(actor: Actor, id: number, reason: string): Promise<IssuedDocument> {
    return this.db.transaction(async () => {
      const document = await this.lock(actor, id);
      if (document.annulled_at) throw conflict('document_annulled', 'Документ уже аннулирован.');
      if (!isAnnullable(document))
        throw conflict('correction_needed', 'Такой документ не аннулируют без замены: исправьте его.');
      const duplicates = await this.db.repo(IssuedDocument).findBy({ duplicate_of_id: id, annulled_at: IsNull() });
      await this.writer.annul([document, ...duplicates], reason);
      await this.audit.record(actor, 'annulled', document);
      await this.events.emit(new DocumentAnnulled(document, reason));
      return document;
    });
  }

  /** The group first, as a correction takes it. */
  private async lock(actor: Actor, id: number): Promise<IssuedDocument> {
    const { edu_group_id } = await this.scope.get(actor, IssuedDocument, id);
    if (edu_group_id) await this.issuers.lockGroup(actor, edu_group_id);
    else if (!can(actor, 'issueDocuments')) throw forbidden('Этот документ оформляет учебный центр.');
    return this.db.lock(IssuedDocument, id);
  }
}
