import { Bulk, Database } from '#platform';
import { fullName, transliterate, type PersonName } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { randomInt } from 'node:crypto';
import { Any } from 'typeorm';
import { AccountLetters } from './account-letters';
import { Passwords } from './passwords';
import { User } from './user.entity';

type Person = PersonName & Partial<Pick<User, 'email' | 'phone'>>;

const contactsOf = (person: Person) => ({
  name: fullName(person),
  email: person.email ?? null,
  phone: person.phone ?? null,
});

/** Employees' accounts, any number at once. */
@Injectable()
export class LearnerAccounts {
  constructor(
    private readonly db: Database,
    private readonly bulk: Bulk,
    private readonly passwords: Passwords,
    private readonly letters: AccountLetters,
  ) {}

  /** Returns the accounts' ids in the people's order. Whoever draws a taken login draws again, with a longer number. */
  async open(people: Person[]): Promise<number[]> {
    const ids: number[] = [];
    let waiting: { index: number; stem: string; account: Partial<User> }[] = [];
    for (const [index, person] of people.entries()) {
      const account: Partial<User> = {
        ...contactsOf(person),
        roles: ['learner'],
        ...(await this.passwords.columnsFor()),
      };
      waiting.push({ index, account, stem: transliterate(person.last_name).slice(0, 12) || 'user' });
    }
    for (let digits = 4; waiting.length > 0; digits = Math.min(digits + 1, 9)) {
      const drawn = new Map(
        waiting.map((person) => [`${person.stem}${randomInt(10 ** (digits - 1), 10 ** digits)}`, person]),
      );
      const opened = await this.bulk.insertNew(
        User,
        'login',
        [...drawn].map(([login, { account }]) => ({ ...account, login })),
      );
      for (const [login, { index }] of drawn) ids[index] = opened.get(login) ?? 0;
      waiting = waiting.filter(({ index }) => !ids[index]);
    }
    return ids;
  }

  /** A client's account is theirs to edit, even when they are on the staff list too. A changed contact needs confirming again. */
  async follow(people: (Person & { user_id: number })[]): Promise<void> {
    if (people.length === 0) return;
    await this.warnOwners(people);
    await this.db.sql(
      `UPDATE users SET name = given.name, email = given.email, phone = given.phone,
              email_confirmed = email_confirmed AND users.email IS NOT DISTINCT FROM given.email,
              phone_confirmed = phone_confirmed AND users.phone IS NOT DISTINCT FROM given.phone
       FROM jsonb_to_recordset($1) AS given (id int, name text, email text, phone text)
       WHERE users.id = given.id AND roles = '{learner}'`,
      [JSON.stringify(people.map((person) => ({ id: person.user_id, ...contactsOf(person) })))],
    );
  }

  /** Only at a confirmed address: any other may be a foreman's, or the very typing slip that is being corrected. */
  private async warnOwners(people: (Person & { user_id: number })[]): Promise<void> {
    const contacts = new Map(people.map((person) => [person.user_id, contactsOf(person)]));
    const owners = await this.db.repo(User).findBy({ id: Any([...contacts.keys()]), email_confirmed: true });
    for (const owner of owners.filter(({ roles }) => roles.every((role) => role === 'learner')))
      await this.letters.warnOfContacts(owner, contacts.get(owner.id) ?? {});
  }
}
