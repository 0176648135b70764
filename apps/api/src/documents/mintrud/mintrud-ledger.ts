import { Audit, Bulk, Clock, Database, On, type Actor, type AuditAction } from '#platform';
import { fullName, listNames } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { Any } from 'typeorm';
import type { CheckedPerson } from '../issued/document-content';
import { DocumentCorrected, ProtocolNumbered, RegistryNumbersWanted } from '../issued/document.events';
import { Protocol } from '../protocols/protocol.entity';
import { changesBetween, RegistryTasks } from '../registries/registry-tasks.service';
import type { MintrudEntry } from './mintrud-entry';
import { MintrudRecord, UNSENT, type MintrudStatus } from './mintrud-record.entity';

export interface FoundNumber {
  id: number;
  registry_number: string;
  set_id?: string;
}

const reportedFacts = (person: CheckedPerson) => ({
  ФИО: fullName(person),
  СНИЛС: person.snils,
  Должность: person.position,
  Работодатель: person.employer.name,
  'ИНН работодателя': person.employer.inn,
});

/** Makes the records and changes their states. */
@Injectable()
export class MintrudLedger {
  constructor(
    private readonly db: Database,
    private readonly bulk: Bulk,
    private readonly clock: Clock,
    private readonly tasks: RegistryTasks,
    private readonly audit: Audit,
  ) {}

  /** Every change of state reads and writes in here, so two senders never take the same record. No call to the registry does. */
  exclusively<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.db.transaction(async () => {
      await this.db.lockName('mintrud records');
      return work();
    });
  }

  /** Marks one set as leaving, and returns its `dispatch`. */
  async dispatch(entries: MintrudEntry[], status: MintrudStatus): Promise<string> {
    const mark = { status, dispatch: randomUUID(), sent_at: this.clock.now(), message: null, set_id: null };
    await this.bulk.update(
      MintrudRecord,
      entries.map(({ id, person }) => ({ id, ...mark, sent_snils: person.snils })),
    );
    return mark.dispatch;
  }

  /** What came of a push. A record that has got its number meanwhile keeps it. */
  async settle(
    dispatch: string,
    outcome: Partial<Pick<MintrudRecord, 'status' | 'message' | 'set_id'>>,
  ): Promise<void> {
    await this.exclusively(() => this.db.repo(MintrudRecord).update({ dispatch, status: 'unconfirmed' }, outcome));
  }

  register(numbers: FoundNumber[]): Promise<void> {
    return this.bulk.update(
      MintrudRecord,
      numbers.map((found) => ({ ...found, status: 'registered' as const, message: null })),
    );
  }

  /** One entry for each protocol. */
  async log(actor: Actor | null, action: AuditAction, entries: MintrudEntry[]): Promise<void> {
    const counts = new Map<number, number>();
    for (const { protocol_id } of entries) counts.set(protocol_id, (counts.get(protocol_id) ?? 0) + 1);
    const protocols = [...counts].map(([id, records]) => ({ id, details: { records } }));
    await this.audit.recordEach(actor, action, Protocol, protocols);
  }

  /** One record for each person and programme, failures included (п. 118, 119 of Decree 2464). */
  @On(ProtocolNumbered)
  async addRecords({ protocol, results }: ProtocolNumbered): Promise<void> {
    const programs = protocol.sitting?.course.programs ?? [];
    await this.bulk.insert(
      MintrudRecord,
      results.flatMap(({ id: result_id, protocol_id, company_id, learner_id, person }) =>
        programs.map(({ id: program_id }) => ({
          result_id,
          program_id,
          company_id,
          learner_id,
          protocol_id,
          protocol_number: protocol.protocol_number,
          learner_name: fullName(person),
        })),
      ),
    );
  }

  @On(RegistryNumbersWanted)
  async supplyNumbers({ results, numbers }: RegistryNumbersWanted): Promise<void> {
    const records = await this.db
      .repo(MintrudRecord)
      .find({ where: { result_id: Any(results.map(({ id }) => id)) }, order: { id: 'ASC' } });
    for (const { result_id, program_id, registry_number: number } of records) {
      if (number) numbers.set(result_id, [...(numbers.get(result_id) ?? []), { program_id, number }]);
    }
  }

  /** A record that has not left simply goes corrected. */
  @On(DocumentCorrected)
  followCorrection({ correction: { result, before, after, reason } }: DocumentCorrected): Promise<void> {
    return this.exclusively(async () => {
      if (!result) return;
      const { id: result_id, company_id, learner_id } = result;
      const isNewSnils = before.snils !== after.snils;
      const corrected = { learner_name: fullName(after), ...(isNewSnils && { snils_corrected: true }) };
      await this.db.repo(MintrudRecord).update({ result_id }, corrected);
      const records = await this.db.repo(MintrudRecord).find({ where: { result_id }, order: { id: 'ASC' } });
      const left = records.filter(({ status }) => !UNSENT.includes(status));
      if (!left[0]) return;
      const snils = isNewSnils ? (left[0].sent_snils ?? before.snils) : before.snils;
      const changes = changesBetween(reportedFacts({ ...before, snils }), reportedFacts(after));
      if (changes.length === 0) return;
      const protocol = await this.db.repo(Protocol).findOneByOrFail({ id: result.protocol_id });
      const numbers = left.flatMap(({ registry_number }) => registry_number ?? []);
      const where = numbers.length > 0 ? `в реестре № ${listNames(numbers)}` : 'номера в реестре ещё нет';
      await this.tasks.open({
        registry: 'mintrud',
        company_id,
        learner_id,
        in_house: protocol.trainer_company_id !== null,
        learner_name: fullName(after),
        reference: `Протокол № ${protocol.protocol_number}, ${where}`,
        reason,
        changes,
      });
    });
  }
}
