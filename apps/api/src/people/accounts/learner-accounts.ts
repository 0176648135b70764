import { Bulk, Database } from '#platform';
import { fullName, transliterate, type PersonName } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { randomInt } from 'node:crypto';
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
  ) {}

  /** Returns the accounts' ids in the people's order. */
  async open(people: Person[]): Promise<number[]> {
    const logins = await this.freeLogins(people);
    const accounts: Partial<User>[] = [];
    for (const [index, person] of people.entries()) {
      accounts.push({
        ...contactsOf(person),
        login: logins[index],
        roles: ['learner'],
        ...(await this.passwords.columnsFor()),
      });
    }
    return this.bulk.insert(User, accounts);
  }

  /** A client's account is theirs to edit, even when they are on the staff list too. A changed contact needs confirming again. */
  async follow(people: (Person & { user_id: number })[]): Promise<void> {
    if (people.length === 0) return;
    await this.db.sql(
      `UPDATE users SET name = given.name, email = given.email, phone = given.phone,
              email_confirmed = email_confirmed AND users.email IS NOT DISTINCT FROM given.email,
              phone_confirmed = phone_confirmed AND users.phone IS NOT DISTINCT FROM given.phone
       FROM jsonb_to_recordset($1) AS given (id int, name text, email text, phone text)
       WHERE users.id = given.id AND roles = '{learner}'`,
      [JSON.stringify(people.map((person) => ({ id: person.user_id, ...contactsOf(person) })))],
    );
  }

  /** Each round asks the database once, and gives those whose login was taken a longer number. */
  private async freeLogins(people: Person[]): Promise<string[]> {
    const logins: string[] = [];
    const tried = new Set<string>();
    let waiting = people.map(({ last_name }, index) => ({
      index,
      stem: transliterate(last_name).slice(0, 12) || 'user',
    }));
    for (let digits = 4; waiting.length > 0; digits = Math.min(digits + 1, 9)) {
      const offers = waiting.map((person) => ({
        ...person,
        login: `${person.stem}${randomInt(10 ** (digits - 1), 10 ** digits)}`,
      }));
      const taken = await this.db.sql<Pick<User, 'login'>>('SELECT login FROM users WHERE login = ANY($1)', [
        offers.map(({ login }) => login),
      ]);
      for (const { login } of taken) tried.add(login);
      waiting = [];
      for (const offer of offers) {
        if (tried.has(offer.login)) waiting.push(offer);
        else logins[offer.index] = offer.login;
        tried.add(offer.login);
      }
    }
    return logins;
  }
}
