import { Clock, Database, Every, field, HOUR, invalid, later, MINUTE, ROW_LOCK, Vault } from '#platform';
import { Injectable } from '@nestjs/common';
import { randomInt } from 'node:crypto';
import { LessThan, MoreThan } from 'typeorm';
import { OneTimeCode } from './one-time-code.entity';

export const CODE_MINUTES = 15;
const TRIES = 5;

export const codeField = () =>
  field
    .text('Код', 20)
    .overwrite((typed) => typed.replace(/[\s-]/g, ''))
    .regex(/^\d{6}$/, 'Нужно 6 цифр')
    .meta({ title: 'Код' });

/** One answer for a wrong, stale, spent and never sent code: any difference would tell who has an account. */
const wrongCode = () =>
  invalid('code', 'wrong_code', 'Код не подошёл или устарел. Проверьте цифры или запросите новый.');

@Injectable()
export class OneTimeCodes {
  constructor(
    private readonly db: Database,
    private readonly vault: Vault,
    private readonly clock: Clock,
  ) {}

  /** Replaces the subject's former code. */
  async issue(subject: string, payload: object = {}): Promise<string> {
    const code = String(randomInt(1_000_000)).padStart(6, '0');
    const sealed_content = this.vault.seal(JSON.stringify({ code, payload }));
    const expires_at = later(this.clock.now(), CODE_MINUTES * MINUTE);
    await this.db.repo(OneTimeCode).upsert({ subject, sealed_content, tries_left: TRIES, expires_at }, ['subject']);
    return code;
  }

  /** Spends the code together with the work that it approves. Call it outside any transaction, or a miss is not kept. */
  async redeem<Payload, Result>(
    subject: string,
    typed: string,
    approved: (payload: Payload) => Promise<Result>,
  ): Promise<Result> {
    const outcome = await this.db.transaction(async () => {
      const codes = this.db.repo(OneTimeCode);
      const stored = await codes.findOne({
        where: { subject, tries_left: MoreThan(0), expires_at: MoreThan(this.clock.now()) },
        lock: { mode: ROW_LOCK },
      });
      if (!stored) return null;
      const { code, payload } = JSON.parse(this.vault.open(stored.sealed_content)) as {
        code: string;
        payload: Payload;
      };
      if (code !== typed) {
        await codes.decrement({ subject }, 'tries_left', 1);
        return null;
      }
      await codes.delete({ subject });
      return { result: await approved(payload) };
    });
    if (!outcome) throw wrongCode();
    return outcome.result;
  }

  @Every(HOUR, 'purge-one-time-codes')
  async purgeExpired(): Promise<void> {
    await this.db.repo(OneTimeCode).delete({ expires_at: LessThan(this.clock.now()) });
  }
}
