import { Completion, GroupLifecycle } from '#learning';
import { PastStandingsAndStatements1798723401020 } from '../src/migrations/1798723401020-past-standings-and-statements';
import { Customer } from './support/customer';
import { items, ok, outcome, race } from './support/http';
import { CENTRE } from './support/samples';
import { useWorld } from './support/world';

const world = useWorld();

async function statusAt(when, training) {
  world.travelTo(when);
  await world.app.get(GroupLifecycle).advanceByDate();
  return (await training.currentGroup()).status;
}

async function standing(training) {
  const { status, flow_id } = await training.currentGroup();
  const { bucket } = await ok(world.admin.get(`/flows/${flow_id}`));
  const listed = await ok(world.admin.get(`/flows/${bucket}`));
  expect(listed.items.map(({ id }) => id)).toContain(flow_id);
  expect((await ok(world.admin.get('/flows/counter')))[bucket]).toBe(listed.total);
  return [status, bucket];
}

const postStatus = ({ group }, status) => outcome(world.admin.post(`/bids/status_change/${group.id}`).send({ status }));

describe('status', () => {
  test('follows payment, dates and papers, and the flow changes its bucket with it', async () => {
    const training = await world.training('registered');
    expect(await standing(training)).toEqual(['empty', 'unpaid']);
    await ok(training.pay());
    expect(await standing(training)).toEqual(['withoutdate', 'without_date']);
    await ok(training.setDates('2030-03-12', '2030-03-13'));
    expect(await standing(training)).toEqual(['planned', 'in_progress']);
    expect(await statusAt('2030-03-12', training)).toBe('inprogress');
    await (await training.student()).pass();
    expect(await statusAt('2030-03-14', training)).toBe('scans');
    await ok(training.prepareProtocol({ commission_id: world.commission.id }));
    await ok(training.issue());
    expect(await standing(training)).toEqual(['delivered', 'archived']);
  });

  test("changes at midnight in the centre's time zone", async () => {
    const training = await world.training('paid');
    await ok(training.setDates('2030-03-13', '2030-03-14'));
    await ok(world.admin.put('/settings').send({ time_zone: 'Asia/Vladivostok' }));
    const seen = [];
    for (const time of ['12T23:58', '13T00:00', '14T23:58', '15T00:00']) {
      seen.push(await statusAt(`2030-03-${time}+10:00`, training));
    }
    await ok(world.admin.put('/settings').send(CENTRE));
    expect(seen).toEqual(['planned', 'inprogress', 'inprogress', 'scans']);
  });

  test('papers that go by post wait until staff say that they arrived', async () => {
    const checkout = { delivery: 'post', postal_address: 'г. Тверь, а/я 1' };
    const training = await world.training('tested', { checkout });
    expect(await postStatus(training, 'delivered')).toBe('409 status_follows_events');
    await ok(training.issue());
    expect(await training.currentGroup()).toMatchObject({ status: 'scans', postal_address: checkout.postal_address });
    expect(await postStatus(training, 'planned')).toBe('409 status_follows_events');
    expect(await postStatus(training, 'delivered')).toBe('200');
    expect(await standing(training)).toEqual(['delivered', 'archived']);
    expect(await postStatus(training, 'scans')).toBe('200');
  });

  test('a group is not archived while a result awaits its papers, though an absentee does not hold it', async () => {
    const training = await world.training('dated', { learners: 2 });
    await (await training.student()).pass();
    expect(await statusAt('2030-03-16', training)).toBe('scans');
    expect(await postStatus(training, 'delivered')).toBe('409 documents_not_issued');
    await ok(training.issue());
    expect(await postStatus(training, 'delivered')).toBe('200');
  });

  test('someone who never came to the practice holds it until they have a statement, and reopens it by coming', async () => {
    const training = await world.training('tested', { course: await world.addCourse({ needs_practice: true }) });
    const [path, learner_id] = [`/edu-groups/${training.group.id}`, training.learners[0].id];
    const giveStatement = () => ok(world.admin.post(`${path}/learners/${learner_id}/statement`));
    const nextStep = async () => (await ok(world.admin.get(`/flows/${training.group.flow_id}`))).next_step;
    await statusAt('2030-03-16', training);
    const held = async () => [await nextStep(), await postStatus(training, 'delivered')];
    expect(await held()).toEqual(['mark_practice', '409 documents_not_issued']);
    await ok(world.admin.put(`/documents/${(await giveStatement()).id}/annul`).send({ reason: 'Ошибка' }));
    expect(await held()).toEqual(['mark_practice', '409 documents_not_issued']);
    expect((await giveStatement()).is_annullable).toBe(true);
    expect(await nextStep()).toBe('deliver');
    await ok(world.admin.post(`/flows/${training.group.flow_id}/delivered`));

    await ok(world.admin.put(`${path}/practice`).send({ learner_ids: [learner_id], passed: true }));
    expect([(await training.currentGroup()).status, await nextStep()]).toEqual(['scans', 'issue_documents']);
  });

  test('a delivered group reopens when its course stops needing the practice that someone missed', async () => {
    const course = await world.addCourse({ needs_practice: true });
    const training = await world.training('tested', { course });
    await statusAt('2030-03-16', training);
    await ok(world.admin.post(`/edu-groups/${training.group.id}/learners/${training.learners[0].id}/statement`));
    expect(await postStatus(training, 'delivered')).toBe('200');
    await ok(world.admin.put(`/courses/${course.id}`).send({ needs_practice: false }));
    await world.app.get(Completion).settleDue();
    expect((await training.currentGroup()).status).toBe('scans');
  });

  test('an upgrade marks those who already have a statement', async () => {
    const { group, learners } = await world.training('dated', { learners: 2 });
    await ok(world.admin.post(`/edu-groups/${group.id}/learners/${learners[1].id}/statement`));
    await world.db.sql('UPDATE enrollments SET has_statement = FALSE WHERE edu_group_id = $1', [group.id]);
    await world.db.sql(
      new PastStandingsAndStatements1798723401020().statements.find((sql) => sql.startsWith('UPDATE')),
    );
    expect(
      await world.db.sql('SELECT learner_id FROM enrollments WHERE edu_group_id = $1 AND has_statement', [group.id]),
    ).toEqual([{ learner_id: learners[1].id }]);
  });

  test('a statement does not keep a failed test out of the protocol', async () => {
    const training = await world.training('dated');
    await (await training.student()).sit(0);
    await ok(world.admin.post(`/edu-groups/${training.group.id}/learners/${training.learners[0].id}/statement`));
    await statusAt('2030-03-16', training);
    expect(await postStatus(training, 'delivered')).toBe('409 documents_not_issued');
  });

  test('a group with a paper is not dropped with its last place, and says why', async () => {
    const { bid, course, group, learners } = await world.training('dated');
    await ok(world.admin.post(`/edu-groups/${group.id}/learners/${learners[0].id}/statement`));
    const places = { course_id: course.id, learner_ids: [learners[0].id] };
    expect(await outcome(world.admin.post(`/bids/${bid.id}/cancel_places`).send(places))).toBe('409 group_has_papers');
  });
});

describe('dates', () => {
  test('are set after payment, in order, and not in the past', async () => {
    const training = await world.training('registered');
    expect(await outcome(training.setDates('2030-03-11', '2030-03-12'))).toBe('409 bid_unpaid');
    await ok(training.pay());
    expect(await outcome(training.setDates('2030-03-12', '2030-03-11'))).toBe('422 invalid');
    expect(await outcome(training.setDates('2030-03-10', '2030-03-12'))).toBe('422 date_in_past');
  });

  test("a group's logins are sent again ten times an hour at most", async () => {
    const { group } = await world.training('dated');
    const send = () => world.client.post(`/edu-groups/${group.id}/send_learners_credentials`);
    expect(await race(11, send)).toEqual({ 202: 10, '429 too_many_tries': 1 });
  });

  test('send the logins only the first time', async () => {
    const training = await world.training('paid');
    expect((await ok(training.setDates('2030-03-11', '2030-03-12'))).job_id).toEqual(expect.any(Number));
    expect((await ok(training.setDates('2030-03-12', '2030-03-13'))).job_id).toBeNull();
  });

  test('once testing has begun only the end moves, which opens the test again', async () => {
    const training = await world.training('dated');
    const student = await training.student();
    await student.sit(0);
    expect(await statusAt('2030-03-16', training)).toBe('scans');
    expect(await outcome(training.setDates('2030-03-16', '2030-03-20'))).toBe('409 testing_started');
    expect((await ok(training.setDates('2030-03-11', '2030-03-20'))).status).toBe('inprogress');
    expect((await student.pass()).passed).toBe(true);
  });
});

describe('flows', () => {
  test('join groups of one course and dates, and leave no empty flow behind', async () => {
    const course = await world.addCourse();
    const ours = await world.training('dated', { course });
    const theirs = await world.training('dated', { course, company: world.otherCompany, learners: 2 });
    const flows = () => items(world.admin.get('/flows/in_progress').query({ search: course.cipher }));
    expect(await flows()).toMatchObject([{ company_names: ['АО «Василёк»', 'ООО «Ромашка»'], learners_count: 3 }]);

    await ok(theirs.setDates('2030-03-18', '2030-03-19'));
    expect(await flows()).toMatchObject([
      { bid_ids: [ours.bid.id], end_date: '2030-03-15' },
      { bid_ids: [theirs.bid.id], end_date: '2030-03-19' },
    ]);
    await ok(ours.setDates('2030-03-18', '2030-03-19'));
    expect(await world.db.sql('SELECT id FROM flows WHERE course_id = $1', [course.id])).toHaveLength(1);
  });

  test('an archived flow takes no new group', async () => {
    const course = await world.addCourse();
    const finished = await world.training('issued', { course });
    expect((await world.training('dated', { course })).group.flow_id).not.toBe(finished.group.flow_id);
  });
});

test('a cancelled bid locks its flows by course, as setting dates does', async () => {
  const courses = [await world.addCourse(), await world.addCourse()];
  const id = await (await Customer.of(world)).order(courses.toReversed().map((course) => [course, 1]));
  const locks = jest.spyOn(world.db, 'lockName');
  await ok(world.admin.delete(`/bids/${id}`));
  const names = locks.mock.calls.flat().filter((name) => name.startsWith('flows'));
  locks.mockRestore();
  expect(names).toEqual(courses.map((course) => `flows of course ${course.id}`));
});
