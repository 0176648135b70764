import { AccountsService } from '#people';
import { conflict, Handles, JobKind, Jobs, type Actor, type JobRun } from '#platform';
import { Injectable } from '@nestjs/common';
import { RegistrySettingsService } from '../../registries/registry-settings.service';
import { reporterFor } from '../../registries/reporters';
import { MintrudEntries } from '../mintrud-entries';
import { heldNote, isSound, type MintrudEntry } from '../mintrud-entry';
import { nothingToSend } from '../mintrud-files.service';
import { MintrudLedger } from '../mintrud-ledger';
import { UNSENT } from '../mintrud-record.entity';
import { intoSets, registryXml } from '../mintrud-xml';
import type { Selection } from '../mintrud.schemas';
import { MintrudAccounts } from './mintrud-accounts';
import { MintrudFault } from './mintrud-client';
import { explain, MintrudNumbers } from './mintrud-numbers';

const PUSH_RECORDS = new JobKind<Selection & { user_id: number }>('push-mintrud-records');

const STATUS_AFTER = { refused: 'refused', unreached: 'not_sent', unknown: 'unconfirmed' } as const;
const MAY_BE_THERE = 'Набор мог попасть в кабинет реестра: проверьте его там. Повторно эти записи не отправляются.';

/**
 * A record is committed as `unconfirmed` before its request leaves, and only a clear answer moves it on.
 * So neither a time-out, nor a crash, nor a second run can send it twice.
 */
@Injectable()
export class MintrudPush {
  constructor(
    private readonly users: AccountsService,
    private readonly accounts: MintrudAccounts,
    private readonly settings: RegistrySettingsService,
    private readonly entries: MintrudEntries,
    private readonly ledger: MintrudLedger,
    private readonly numbers: MintrudNumbers,
    private readonly jobs: Jobs,
  ) {}

  async start(actor: Actor, selection: Selection) {
    this.accounts.requireUrl();
    return this.jobs.start(actor, PUSH_RECORDS, { ...selection, user_id: actor.user_id });
  }

  @Handles(PUSH_RECORDS)
  async run({ user_id, ...selection }: typeof PUSH_RECORDS.payload, run: JobRun) {
    const actor = await reporterFor(this.users, user_id);
    const unsent = await this.entries.load(await this.entries.selected(actor, selection), UNSENT);
    if (unsent.length === 0) throw nothingToSend();
    const real = unsent.filter(({ is_sample }) => !is_sample);
    const held = real.filter((entry) => !isSound(entry));
    const sets = intoSets(real.filter(isSound));
    const faults = new Map<number | null, string>();
    let sent = 0;
    for (const [done, set] of sets.entries()) {
      await run.progress(done, sets.length);
      const trainer = set[0]?.trainer_company_id ?? null;
      try {
        if (!faults.has(trainer)) sent += await this.send(actor, trainer, set);
      } catch (error) {
        faults.set(trainer, explain(error));
      }
    }
    const samples = real.length < unsent.length ? 'Результаты курсов-образцов в реестр не отправляются.' : '';
    const notes = [...faults.values(), heldNote(held), samples].filter(Boolean);
    if (sent === 0 && notes.length > 0) throw conflict('mintrud_failed', notes.join(' '));
    const summary =
      sent > 0 ? `Отправлено записей: ${sent}. Подпишите набор в кабинете реестра.` : 'Эти записи уже переданы.';
    return { message: [summary, ...notes].join(' '), result: { sent, held: held.length } };
  }

  private async send(actor: Actor, trainer: number | null, set: MintrudEntry[]): Promise<number> {
    const client = await this.accounts.clientOf(trainer);
    // Whoever took a record back may have been wrong, so the registry is asked first.
    await this.numbers.collect(
      actor,
      client,
      set.filter(({ sent_at }) => sent_at),
    );
    const claim = await this.claim(actor, set);
    if (!claim) return 0;
    try {
      const set_id = await client.push(claim.xml);
      await this.ledger.settle(claim.dispatch, { status: 'awaiting_signature', set_id });
      return claim.count;
    } catch (error) {
      if (!(error instanceof MintrudFault)) throw error;
      await this.ledger.settle(claim.dispatch, { status: STATUS_AFTER[error.outcome], message: error.message });
      throw error.outcome === 'unknown' ? new MintrudFault('unknown', `${error.message} ${MAY_BE_THERE}`) : error;
    }
  }

  /** Read again under the lock: another sender or a correction may have come in between. */
  private claim(actor: Actor, set: MintrudEntry[]) {
    return this.ledger.exclusively(async () => {
      const query = this.entries.reportable(actor).andWhere('record.id = ANY(:ids)', { ids: set.map(({ id }) => id) });
      const entries = (await this.entries.load(query, UNSENT)).filter(isSound);
      if (entries.length === 0) return null;
      await this.ledger.log(actor, 'pushed_to_mintrud', entries);
      const xml = await registryXml(entries, await this.settings.get());
      return { xml, count: entries.length, dispatch: await this.ledger.dispatch(entries, 'unconfirmed') };
    });
  }
}
