import { items, ok, outcome } from './support/http';
import { CENTRE } from './support/samples';
import { useWorld } from './support/world';

const world = useWorld();

const setPrice = (course, price) => world.db.sql('UPDATE courses SET price = $2 WHERE id = $1', [course.id, price]);
const reload = ({ bid }) => ok(world.client.get(`/bids/${bid.id}`));

describe('the basket', () => {
  test('keeps one place a person, and counts those who lack what their papers need', async () => {
    const { bid, course, learners } = await world.training('draft', {
      learners: [{}, { snils: null }, { position: '' }],
    });
    const path = `/courses/${course.id}/bids/${bid.id}/learners`;
    await ok(world.client.post(path).send({ learner_ids: [learners[0].id, learners[0].id] }));
    expect((await reload({ bid })).basket.courses).toMatchObject([
      { learners_count: 3, incomplete_count: 2, amount: 3 * course.price },
    ]);

    await ok(world.client.delete(`${path}/${learners[1].id}`));
    expect((await items(world.client.get(path))).map(({ id }) => id)).toEqual([learners[0].id, learners[2].id]);
    await ok(world.client.delete(`/companiescourses/bids/${bid.id}/courses/${course.id}`));
    expect(await reload({ bid })).toMatchObject({ total: 0, basket: { courses: [] } });
  });

  test('keeps its courses and its number of places after checkout', async () => {
    const { bid, course } = await world.training('registered');
    const line = `/companiescourses/bids/${bid.id}/courses/${course.id}`;
    expect(await outcome(world.client.delete(line))).toBe('409 bid_registered');
    expect(await outcome(world.client.post(line))).toBe('409 bid_registered');
    const extra = { learner_ids: [(await world.addLearner()).id] };
    const path = `/courses/${course.id}/bids/${bid.id}/learners`;
    expect(await outcome(world.client.post(path).send(extra))).toBe('409 no_vacant_places');
  });

  test('a bid with an unknown course is not made at all', async () => {
    const company = await world.addCompany();
    const input = { company_id: company.id, course_ids: [world.course.id, 999_999] };
    expect(await outcome(world.manager.post('/bids').send(input))).toBe('404 not_found');
    expect(await items(world.manager.get(`/bids/paginated/${company.id}`))).toEqual([]);
  });
});

describe('checkout', () => {
  test('needs a course, and learners on each course', async () => {
    const bid = await ok(world.client.post('/bids').send({ company_id: world.company.id }));
    expect(await outcome(world.client.put(`/bids/${bid.id}/registration`))).toBe('409 basket_empty');
    await ok(world.client.post(`/companiescourses/bids/${bid.id}/courses/${world.course.id}`));
    expect(await outcome(world.client.put(`/bids/${bid.id}/registration`))).toBe('409 no_learners');
  });

  test('refuses a total that the user has not seen, then freezes the price', async () => {
    const course = await world.addCourse({ price: 1_000_00 });
    const training = await world.training('draft', { course, learners: 2 });
    await setPrice(course, 1_100_00);
    expect(await outcome(training.checkout({ expected_total: 2_000_00 }))).toBe('409 total_changed');
    await ok(training.checkout({ expected_total: 2_200_00 }));
    await setPrice(course, 5_000_00);
    expect(await reload(training)).toMatchObject({ total: 2_200_00, basket: { courses: [{ price: 1_100_00 }] } });
  });

  test('refuses a course that was archived, or a person dismissed, while the draft lay', async () => {
    const course = await world.addCourse();
    const training = await world.training('draft', { course });
    await world.db.sql(`UPDATE learners SET dismissed_on = '2030-03-01' WHERE id = $1`, [training.learners[0].id]);
    expect(await outcome(training.checkout())).toBe('409 learner_dismissed');
    await world.db.sql('UPDATE courses SET archive = true WHERE id = $1', [course.id]);
    expect(await outcome(training.checkout())).toBe('409 course_archived');
  });

  test("leaves the draft whole when the centre's bank details are missing", async () => {
    const training = await world.training('draft');
    await ok(world.admin.put('/settings').send({ bik: null }));
    const answer = await outcome(training.checkout());
    await ok(world.admin.put('/settings').send(CENTRE));
    expect(answer).toBe('409 centre_details_missing');
    expect(await reload(training)).toMatchObject({ status: 'draft', order: null });
    expect(await items(world.admin.get('/edu-groups').query({ bid_id: training.bid.id }))).toEqual([]);
  });

  test('refuses to clear the address of a draft that goes by post', async () => {
    const training = await world.training('draft');
    await ok(world.client.put(`/bids/${training.bid.id}`).send({ delivery: 'post', postal_address: 'Тверь, а/я 5' }));
    expect(await outcome(training.checkout({ postal_address: null }))).toBe('422 address_missing');
  });

  test("the next draft has the address that was typed, until the company's card gets one", async () => {
    const company = await world.addCompany();
    const draftOf = ({ id }) => ok(world.admin.post('/bids').send({ company_id: id }));
    await world.training('registered', { company, checkout: { delivery: 'post', postal_address: 'Тверь, а/я 7' } });
    expect(await draftOf(company)).toMatchObject({ delivery: 'electronic', postal_address: 'Тверь, а/я 7' });
    expect((await draftOf(world.otherCompany)).postal_address).toBeNull();
    await ok(world.admin.put(`/companies/${company.id}`).send({ postal_address: 'Тула, а/я 1' }));
    expect((await draftOf(company)).postal_address).toBeNull();
  });

  test('a bid that costs nothing has no invoice and starts at once', async () => {
    const training = await world.training('registered', { course: await world.addCourse({ price: 0 }) });
    expect(training.bid).toMatchObject({ total: 0, payment_status: 'paid', order: null });
    expect(training.group).toMatchObject({ status: 'withoutdate', learners_count: 1 });
    expect(await outcome(training.pay())).toBe('409 bid_paid');
    expect(await outcome(world.client.get(`/bids/${training.bid.id}/order/file`))).toBe('404 not_found');
  });

  test('only a member of the same holding may pay for a company', async () => {
    const [head, member] = [await world.addCompany({ name: 'АО «Голова»' }), await world.addCompany()];
    const owner = await world.addClient(head);
    const training = await world.training('draft', { company: member });
    expect(await outcome(training.checkout({ payer_id: head.id }))).toBe('422 payer_outside_holding');

    const { holding_id } = await ok(world.manager.put(`/companies/${head.id}/to_holding`));
    await ok(world.manager.put(`/companies/${member.id}/to_holding`).send({ holding_id }));
    const bid = await ok(training.checkout({ payer_id: head.id }, owner));
    expect(bid).toMatchObject({ company: { id: member.id }, payer: { id: head.id } });
    const [{ content }] = await world.db.sql('SELECT content FROM invoices WHERE bid_id = $1', [bid.id]);
    expect(content.payer).toMatchObject({ name: 'АО «Голова»', inn: head.inn });
    expect(await outcome((await world.addClient(member)).get(`/companies/${head.id}`))).toBe('404 not_found');
  });
});

describe('payment', () => {
  test('comes after checkout, and never from the future', async () => {
    const training = await world.training('draft');
    expect(await outcome(training.pay())).toBe('409 bid_draft');
    await ok(training.checkout());
    expect(await outcome(training.pay({ paid_on: '2030-03-12' }))).toBe('422 paid_in_future');
    expect(await outcome(training.pay({ paid_on: '2030-03-11' }))).toBe('200');
  });
});

describe('closing a bid', () => {
  test('cancelling voids the invoice, whose number is not used again, and drops the group', async () => {
    const training = await world.training('registered');
    await ok(world.client.delete(`/bids/${training.bid.id}`));
    expect(await reload(training)).toMatchObject({ status: 'cancelled', order: null });
    expect(await outcome(world.admin.get(`/flows/${training.group.flow_id}`))).toBe('404 not_found');
    expect(await outcome(training.pay())).toBe('409 bid_cancelled');
    const next = await world.training('registered');
    expect(Number(next.bid.order.number)).toBe(Number(training.bid.order.number) + 1);
  });

  test('a paid bid cannot be cancelled', async () => {
    const { bid } = await world.training('paid');
    expect(await outcome(world.client.delete(`/bids/${bid.id}`))).toBe('409 bid_paid');
  });

  test('a bid is completed once, after its training', async () => {
    const training = await world.training('tested');
    const complete = () => outcome(world.manager.post(`/bids/${training.bid.id}/complete`));
    expect(await complete()).toBe('409 training_not_over');
    await ok(training.issue());
    expect([await complete(), await complete()]).toEqual(['200', '409 bid_completed']);
  });
});

test('the list filters, sorts and pages, with drafts at the current price', async () => {
  const company = await world.addCompany();
  const small = await world.training('paid', { company });
  const big = await world.training('draft', { company, learners: 3 });
  const list = (query) => ok(world.manager.get(`/bids/paginated/${company.id}`).query(query));
  expect(await list({ order_by: '-total', per_page: 1 })).toMatchObject({
    total: 2,
    items: [
      {
        id: big.bid.id,
        kind: 'training',
        total: 3 * world.course.price,
        learners_count: 3,
        course_names: [world.course.name],
      },
    ],
  });
  expect((await list({ order_by: '-total', per_page: 1, page: 2 })).items).toMatchObject([{ id: small.bid.id }]);
  expect((await list({ payment_status: 'paid', search: 'ОХРАНЫ' })).items).toMatchObject([{ id: small.bid.id }]);
});
