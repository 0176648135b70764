import { Learner } from '#people';
import { Database, MailMessage, Vault } from '#platform';
import { formatPhone, fullName, shortName } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Any, IsNull, MoreThan, Not } from 'typeorm';
import { anyOf, blotted } from './mention-pattern';
import type { Person } from './people-finder';

const OF_COMPANIES = 'company_id = ANY(:companies)';

/** Texts that may name the person among other things: a table, its columns, and the rows to look in. */
const TEXTS: [table: string, columns: string[], where: string][] = [
  ['bid_events', ['detail'], `bid_id IN (SELECT id FROM bids WHERE ${OF_COMPANIES})`],
  ['bids', ['comment'], OF_COMPANIES],
  ['parcels', ['comment'], OF_COMPANIES],
  ['enquiries', ['name', 'message', 'outcome'], OF_COMPANIES],
  ['edu_groups', ['backdates_reason', 'backdates_request'], OF_COMPANIES],
  ['occurrences', ['details'], OF_COMPANIES],
  ['notifications', ['details'], OF_COMPANIES],
  ['push_messages', ['content'], 'TRUE'],
  ['mail_messages', ['subject', 'error'], 'TRUE'],
  ['jobs', ['payload', 'message', 'result'], 'TRUE'],
];

const FORMER_SURNAMES = `SELECT old_value AS last_name FROM learner_history WHERE learner_id = ANY($1) AND kind = 'last_name'
  UNION SELECT person ->> 'last_name' FROM protocol_results WHERE learner_id = ANY($1)`;

const LETTERS_AT_ONCE = 500;

/** Blots a person's name, СНИЛС and contacts out of texts that belong to others. */
@Injectable()
export class Mentions {
  constructor(
    private readonly db: Database,
    private readonly vault: Vault,
  ) {}

  /** Read it before the person's rows change. */
  async patternOf({ account, cards: ids, companies, contacts }: Person): Promise<string> {
    const cards = await this.db.repo(Learner).findBy({ id: Any(ids) });
    const surnames = [...cards, ...(await this.db.sql<Pick<Learner, 'last_name'>>(FORMER_SURNAMES, [ids]))];
    const names = [
      account.name,
      ...cards.flatMap((card) => surnames.map(({ last_name }) => fullName({ ...card, last_name }))),
    ];
    const colleagues = await this.db.repo(Learner).findBy({
      company_id: Any(companies),
      last_name: Any(surnames.map(({ last_name }) => last_name)),
      user_id: Not(account.id),
    });
    // A text with a name that a colleague shares may be about the colleague.
    const shared = colleagues.map(fullName).flatMap((name) => [name, shortName(name)]);
    return anyOf([
      ...names
        .filter((name) => name.includes(' '))
        .flatMap((name) => [name, shortName(name)])
        .filter((name) => !shared.some((other) => other.startsWith(name))),
      ...cards.flatMap(({ snils }) => (snils ? [snils, snils.replace(/\D/g, '')] : [])),
      ...contacts.flatMap((contact) => (contact.includes('@') ? contact : [contact, formatPhone(contact)])),
      `Логин: ${account.login}`,
    ]);
  }

  /** Returns how many texts have changed. */
  async blot(person: Person, pattern: string): Promise<number> {
    let count = await this.blotUnsentLetters(person, pattern);
    for (const [table, columns, where] of TEXTS) {
      for (const column of columns) {
        const rows = await this.db.namedSql<{ id: number; value: unknown }>(
          `SELECT id, ${column} AS value FROM ${table} WHERE ${where} AND CAST(${column} AS text) ~* :pattern FOR NO KEY UPDATE`,
          { ...person, pattern },
        );
        for (const { id, value } of rows) {
          const clean = blotted(value, pattern);
          if (JSON.stringify(clean) === JSON.stringify(value)) continue;
          await this.db.sql(`UPDATE ${table} SET ${column} = $1 WHERE id = $2`, [clean, id]);
          count += 1;
        }
      }
    }
    return count;
  }

  /** Their texts are encrypted, so each has to be opened. A namesake's own letters are left alone. */
  private async blotUnsentLetters({ account }: Person, pattern: string): Promise<number> {
    const namesakes = await this.db.sql<{ email: string | null }>(
      'SELECT email FROM users WHERE name = $1 AND id <> $2',
      [account.name, account.id],
    );
    let [count, after] = [0, 0];
    for (;;) {
      const letters = await this.db.repo(MailMessage).find({
        where: { id: MoreThan(after), sealed_body: Not(IsNull()) },
        order: { id: 'ASC' },
        take: LETTERS_AT_ONCE,
      });
      if (letters.length === 0) return count;
      for (const { id, recipient, sealed_body, sealed_parts } of letters) {
        after = id;
        if (!sealed_body || namesakes.some(({ email }) => email === recipient)) continue;
        const parts: unknown = sealed_parts && JSON.parse(this.vault.open(sealed_parts));
        const content = { body: this.vault.open(sealed_body), parts };
        const clean = blotted(content, pattern);
        if (JSON.stringify(clean) === JSON.stringify(content)) continue;
        // A letter that has left meanwhile does not get its text back.
        await this.db.repo(MailMessage).update(
          { id, sealed_body },
          {
            sealed_body: this.vault.seal(clean.body),
            sealed_parts: sealed_parts && this.vault.seal(JSON.stringify(clean.parts)),
          },
        );
        count += 1;
      }
    }
  }
}
