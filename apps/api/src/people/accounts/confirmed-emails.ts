import { Database } from '#platform';
import { firstRole } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { Not } from 'typeorm';
import { User } from './user.entity';

@Injectable()
export class ConfirmedEmails {
  constructor(private readonly db: Database) {}

  /** Workers often share an address, or have their foreman's, so a worker may confirm only one that nobody else has. */
  async isFreeFor(user: User, email: string): Promise<boolean> {
    const rivals = firstRole(user) === 'learner' ? { id: Not(user.id) } : { email_confirmed: true };
    return !(await this.db.repo(User).existsBy({ email, ...rivals }));
  }

  /** For a user who has followed a link sent to `contact`. */
  async confirm(user: User, contact: string): Promise<void> {
    if (contact !== user.email || user.email_confirmed) return;
    await this.db.lockName(`email ${contact}`);
    if (await this.isFreeFor(user, contact)) await this.db.update(user, { email_confirmed: true });
  }
}
