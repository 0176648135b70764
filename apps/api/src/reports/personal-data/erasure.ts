import { NOTIFICATIONS_LOCK } from '#outreach';
import { AccountAccess, User } from '#people';
import {
  Clock,
  conflict,
  Database,
  Every,
  forbidden,
  HOUR,
  invalid,
  Log,
  randomCode,
  SettingsService,
  Vault,
  type Actor,
} from '#platform';
import { foldText } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { LessThanOrEqual } from 'typeorm';
import { ErasureAct } from './erasure-act.entity';
import { ErasureActs } from './erasure-acts';
import { ErasureChecks } from './erasure-checks';
import { ErasurePlanner } from './erasure-plan';
import { Mentions } from './mentions';
import { PeopleFinder, type Person } from './people-finder';
import type { ErasureRequest } from './personal-data.schemas';

const THEIR_BIDS = `SELECT FROM bids WHERE payer_id = ANY(:private_customers) OR id IN (
    SELECT bid_id FROM basket_lines WHERE id IN (SELECT line_id FROM basket_places WHERE learner_id = ANY(:cards)))
  ORDER BY id FOR NO KEY UPDATE`;

/** A draft keeps its sum, and waits for another name. */
const VACATE_DRAFTS = `
  WITH freed AS (
    DELETE FROM basket_places place USING basket_lines line, bids bid
    WHERE place.learner_id = ANY(:cards) AND line.id = place.line_id AND bid.id = line.bid_id AND bid.status = 'draft'
    RETURNING line_id)
  UPDATE basket_lines SET vacant_places = vacant_places + (SELECT count(*) FROM freed WHERE line_id = basket_lines.id)
  WHERE id IN (TABLE freed)`;

/** A journal takes these from the card, as `currentFacts` says, and must still have them once that is emptied. */
const COMPLETE_JOURNALS = `
  UPDATE briefing_participants SET facts = facts || jsonb_build_object(
    'position', coalesce(facts ->> 'position', card.position),
    'department', coalesce(facts ->> 'department', card.department),
    'birth_date', coalesce(CAST(card.birth_date AS text), facts ->> 'birth_date'))
  FROM learners card WHERE card.id = learner_id AND card.id = ANY(:cards) AND facts IS NOT NULL`;

const DROP_JOBS_OF_LOST_LETTERS = `DELETE FROM jobs WHERE kind IN ('send-mail', 'send-sms') AND status IN ('queued', 'running')
  AND NOT EXISTS (SELECT FROM mail_messages WHERE id = CAST(payload ->> 'message_id' AS int))`;

/** They are encrypted and last an hour, so all go rather than be searched. */
const DROP_FINISHED_JOBS_FILES = 'DELETE FROM job_files USING jobs WHERE jobs.id = job_id AND finished_at IS NOT NULL';

const spelling = (name: string) => foldText(name).replace(/\s+/g, ' ').trim();

/** Erases a person: at once what nothing keeps, and the rest as each term ends. */
@Injectable()
export class Erasure {
  constructor(
    private readonly db: Database,
    private readonly people: PeopleFinder,
    private readonly checks: ErasureChecks,
    private readonly planner: ErasurePlanner,
    private readonly mentions: Mentions,
    private readonly acts: ErasureActs,
    private readonly access: AccountAccess,
    private readonly settings: SettingsService,
    private readonly vault: Vault,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  async preview(actor: Actor, userId: number) {
    const [person, today] = [await this.people.get(userId), await this.settings.today()];
    const { erased, kept } = await this.planner.plan(person, today);
    const isErased = person.account.erased_at !== null;
    const companies = await this.db.sql<{ name: string }>(
      'SELECT name FROM companies WHERE id = ANY($1) ORDER BY name',
      [person.companies],
    );
    return {
      ...person.account,
      companies: companies.map(({ name }) => name),
      erased,
      kept,
      obstacles: isErased ? [] : await this.checks.obstacles(actor.user_id, person, today),
      cautions: isErased ? [] : await this.checks.cautions(person),
      other_accounts: await this.people.otherAccountsOf(person),
      acts: await this.acts.ofPerson(userId),
    };
  }

  erase(actor: Actor, userId: number, { confirmation, reason, grounds = null }: ErasureRequest) {
    return this.db.transaction(async () => {
      const person = await this.lock(userId);
      const { account } = person;
      // Another admin may have erased this one a moment ago.
      if (!(await this.db.repo(User).existsBy({ id: actor.user_id, active: true }))) throw forbidden();
      if (account.erased_at) throw conflict('already_erased', 'Данные этого человека уже уничтожены.');
      if (spelling(confirmation) !== spelling(account.name))
        throw invalid('confirmation', 'name_mismatch', 'ФИО не совпадает. Введите его так, как в учётной записи.');
      const today = await this.settings.today();
      const obstacles = await this.checks.obstacles(actor.user_id, person, today);
      if (obstacles[0]) throw conflict(obstacles[0].code, obstacles.map(({ message }) => message).join(' '));

      const [plan, pattern] = [await this.planner.plan(person, today), await this.mentions.patternOf(person)];
      await this.access.close(actor, [account]);
      await this.db.namedSql(VACATE_DRAFTS, person);
      await this.db.namedSql(COMPLETE_JOURNALS, person);
      const unknown_password = this.vault.seal(randomCode(40));
      await this.planner.carryOut(plan, { ...person, today, now: this.clock.now(), unknown_password });
      const count = await this.mentions.blot(person, pattern);
      if (count > 0) plan.erased.push({ title: 'Упоминания в истории заявок, комментариях, письмах и задачах', count });
      await this.db.sql(DROP_JOBS_OF_LOST_LETTERS);
      await this.db.sql(DROP_FINISHED_JOBS_FILES);
      return this.acts.issue(actor, person, plan, { reason, grounds });
    });
  }

  @Every(HOUR, 'erase-expired-personal-data')
  async eraseExpired(): Promise<void> {
    const today = await this.settings.today();
    for (const { user_id } of await this.db.repo(ErasureAct).findBy({ review_on: LessThanOrEqual(today) })) {
      await this.db
        .transaction(async () => {
          const person = await this.lock(user_id);
          const plan = await this.planner.plan(person, today);
          if (plan.steps.length === 0) return this.acts.postpone(user_id, plan.review_on);
          await this.planner.carryOut(plan, { ...person });
          await this.acts.issue(null, person, plan, { reason: 'term_ended', grounds: null });
        })
        .catch((error: unknown) => this.log.error('kept data not erased', error, { user_id }));
    }
    await this.db.transaction(() => this.planner.withPapersOpen(() => this.acts.forgetExpired(today)));
  }

  /** Keeps out deactivations, changes of the staff list, changes of the person's bids and the bell's writers. */
  private async lock(userId: number): Promise<Person> {
    await this.db.lockName('deactivation');
    const person = await this.people.get(userId);
    await this.db.lockNames(person.companies.toSorted((a, b) => a - b).map((id) => `staff:${id}`));
    await this.db.namedSql(THEIR_BIDS, person);
    await this.db.lockName(NOTIFICATIONS_LOCK);
    await this.db.lock(User, userId);
    return this.people.get(userId);
  }
}
