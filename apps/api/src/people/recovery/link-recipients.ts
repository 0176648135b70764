import { Database } from '#platform';
import { normalizePhone } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { ArrayContainedBy, Not } from 'typeorm';
import { User } from '../accounts/user.entity';

const MAX_LETTERS = 5;

export interface Recipient {
  user: User;
  channel: 'email' | 'sms';
  contact: string;
}

/** Decides where a link may go. */
@Injectable()
export class LinkRecipients {
  constructor(private readonly db: Database) {}

  async of(identifier: string): Promise<Recipient[]> {
    const name = identifier.toLowerCase();
    if (name.includes('@')) {
      return (await this.readersOf(name)).map((user) => ({ user, channel: 'email', contact: name }));
    }
    const phone = normalizePhone(name);
    const user = await this.db.repo(User).findOneBy(phone ? { phone, phone_confirmed: true } : { login: name });
    if (!user?.active) return [];
    if (!phone && user.email) return [{ user, channel: 'email', contact: user.email }];
    return user.phone && user.phone_confirmed ? [{ user, channel: 'sms', contact: user.phone }] : [];
  }

  /** Whoever confirmed the address and the clients and staff invited at it; failing those, its only holder. */
  private async readersOf(email: string): Promise<User[]> {
    const users = this.db.repo(User);
    const holders = { email, active: true };
    const owners = await users.find({
      where: [
        { ...holders, email_confirmed: true },
        { ...holders, roles: Not(ArrayContainedBy(['learner'])) },
      ],
      order: { email_confirmed: 'DESC', id: 'ASC' },
      take: MAX_LETTERS,
    });
    if (owners.length > 0) return owners;
    const workers = await users.find({ where: holders, take: 2 });
    return workers.length === 1 ? workers : [];
  }
}
