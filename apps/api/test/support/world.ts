import { AccountsService, ManagersService, User } from '#people';
import { ok } from './http';
import { CENTRE, COMMISSION, courseInput, learnerInput, newEmail, newInn } from './samples';
import { startApp } from './test-app';
import { Training } from './training';

/** Each test starts at noon, Moscow time, on this day. */
export const TODAY = '2030-03-11';

/**
 * A configured centre with a course, a commission and a signed-in user of each role.
 * `company` has `client` and `learner`, and is run by `manager` under `mentor`.
 * `otherCompany`, with `otherClient`, `otherManager` and `otherMentor`, is unrelated to them.
 * Tests of one file share a world, so each makes the records that it changes.
 */
export function useWorld(options = {}) {
  const world = new World();
  beforeAll(async () => world.open(typeof options === 'function' ? await options() : options));
  beforeEach(() => world.travelTo(TODAY));
  afterAll(() => world.close());
  return world;
}

class World {
  async open(options) {
    Object.assign(this, await startApp(options));
    this.travelTo(TODAY);
    await this.app.get(ManagersService).createAdmin({ name: 'Администратор', login: 'admin' });
    this.admin = await this.as({ login: 'admin' });
    await ok(this.admin.put('/settings').send(CENTRE));
    this.course = await this.addCourse();
    this.commission = await ok(this.admin.post('/commissions').send(COMMISSION));

    this.komdir = await this.addStaff('komdir');
    this.mentor = await this.addStaff('mentor');
    this.manager = await this.addStaff('manager', { parent_id: this.mentor.me.manager_id });
    this.company = await this.addCompany({ name: 'ООО «Ромашка»' });
    this.client = await this.addClient(this.company);
    this.learner = await this.as(await this.addLearner(this.company, { last_name: 'Яковлев' }));

    this.otherMentor = await this.addStaff('mentor');
    this.otherManager = await this.addStaff('manager', { parent_id: this.otherMentor.me.manager_id });
    this.otherCompany = await this.addCompany({ name: 'АО «Василёк»' }, this.otherManager);
    this.otherClient = await this.addClient(this.otherCompany);
  }

  /** Takes an instant, or a date for its noon in Moscow. */
  travelTo(when) {
    this.clock.travelTo(new Date(when.includes('T') ? when : `${when}T12:00+03:00`));
  }

  async passwordOf({ login }) {
    return this.app.get(AccountsService).credentialsOf(await this.db.repo(User).findOneByOrFail({ login })).password;
  }

  /** A browser signed in as anyone who has a `login`, with its user in `me`. The session outlives any time travel. */
  async as(person) {
    const browser = await this.signIn(person.login, await this.passwordOf(person));
    browser.me = await ok(browser.get('/users/me'));
    await this.db.sql(`UPDATE sessions SET expires_at = '2100-01-01' WHERE user_id = $1`, [browser.me.id]);
    return browser;
  }

  async addStaff(role, details = {}) {
    const input = { role, name: 'Соколова Ирина Олеговна', email: newEmail(), ...details };
    return this.as(await ok(this.admin.post('/managers').send(input)));
  }

  addCompany(details = {}, manager = this.manager) {
    return ok(manager.post('/companies').send({ name: 'ООО «Новая»', inn: newInn(), ...details }));
  }

  async addClient(company) {
    const input = { name: 'Крылова Вера Павловна', email: newEmail() };
    return this.as(await ok(this.admin.post(`/companies/${company.id}/clients`).send(input)));
  }

  addLearner(company = this.company, details = {}, index = 0) {
    return ok(this.admin.post('/learners').send({ ...learnerInput(index), company_id: company.id, ...details }));
  }

  addCourse(changes = {}) {
    return ok(this.admin.post('/courses').send(courseInput(changes)));
  }

  /**
   * A new bid for one course with new learners, brought to a stage:
   * `draft`, `registered`, `paid`, `dated`, `tested` (all have passed) or `issued`.
   * `learners` is how many, or a list of what sets each apart; `checkout` is the body of the checkout.
   */
  async training(stage, { company = this.company, course = this.course, learners = 1, checkout = {} } = {}) {
    const people = [];
    const details = Array.isArray(learners) ? learners : Array(learners).fill({});
    for (const [index, own] of details.entries()) people.push(await this.addLearner(company, own, index));
    const bid = await ok(this.admin.post('/bids').send({ company_id: company.id }));
    const learner_ids = people.map(({ id }) => id);
    await ok(this.admin.post(`/courses/${course.id}/bids/${bid.id}/learners`).send({ learner_ids }));
    return new Training(this, { bid, course, learners: people }).reach(stage, checkout);
  }
}
