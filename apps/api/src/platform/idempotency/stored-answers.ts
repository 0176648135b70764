import { Injectable } from '@nestjs/common';
import { LessThan } from 'typeorm';
import { Clock, HOUR, later, MINUTE } from '../clock/clock';
import { Database } from '../database/database';
import { AppError } from '../errors/app-error';
import { Every } from '../jobs/job-kinds';
import { hashOf } from '../secrets/hash-of';
import { Vault } from '../secrets/vault';
import { StoredAnswer } from './stored-answer.entity';

const KEPT_MS = HOUR;

export const KEYED_CALL = Symbol('keyed call');

/** Lets a client that got no answer send a change again. The change and its answer are committed together. */
@Injectable()
export class StoredAnswers {
  constructor(
    private readonly db: Database,
    private readonly vault: Vault,
    private readonly clock: Clock,
  ) {}

  /** A refusal stores nothing, so its key can be used again. */
  once(userId: number, key: string, request: object, work: () => Promise<unknown>): Promise<unknown> {
    const [id, asked] = [hashOf(JSON.stringify([userId, key])), hashOf(JSON.stringify(request))];
    return this.db.transaction(async () => {
      await this.db.lockName(`answer ${id}`);
      const [earlier] = await this.db.find(StoredAnswer, 'id = $1', [id]);
      if (earlier) return this.replay(earlier, asked);
      const answer = await work();
      await this.db.prepared('INSERT INTO stored_answers (id, sealed, created_at) VALUES ($1, $2, $3)', [
        id,
        this.vault.seal(JSON.stringify({ asked, answer })),
        this.clock.now(),
      ]);
      return answer;
    }, KEYED_CALL);
  }

  @Every(10 * MINUTE, 'purge-stored-answers')
  async purge(): Promise<void> {
    await this.db.repo(StoredAnswer).delete({ created_at: LessThan(later(this.clock.now(), -KEPT_MS)) });
  }

  private replay({ sealed }: StoredAnswer, asked: string): unknown {
    const stored = JSON.parse(this.vault.open(sealed)) as { asked: string; answer?: unknown };
    if (stored.asked === asked) return stored.answer;
    throw new AppError(422, 'idempotency_key_reused', 'Этот Idempotency-Key уже использован для другого запроса.');
  }
}
