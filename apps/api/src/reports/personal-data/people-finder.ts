import { User } from '#people';
import { Database, found } from '#platform';
import { Injectable } from '@nestjs/common';
import { ErasureAct } from './erasure-act.entity';

/** An account and all that leads to its rows. The fields are the parameters of a `Place`'s SQL. */
export interface Person {
  account: User;
  user: number;
  cards: number[];
  /** The companies that the person works in or is a client of. */
  companies: number[];
  /** The customers' cards that stand for the person themselves. */
  private_customers: number[];
  /** Only the e-mails and phones that nobody else has given as theirs. */
  contacts: string[];
  /** Imported documents that belong to no card, and bear the person's СНИЛС. */
  unlinked_documents: number[];
  /** Every document that names the person. */
  documents: number[];
}

const CARDS = 'SELECT id FROM learners WHERE user_id = :user';

const COMPANIES = `SELECT company_id FROM learners WHERE user_id = :user
  UNION SELECT company.id FROM companies company, users account
  WHERE account.id = :user AND (company.id = account.company_id OR company.holding_id = account.holding_id)`;

const PRIVATE_CUSTOMERS = `SELECT id FROM companies company WHERE id = ANY(:companies) AND kind = 'person'
  AND (SELECT min(id) FROM learners WHERE company_id = company.id) = ANY(:cards)`;

const FULL_NAME = `concat_ws(' ', last_name, first_name, middle_name)`;

/** A namesake with the same contact is the same person's other account. A client's own contact may be their company's too. */
const CONTACTS = `
  WITH given AS (
    SELECT email, phone FROM users WHERE id = :user
    UNION SELECT email, phone FROM learners WHERE user_id = :user
    UNION SELECT email, phone FROM companies WHERE id = ANY(:private_customers)),
  theirs AS (SELECT contact FROM given, unnest(ARRAY[email, phone]) AS contact WHERE contact IS NOT NULL),
  others AS (
    SELECT email, phone FROM users WHERE id <> :user AND name <> :name
    UNION ALL SELECT email, phone FROM learners WHERE user_id <> :user AND ${FULL_NAME} <> :name
    UNION ALL SELECT email, phone FROM companies WHERE id <> ALL(:private_customers) AND NOT (:is_client AND id = ANY(:companies))
    UNION ALL SELECT support_email, support_phone FROM centre)
  SELECT contact FROM theirs
  EXCEPT SELECT unnest(ARRAY[email, phone]) FROM others WHERE email IN (TABLE theirs) OR phone IN (TABLE theirs)`;

const UNLINKED_DOCUMENTS = `SELECT id FROM documents WHERE imported AND learner_id IS NULL
  AND content #>> '{people,0,snils}' IN (SELECT snils FROM learners WHERE user_id = :user)`;

const DOCUMENTS = `SELECT id FROM documents WHERE learner_id = ANY(:cards) OR id = ANY(:unlinked_documents)
  UNION SELECT id FROM documents
  WHERE (kind IN ('enrollment_order', 'completion_order')
      OR protocol_id = ANY(ARRAY(SELECT protocol_id FROM protocol_results WHERE learner_id = ANY(:cards))))
    AND content -> 'people' @> ANY(ARRAY(
      SELECT jsonb_build_array(jsonb_build_object('learner_id', card)) FROM unnest(CAST(:cards AS int[])) AS card))`;

const SAME_PERSON = `
  SELECT id, name, login FROM users account WHERE id <> :user AND erased_at IS NULL AND id IN (
    SELECT user_id FROM learners WHERE snils IN (SELECT snils FROM learners WHERE user_id = :user)
    UNION SELECT id FROM users WHERE name = :name AND (email = ANY(:contacts) OR phone = ANY(:contacts)))
  ORDER BY id`;

@Injectable()
export class PeopleFinder {
  constructor(private readonly db: Database) {}

  async get(user: number): Promise<Person> {
    const account = found(await this.db.repo(User).findOneBy({ id: user }), 'Пользователь не найден.');
    const cards = await this.valuesOf(CARDS, { user });
    const companies = await this.valuesOf(COMPANIES, { user });
    const private_customers = await this.valuesOf(PRIVATE_CUSTOMERS, { companies, cards });
    const known = { account, user, cards, companies, private_customers };
    const is_client = account.roles.includes('client');
    const contacts = await this.valuesOf<string>(CONTACTS, { ...known, name: account.name, is_client });
    // Once the СНИЛС is gone, only the act remembers them.
    const act = await this.db.repo(ErasureAct).findOneBy({ user_id: user });
    const unlinked_documents = act?.unlinked_document_ids ?? (await this.valuesOf(UNLINKED_DOCUMENTS, { user }));
    const documents = await this.valuesOf(DOCUMENTS, { cards, unlinked_documents });
    return { ...known, contacts, unlinked_documents, documents };
  }

  /** Anyone can type a stranger's phone or СНИЛС as their own, so here nothing is found by an unconfirmed value. */
  async getProven(user: number): Promise<Person> {
    const person = await this.get(user);
    const { email, email_confirmed, phone, phone_confirmed } = person.account;
    const confirmed = [email_confirmed && email, phone_confirmed && phone];
    return {
      ...person,
      contacts: person.contacts.filter((contact) => confirmed.includes(contact)),
      unlinked_documents: [],
      documents: person.documents.filter((id) => !person.unlinked_documents.includes(id)),
    };
  }

  /** Outside a holding, each employer gives the same person an account of its own. */
  otherAccountsOf(person: Person) {
    return this.db.namedSql<Pick<User, 'id' | 'name' | 'login'>>(SAME_PERSON, { ...person, name: person.account.name });
  }

  private async valuesOf<Value = number>(sql: string, parameters: object): Promise<Value[]> {
    const [row] = await this.db.namedSql<{ list: Value[] }>(`SELECT ARRAY(${sql}) AS list`, parameters);
    return row?.list ?? [];
  }
}
