import { Announcer, Digests, Reminders } from '#outreach';
import { Clock, Config, connect } from '#platform';
import { admits, matchRoute } from '@dopusk/roles';
import { createContext, dataSourceFor } from '../../src/app';
import { items, ok } from './http';
import { newEmail } from './samples';

export const bellOf = (user, query = {}) => items(user.get('/notifications').query(query));

/** One turn of each of the worker's tasks. */
export async function work({ app }) {
  await app.get(Reminders).noticeChanges();
  await app.get(Reminders).remindByDay();
  await app.get(Announcer).announce();
  await app.get(Digests).sendDue();
}

/** Another process's worth of services and connections, on the same database and time. */
export async function startWorker({ app: server, clock, settings }) {
  const app = await createContext(server.get(Config), await connect(dataSourceFor(settings.DATABASE_URL)));
  jest.spyOn(app.get(Clock), 'now').mockImplementation(() => clock.now());
  return { app };
}

/** The digests that wait in the outbox for an address, oldest first. */
export async function digestsTo({ db, admin }, address) {
  const rows = await db.sql(`SELECT id FROM mail_messages WHERE recipient = $1 AND key LIKE '%digest:%' ORDER BY id`, [
    address,
  ]);
  return Promise.all(rows.map(({ id }) => ok(admin.get(`/mail/${id}`))));
}

/** A new company with an owner and a foreman of «Цех», and everyone around it by name. */
export class Cast {
  static async of(world, terms = {}, creator = world.manager) {
    const company = await world.addCompany({}, creator);
    await ok(world.admin.put(`/companies/${company.id}`).send(terms));
    const owner = await world.addClient(company);
    const invitation = { name: 'Мастеров Иван', email: newEmail(), departments: ['ЦЕХ'] };
    const foreman = await world.as(await ok(owner.post(`/companies/${company.id}/colleagues`).send(invitation)));
    const { admin, komdir, mentor, manager } = world;
    const people = { admin, komdir, mentor, manager, owner, foreman };
    return Object.assign(new Cast(), { world, company, owner, foreman, people, lastSeen: 0 });
  }

  /** A welder of the foreman's, and a clerk who is not his. */
  async training(stage, options = {}) {
    const learners = [
      { last_name: 'Сварщиков', department: 'Цех', email: newEmail() },
      { last_name: 'Конторский', department: 'Офис', email: newEmail() },
    ];
    const training = await this.world.training(stage, { company: this.company, learners, ...options });
    for (const [index, name] of ['welder', 'clerk'].entries())
      this.people[name] = await this.world.as(training.learners[index]);
    return training;
  }

  /**
   * Who in the whole database has got what about this company, or about no company, since the last call:
   * `{ kind: 'name name' }`. Each entry is also read in its owner's bell, where its link must admit them.
   */
  async told() {
    await work(this.world);
    const rows = await this.world.db.sql(
      `SELECT id, user_id, kind FROM notifications WHERE id > $2 AND coalesce(company_id, $1) = $1 ORDER BY id`,
      [this.company.id, this.lastSeen],
    );
    const readers = {};
    this.read = {};
    for (const { id, user_id, kind } of rows) {
      const [name = `user ${user_id}`, user] =
        Object.entries(this.people).find(([, { me }]) => me.id === user_id) ?? [];
      (readers[kind] ??= []).push(name);
      this.lastSeen = id;
      if (!user) continue;
      const entry = (await bellOf(user, { per_page: 200 })).find((each) => each.id === id);
      expect([name, entry.link, admits(matchRoute(entry.link.split('?')[0]), user.me)]).toEqual([
        name,
        entry.link,
        true,
      ]);
      expect(entry.message).not.toMatch(/undefined|null|NaN/);
      this.read[`${name} ${kind}`] = { ...entry, message: entry.message.replaceAll('\u00a0', ' ') };
    }
    // What comes later must not join these entries.
    if (!this.awaitsDigest) await this.world.db.sql('UPDATE notifications SET is_fresh = FALSE WHERE is_fresh');
    return Object.fromEntries(Object.entries(readers).map(([kind, names]) => [kind, names.sort().join(' ')]));
  }
}
