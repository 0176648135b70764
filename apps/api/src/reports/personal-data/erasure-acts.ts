import { Manager } from '#people';
import {
  Audit,
  AuditEntry,
  CENTRE_ISSUER,
  Config,
  conflict,
  Database,
  found,
  mapPage,
  Numbering,
  paginate,
  PdfRenderer,
  search,
  SettingsService,
  type Actor,
  type Download,
} from '#platform';
import { addMonths, formatDate, type IsoDate } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { IsNull, LessThan, Not } from 'typeorm';
import { erasureActPdf } from './erasure-act-pdf';
import { ErasureAct, type ActContent } from './erasure-act.entity';
import type { Plan } from './erasure-plan';
import { operatorOf } from './operator';
import type { Person } from './people-finder';
import type { ActsQuery } from './personal-data.schemas';
import { RETENTION_YEARS } from './places/retention';

const SERIES = { issuer: CENTRE_ISSUER, kind: 'erasure_act', pattern: 'ПД-{n}/{yyyy}' };

const viewOf = (act: ErasureAct) => ({
  ...act,
  person_name: act.content?.person_name ?? null,
  erased_by: act.content?.eraser?.name ?? null,
  has_file: act.content !== null,
});

@Injectable()
export class ErasureActs {
  constructor(
    private readonly db: Database,
    private readonly numbering: Numbering,
    private readonly audit: Audit,
    private readonly pdf: PdfRenderer,
    private readonly settings: SettingsService,
    private readonly config: Config,
  ) {}

  /** Also writes the entries of the log that the act's extract lists. */
  async issue(
    actor: Actor | null,
    { account, unlinked_documents }: Person,
    { erased, kept, review_on }: Plan,
    { reason, grounds }: Pick<ErasureAct, 'reason'> & Pick<ActContent, 'grounds'>,
  ) {
    const today = await this.settings.today();
    const manager =
      actor && (await this.db.repo(Manager).findOne({ where: { user_id: actor.user_id }, relations: { user: true } }));
    await this.postpone(account.id, null);
    const act = await this.db.insert(ErasureAct, {
      number: await this.numbering.next(SERIES, today),
      user_id: account.id,
      erased_on: today,
      reason,
      kept_until: addMonths(today, 12 * RETENTION_YEARS.acts),
      review_on,
      unlinked_document_ids: unlinked_documents,
      content: {
        operator: operatorOf(await this.settings.centre()),
        system: `Dopusk, ${this.config.publicUrl}`,
        person_name: account.erased_at ? null : account.name,
        eraser: manager && { name: manager.user.name, position: manager.work_position },
        grounds,
        erased,
        kept,
      },
    });
    const entries = erased.map(({ title, count }) => ({ id: act.id, details: { category: title, count } }));
    await this.audit.recordEach(actor, 'erased', ErasureAct, entries);
    await this.audit.record(actor, 'erased', account, { number: act.number });
    return viewOf(act);
  }

  async postpone(user_id: number, review_on: IsoDate | null): Promise<void> {
    await this.db.repo(ErasureAct).update({ user_id, review_on: Not(IsNull()) }, { review_on });
  }

  async forgetExpired(today: IsoDate): Promise<void> {
    await this.db.repo(ErasureAct).update({ kept_until: LessThan(today), content: Not(IsNull()) }, { content: null });
  }

  async list({ search: text, ...paging }: ActsQuery) {
    const query = this.db.query(ErasureAct, 'act').orderBy('act.id', 'DESC');
    return mapPage(
      await paginate(search(query, ['act.number', `act.content ->> 'person_name'`], text), paging),
      viewOf,
    );
  }

  async ofPerson(user_id: number) {
    return (await this.db.repo(ErasureAct).find({ where: { user_id }, order: { id: 'ASC' } })).map(viewOf);
  }

  async file(id: number): Promise<Download> {
    const { content, ...act } = found(await this.db.repo(ErasureAct).findOneBy({ id }), 'Акт не найден.');
    if (!content)
      throw conflict('act_expired', `Акт хранился до ${formatDate(act.kept_until)}, и его содержимое уничтожено.`);
    const entries = await this.db
      .repo(AuditEntry)
      .find({ where: { subject: 'erasure_acts', subject_id: id, action: 'erased' }, order: { id: 'ASC' } });
    const [first] = await this.ofPerson(act.user_id);
    const time_zone = await this.settings.timeZone();
    const layout = erasureActPdf({ ...act, ...content, first_number: first?.number ?? act.number, entries, time_zone });
    return this.pdf.render(`Акт об уничтожении персональных данных № ${act.number}`, layout);
  }
}
