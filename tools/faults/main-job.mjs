import assert from 'node:assert/strict';
import { samples } from './centre.mjs';
import { until } from './waiting.mjs';

const LEARNERS = 2;
const OVERPAID = 300_00;
const REFUNDED = 100_00;

export const download = (browser, { file_url }) => browser.get(file_url.replace('/api/v1', ''));

/** A company that goes through the main job again and again. Each order gives back all that was acknowledged. */
export class Customer {
  constructor(traffic, centre, random) {
    Object.assign(this, { traffic, centre, random, staff: traffic.browser(centre.admin.cookie) });
  }

  async arrive(mailbox) {
    this.company = await this.staff.post('/companies', { name: 'ООО «Ромашка»', inn: samples.newInn() });
    const email = samples.newEmail();
    await this.staff.post(`/companies/${this.company.id}/clients`, { name: 'Крылова Вера Павловна', email });
    const [, login, password] = await until('an invitation', () =>
      /Логин: (\S+)\nПароль: (\S+)/.exec(mailbox.to(email)[0]?.text),
    );
    this.client = await this.traffic.browser().signIn(login, password);
    return this;
  }

  async order() {
    const { bid, learners, invoice } = await this.checkOut();
    const payments = await this.pay(bid, invoice.total);
    const group = await this.plan(bid);
    const { items: logins } = await this.client.get(`/edu-groups/${group.id}/credentials`);
    const students = [];
    for (const { id, email } of learners) {
      const { login, source_password: password } = logins.find(({ learner_id }) => learner_id === id);
      students.push({ id, email, password, ...(await this.study(bid, group, login, password)) });
    }
    const documents = await this.issue(bid, group, students);
    return { bid_id: bid.id, group_id: group.id, invoice, payments, students, documents };
  }

  async checkOut() {
    const { course } = this.centre;
    const company_id = this.company.id;
    const bid = await this.client.post('/bids', { company_id, course_ids: [course.id] });
    const learners = [];
    while (learners.length < LEARNERS)
      learners.push(await this.client.post('/learners', { ...samples.learnerInput(learners.length), company_id }));
    await this.client.post(`/courses/${course.id}/bids/${bid.id}/learners`, {
      learner_ids: learners.map(({ id }) => id),
    });
    const { order } = await this.client.put(`/bids/${bid.id}/registration`, {
      expected_total: LEARNERS * course.price,
    });
    this.traffic.counts.checkouts += 1;
    return { bid, learners, invoice: { ...order, pdf: await download(this.client, order) } };
  }

  /** In parts and with too much, so that the bid's state would let any of the three happen twice. */
  async pay(bid, total) {
    const first = 1 + this.random.below(total - 1);
    const payments = [
      { kind: 'payment', amount: first },
      { kind: 'payment', amount: total - first + OVERPAID },
      { kind: 'refund', amount: REFUNDED },
    ];
    for (const { kind, amount } of payments) {
      if (kind === 'payment') await this.staff.put(`/bids/${bid.id}/confirmpayment`, { amount });
      else await this.staff.post(`/bids/${bid.id}/refund`, { amount });
    }
    return payments;
  }

  async plan(bid) {
    const { dayAfter, commission } = this.centre;
    const [group] = (await this.staff.get(`/edu-groups?bid_id=${bid.id}`)).items;
    await this.staff.put(`/edu-groups/${group.id}/customdates`, { start_date: dayAfter(0), end_date: dayAfter(20) });
    await this.staff.put(`/protocols/edu_group/${group.id}`, { commission_id: commission.id });
    return group;
  }

  /** Passes with one mistake or none. The finish carries no answers, so the score shows whether every save was kept. */
  async study(bid, group, login, password) {
    const browser = await this.traffic.browser().signIn(login, password);
    const path = `/edu-groups/${group.id}/current-user/enrollment`;
    for (const { id } of (await browser.get(path)).materials) await browser.post(`${path}/materials/${id}/read`);
    const { id: attempt_id, questions } = await browser.post(`${path}/attempts`, { identity_confirmed: true });
    const mistakes = this.random.below(2);
    const answers = questions.map(({ id, answers }, index) => ({
      question_id: id,
      answer_ids: [answers.find(({ title }) => title.startsWith(samples.RIGHT) === index >= mistakes).id],
      seq: index + 1,
    }));
    for (const answer of answers) await browser.post(`${path}/answers`, { attempt_id, answers: [answer] });
    const { score } = await browser.post(`/courseresults/courses/${this.centre.course.id}/bids/${bid.id}`, {
      attempt_id,
    });
    assert.equal(score, 100 - (100 * mistakes) / questions.length);
    return { attempt_id, answers, score };
  }

  /** One paper is fetched at once, racing the job that draws it; the others are left to the job. */
  async issue(bid, group, students) {
    const report = await this.staff.put(`/courseresults/certificates/bids/${bid.id}/courses/${this.centre.course.id}`);
    const { items } = await this.client.get(`/edu-groups/${group.id}/documents`);
    assert.equal(report.certificates_count, students.length);
    assert.deepEqual(
      items.map(({ learner_id, number }) => learner_id ?? number),
      [report.protocol_number, ...students.map(({ id }) => id)],
    );
    const fetched = items[this.random.below(items.length)];
    fetched.pdf = await download(this.client, fetched);
    await this.staff.post(`/bids/${bid.id}/complete`).catch((error) => {
      // Its state guards it: a repeat is told that the bid is already completed.
      if (!error.message.includes('#bid_completed')) throw error;
    });
    return items;
  }
}
