import { AppError, Clock, Config, Database, DAY, Every, hashOf, HOUR, later, MINUTE } from '#platform';
import { pathTo } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { randomBytes } from 'node:crypto';
import { Any, LessThan, MoreThan } from 'typeorm';
import { User } from '../accounts/user.entity';
import { AccountLink, type LinkPurpose } from './account-link.entity';

const KINDS = {
  sign_in: { page: `${pathTo('emailAuth')}?token=`, lifetimeMs: 30 * MINUTE, lifetime: '30 минут' },
  recovery: { page: `${pathTo('passwordRecovery')}?token=`, lifetimeMs: HOUR, lifetime: 'один час' },
  phone_activation: { page: `${pathTo('activationByPhone')}?signed_email=`, lifetimeMs: 3 * DAY, lifetime: 'три дня' },
} satisfies Record<LinkPurpose, unknown>;

export interface IssuedLink {
  token: string;
  url: string;
  /** In words, for a letter. */
  lifetime: string;
}

const deadLink = () => new AppError(422, 'dead_link', 'Ссылка устарела или уже использована. Запросите новую.');

/** A link opens a page, and only that page's POST spends it, so a mail scanner's GET does no harm. */
@Injectable()
export class AccountLinks {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  async issue(purpose: LinkPurpose, user: User, contact: string): Promise<IssuedLink> {
    const { page, lifetimeMs, lifetime } = KINDS[purpose];
    const token = randomBytes(16).toString('hex');
    const expires_at = later(this.clock.now(), lifetimeMs);
    await this.db.insert(AccountLink, { token_hash: hashOf(token), purpose, user_id: user.id, contact, expires_at });
    return { token, url: this.config.publicUrl + page + token, lifetime };
  }

  async open(purpose: LinkPurpose, token: string): Promise<AccountLink> {
    const link = await this.db.repo(AccountLink).findOne({
      where: { token_hash: hashOf(token), purpose, expires_at: MoreThan(this.clock.now()) },
      relations: { user: true },
    });
    if (!link?.user.active || ![link.user.email, link.user.phone].includes(link.contact)) throw deadLink();
    return link;
  }

  /** Spends the account's other links of this purpose too. */
  async spend(purpose: LinkPurpose, token: string): Promise<AccountLink> {
    this.db.requireTransaction();
    await this.db.lock(User, (await this.open(purpose, token)).user_id);
    // Again: whoever held the lock may have spent it.
    const link = await this.open(purpose, token);
    await this.db.repo(AccountLink).delete({ user_id: link.user_id, purpose });
    return link;
  }

  async revokeAll(userIds: number[]): Promise<void> {
    await this.db.repo(AccountLink).delete({ user_id: Any(userIds) });
  }

  @Every(HOUR, 'purge-account-links')
  async purgeExpired(): Promise<void> {
    await this.db.repo(AccountLink).delete({ expires_at: LessThan(this.clock.now()) });
  }
}
