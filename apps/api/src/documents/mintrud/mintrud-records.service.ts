import { mintrudProgram } from '#catalog';
import {
  Audit,
  Clock,
  Config,
  conflict,
  Database,
  found,
  later,
  mapPage,
  MINUTE,
  paginateRows,
  SECOND,
  SettingsService,
  type Actor,
} from '#platform';
import { addDays, fullName } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import { RegistrySettingsService } from '../registries/registry-settings.service';
import { ENTRY_COLUMNS, MintrudEntries } from './mintrud-entries';
import { faultsOf, type MintrudEntry } from './mintrud-entry';
import { MintrudLedger } from './mintrud-ledger';
import { AWAITED, MINTRUD_STATUSES, MintrudRecord, RECORD_MISSING, UNSENT } from './mintrud-record.entity';
import type { Counts, RecordListQuery, ReturnInput, Selection } from './mintrud.schemas';

export const COUNTS = `jsonb_build_object(${MINTRUD_STATUSES.map(
  (status) => `'${status}', count(*) FILTER (WHERE record.status = '${status}')`,
).join(', ')})`;

/** The status screen, and what a person can say about a record from the cabinet. */
@Injectable()
export class MintrudRecords {
  constructor(
    private readonly db: Database,
    private readonly entries: MintrudEntries,
    private readonly ledger: MintrudLedger,
    private readonly settings: SettingsService,
    private readonly registries: RegistrySettingsService,
    private readonly config: Config,
    private readonly clock: Clock,
    private readonly audit: Audit,
  ) {}

  async list(actor: Actor, { status, ...filters }: RecordListQuery) {
    const query = (await this.entries.selected(actor, filters)).orderBy('record.id', 'DESC');
    if (status) query.andWhere({ status });
    const oldestInTime = addDays(await this.settings.today(), -(await this.registries.get()).mintrud_target_days);
    return mapPage(await paginateRows<MintrudEntry>(query, ENTRY_COLUMNS, filters), (entry) => {
      const { person } = entry;
      const isUnsent = UNSENT.includes(entry.status);
      return {
        ...entry,
        learner_name: fullName(person),
        employer_name: person.employer.name,
        snils: person.snils,
        passed: person.passed,
        checked_on: person.checked_on,
        program_title: mintrudProgram(entry.program_id).title,
        in_house: entry.trainer_company_id !== null,
        faults: isUnsent ? faultsOf(entry) : [],
        is_late: isUnsent && person.checked_on < oldestInTime,
      };
    });
  }

  async summary(actor: Actor, selection: Selection) {
    const query = await this.entries.selected(actor, selection);
    const row = await query.select(COUNTS, 'counts').getRawOne<{ counts: Counts }>();
    return { ...found(row, RECORD_MISSING), api_enabled: this.registries.mintrudUrl !== null };
  }

  setNumber(actor: Actor, id: number, registry_number: string | null): Promise<void> {
    return this.ledger.exclusively(async () => {
      const record = await this.get(actor, id);
      if (!registry_number && !record.registry_number) return;
      // A wrong number does not mean that the registry lacks the record, so it is not offered for sending again.
      const awaited = record.set_id ? 'awaiting_signature' : 'exported';
      await this.audit.update(actor, record, {
        registry_number,
        status: registry_number ? 'registered' : awaited,
        message: null,
      });
    });
  }

  /** The only way for a record that has left to be sent again: a person has seen that the cabinet does not hold it. */
  takeBack(actor: Actor, id: number, { refusal, whole_set }: ReturnInput) {
    return this.ledger.exclusively(async () => {
      const record = await this.get(actor, id);
      if (!AWAITED.includes(record.status))
        throw conflict('not_awaited', 'Вернуть можно только запись, которая передана, но ещё не получила номер.');
      if (this.isOnItsWay(record))
        throw conflict('still_sending', 'Запись ещё отправляется. Дождитесь ответа реестра.');
      const together = whole_set && record.dispatch ? { dispatch: record.dispatch } : { id };
      const entries = await this.entries.load(this.entries.reportable(actor).andWhere(together), AWAITED);
      await this.db
        .repo(MintrudRecord)
        .update(
          { id: Any(entries.map((entry) => entry.id)) },
          { status: refusal ? 'refused' : 'not_sent', message: refusal ?? null, set_id: null },
        );
      await this.ledger.log(actor, 'returned_from_mintrud', entries);
      return { count: entries.length };
    });
  }

  private isOnItsWay({ status, message, sent_at }: MintrudRecord): boolean {
    const longestWait = this.config.env.MINTRUD_TIMEOUT_SECONDS * SECOND + MINUTE;
    return status === 'unconfirmed' && !message && sent_at !== null && this.clock.now() < later(sent_at, longestWait);
  }

  private async get(actor: Actor, id: number): Promise<MintrudRecord> {
    return found(await this.entries.reportable(actor).andWhere({ id }).getOne(), RECORD_MISSING);
  }
}
