import { randomCode, Vault } from '#platform';
import { Injectable } from '@nestjs/common';
import { hash, verify } from '@node-rs/argon2';
import { createHash, timingSafeEqual } from 'node:crypto';
import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import type { User } from './user.entity';

const FIRST_PASSWORD_LENGTH = 10;

const digest = (text: string) => createHash('sha256').update(text).digest();

@Injectable()
export class Passwords {
  private decoyHash?: Promise<string>;
  /** A crowd that is signing in leaves a core to those who are answering. */
  private readonly inTurn = pLimit(Math.max(1, availableParallelism() - 1));

  constructor(private readonly vault: Vault) {}

  /** The columns for a chosen password, or else for a generated first one, which costs no hashing. */
  async columnsFor(chosen?: string): Promise<Pick<User, 'password_hash' | 'sealed_source_password'>> {
    return chosen
      ? { password_hash: await hash(chosen), sealed_source_password: null }
      : { password_hash: null, sealed_source_password: this.vault.seal(randomCode(FIRST_PASSWORD_LENGTH)) };
  }

  firstPasswordOf(user: User): string | null {
    return user.sealed_source_password && this.vault.open(user.sealed_source_password);
  }

  /** Always spends one hash, so that the time of an answer does not tell whether an account exists. */
  async match(user: User | null, typed: string): Promise<boolean> {
    if (user?.password_hash) return this.inTurn(verify, user.password_hash, typed);
    await this.inTurn(verify, await (this.decoyHash ??= hash(randomCode(20))), typed);
    const first = user && this.firstPasswordOf(user);
    // First passwords are lower case with no spaces; phones capitalise them and letters get copied with a space.
    return first !== null && timingSafeEqual(digest(first), digest(typed.trim().toLowerCase()));
  }
}
