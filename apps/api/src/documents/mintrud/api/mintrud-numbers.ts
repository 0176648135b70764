import { AccountsService } from '#people';
import {
  AppError,
  Clock,
  conflict,
  DAY,
  Every,
  groupBy,
  Handles,
  HOUR,
  JobKind,
  Jobs,
  later,
  Log,
  type Actor,
  type JobRun,
} from '#platform';
import { Injectable } from '@nestjs/common';
import { RegistrySettingsService } from '../../registries/registry-settings.service';
import { reporterFor } from '../../registries/reporters';
import { Matcher } from '../matching';
import { MintrudEntries } from '../mintrud-entries';
import { byTrainer, type MintrudEntry } from '../mintrud-entry';
import { MintrudLedger, type FoundNumber } from '../mintrud-ledger';
import { AWAITED } from '../mintrud-record.entity';
import type { Selection } from '../mintrud.schemas';
import { MintrudAccounts } from './mintrud-accounts';
import { MintrudFault, type MintrudClient, type RegistryFilter } from './mintrud-client';

const FETCH_NUMBERS = new JobKind<Selection & { user_id: number }>('fetch-mintrud-numbers');

const POLLED_FOR = 30 * DAY;

/** A missing key or a fault of the registry, in words for the user. Anything else is our own fault. */
export function explain(error: unknown): string {
  if (error instanceof MintrudFault || error instanceof AppError) return error.message;
  throw error;
}

/** Asks the registry for the numbers of records that have left, by a push or in a file. */
@Injectable()
export class MintrudNumbers {
  constructor(
    private readonly users: AccountsService,
    private readonly accounts: MintrudAccounts,
    private readonly settings: RegistrySettingsService,
    private readonly entries: MintrudEntries,
    private readonly ledger: MintrudLedger,
    private readonly jobs: Jobs,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  async start(actor: Actor, selection: Selection) {
    this.accounts.requireUrl();
    return this.jobs.start(actor, FETCH_NUMBERS, { ...selection, user_id: actor.user_id });
  }

  @Handles(FETCH_NUMBERS)
  async run({ user_id, ...selection }: typeof FETCH_NUMBERS.payload, run: JobRun) {
    const actor = await reporterFor(this.users, user_id);
    const awaited = await this.entries.load(await this.entries.selected(actor, selection), AWAITED);
    const trainers = [...byTrainer(awaited)];
    const faults: string[] = [];
    let registered = 0;
    for (const [done, [trainer, own]] of trainers.entries()) {
      await run.progress(done, trainers.length);
      try {
        registered += await this.collect(actor, await this.accounts.clientOf(trainer), own);
      } catch (error) {
        faults.push(explain(error));
      }
    }
    if (faults.length > 0 && registered === 0) throw conflict('mintrud_failed', faults.join(' '));
    const waiting = awaited.length - registered;
    return {
      message: [`Получено номеров: ${registered}. Ещё ждут номера: ${waiting}.`, ...faults].join(' '),
      result: { registered, waiting },
    };
  }

  @Every(HOUR, 'poll-mintrud')
  async poll(): Promise<void> {
    if (!this.settings.mintrudUrl) return;
    const recent = this.entries
      .all()
      .andWhere('record.sent_at > :since', { since: later(this.clock.now(), -POLLED_FOR) });
    for (const [trainer, own] of byTrainer(await this.entries.load(recent, AWAITED))) {
      try {
        await this.collect(null, await this.accounts.clientOf(trainer), own);
      } catch (error) {
        // A trainer with no key works through the cabinet, which is no fault.
        if (!(error instanceof AppError)) this.log.error('mintrud poll failed', error, { trainer_company_id: trainer });
      }
    }
  }

  /** One question for each set, or for each protocol where the set is unknown. Returns how many got their numbers. */
  async collect(actor: Actor | null, client: MintrudClient, entries: MintrudEntry[]): Promise<number> {
    let registered = 0;
    for (const asked of groupBy(entries, ({ set_id, protocol_id }) => set_id ?? protocol_id).values()) {
      const [first] = asked;
      if (!first) continue;
      const filter: RegistryFilter = first.set_id ? { SetId: first.set_id } : { ProtocolNumber: first.protocol_number };
      const matcher = new Matcher(asked);
      const numbers = new Map<number, FoundNumber>();
      for (const row of await client.find(filter)) {
        const [entry, rival] = matcher.find(row);
        if (entry && !rival && !numbers.has(entry.id))
          numbers.set(entry.id, { id: entry.id, registry_number: row.registry_number, set_id: row.set_id });
      }
      registered += await this.write(actor, numbers);
    }
    return registered;
  }

  private write(actor: Actor | null, numbers: Map<number, FoundNumber>): Promise<number> {
    return this.ledger.exclusively(async () => {
      const query = this.entries
        .all()
        .andWhere('record.id = ANY(:ids) AND record.registry_number IS NULL', { ids: [...numbers.keys()] });
      const fresh = await this.entries.load(query);
      await this.ledger.register(fresh.flatMap(({ id }) => numbers.get(id) ?? []));
      await this.ledger.log(actor, 'registered_in_mintrud', fresh);
      return fresh.length;
    });
  }
}
