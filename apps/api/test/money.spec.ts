import { hasRole } from '@dopusk/roles';
import PizZip from 'pizzip';
import { Customer } from './support/customer';
import { items, ok, outcome, times } from './support/http';
import { call, operationsOf } from './support/operations';
import { useWorld } from './support/world';

const world = useWorld();
const PRICE = 1_250_50;

const setShares = (bonus_accrual_percent, bonus_spend_percent) =>
  ok(world.admin.put('/settings').send({ bonus_accrual_percent, bonus_spend_percent }));
beforeEach(() => setShares(10, 20));

const subjectsTo = async ({ me }) =>
  (await world.db.sql('SELECT subject FROM mail_messages WHERE recipient = $1', [me.email])).map(
    ({ subject }) => subject,
  );

describe('prices', () => {
  const setOwn = ({ company }, course, price) =>
    ok(world.manager.put(`/companies/${company.id}/prices/${course.id}`).send({ price }));

  test("a company's own price replaces the list price for it alone, and freezes at checkout", async () => {
    const customer = await Customer.of(world);
    const course = await world.addCourse({ price: 90_000_00 });
    const draft = await customer.draft([[course, 2]]);
    await setOwn(customer, course, 100_01);
    const card = (user) => user.get(`/courses/${course.id}`).query({ company_id: customer.company.id });
    expect((await ok(card(world.manager))).price).toBe(100_01);
    expect(await outcome(card(world.client))).toBe('404 not_found');
    const cheapest = async (user, query) =>
      (await items(user.get('/courses').query({ order_by: 'price', ...query })))[0];
    expect(await cheapest(customer.client)).toMatchObject({ id: course.id, price: 100_01 });
    expect(await cheapest(world.manager, { company_id: customer.company.id })).toMatchObject({
      id: course.id,
      price: 100_01,
    });
    expect((await ok(world.client.get(`/courses/${course.id}`))).price).toBe(90_000_00);
    expect(await outcome(world.client.get('/courses').query({ company_id: customer.company.id }))).toBe(
      '404 not_found',
    );
    expect(
      await items(world.manager.get(`/companies/${customer.company.id}/prices`).query({ own_only: true })),
    ).toMatchObject([{ course_id: course.id, list_price: 90_000_00, price: 100_01 }]);
    expect(await items(customer.client.get('/bids/paginated'))).toMatchObject([{ total: 200_02 }]);

    await ok(customer.checkout(draft, { expected_total: 200_02 }));
    await setOwn(customer, course, null);
    expect((await customer.bid(draft)).total).toBe(200_02);
    expect((await cheapest(customer.client, { cipher: course.cipher })).price).toBe(90_000_00);
  });

  test("a group's price changes the bill, and a dearer one keeps its people on credit", async () => {
    const { bid, group } = await world.training('paid', { learners: 2 });
    const setPrice = (price_per_learner) =>
      world.manager.put(`/edu-groups/${group.id}/price`).send({ price_per_learner });
    const billing = () => ok(world.client.get(`/bids/${bid.id}/billing`));
    await ok(setPrice(1_000_00));
    expect(await billing()).toMatchObject({ total: 2_000_00, overpayment: 501_00, on_credit: false });
    await ok(setPrice(2_000_00));
    expect(await billing()).toMatchObject({
      total: 4_000_00,
      debt: 1_499_00,
      on_credit: true,
      bonus_accrued_amount: 0,
    });
    expect((await ok(world.client.get(`/bids/${bid.id}/order`))).total).toBe(4_000_00);
    expect(await items(world.manager.get(`/edu-groups/${group.id}/learners`))).toHaveLength(2);
  });

  test('where prices are off, no read open to the client holds one, before checkout or after it', async () => {
    const customer = await Customer.of(world);
    const { client, company } = customer;
    const [listed, own] = [await world.addCourse({ price: 7_654_31 }), await world.addCourse({ price: 8_765_43 })];
    await setOwn(customer, own, 6_543_21);
    const anyPrice = /(7\D?654\D?31|8\D?765\D?43|6\D?543\D?21|14\D?197\D?52)/;
    const lines = [
      [listed, 1],
      [own, 1],
    ];

    const textOf = (body) =>
      body.subarray(0, 2).toString() === 'PK'
        ? new PizZip(body)
            .file(/\.xml$/)
            .map((part) => part.asText())
            .join()
        : body.toString();
    async function telling(bid) {
      const [group] = await items(client.get('/edu-groups').query({ bid_id: bid }));
      const idAfter = (segment) => {
        if (/^courses?$/.test(segment)) return listed.id;
        if (/^(companies|paginated|transactions|create_bid_template)$/.test(segment)) return company.id;
        return segment === 'edu-groups' ? (group?.id ?? 1) : bid;
      };
      const names = [];
      for (const read of operationsOf(world.app)) {
        if (read.method !== 'get' || !(read.access === 'public' || hasRole(client.me, read.access))) continue;
        const values = read.path
          .split('/')
          .flatMap((part, index, parts) =>
            part === '{withCertificates}' ? [true] : part.startsWith('{') ? [idAfter(parts[index - 1])] : [],
          );
        const { status, body } = await call(client, read, values).responseType('blob');
        expect([read.name, status < 500]).toEqual([read.name, true]);
        if (Buffer.isBuffer(body) && anyPrice.test(textOf(body))) names.push(read.name);
      }
      return names;
    }

    const id = await customer.draft(lines);
    expect(await telling(id)).toEqual(
      expect.arrayContaining(['listCourses', 'getCourse', 'getBid', 'listBids', 'getBidQuote', 'listBidCourses']),
    );
    await ok(world.manager.put(`/companies/${company.id}`).send({ prices_are_available: false }));
    expect(await telling(id)).toEqual([]);
    const order = async (order_by) =>
      (await items(client.get('/courses').query({ order_by }))).map((course) => course.id);
    expect(await order('price')).toEqual(await order('id'));

    // A wrong guess at the total must not be answered with the right one.
    const registered = await ok(customer.checkout(id, { expected_total: 1 }));
    expect(registered).toMatchObject({ status: 'registered', total: null, order: null });
    expect(JSON.stringify(registered)).not.toMatch(anyPrice);
    expect(await telling(id)).toEqual([]);
  });

  test('the manager prices such a bid before it is invoiced', async () => {
    const customer = await Customer.of(world, { prices_are_available: false });
    const { staff, client } = customer;
    const other = await world.addCourse();
    const id = await customer.order([
      [world.course, 2],
      [other, 1],
    ]);
    expect(await subjectsTo(staff)).toContain(`Заявка № ${id} ждёт расчёта: ${customer.company.name}`);
    expect(await customer.debts('unpriced')).toMatchObject([{ bid_id: id }]);
    // Vacant places would refuse the completion first.
    const { bid: named } = await world.training('draft', { company: customer.company });
    await ok(customer.checkout(named.id));
    for (const early of [
      () => customer.pay(id, 100),
      () => customer.credit(id, true),
      () => customer.act(named.id, 'complete'),
    ]) {
      expect(await outcome(early())).toBe('409 bid_unpriced');
    }
    expect((await ok(staff.get(`/bids/${id}/quote`))).subtotal).toBe(3 * PRICE);
    const price = (course, user = staff) =>
      user.put(`/bids/${id}/prices`).send({ lines: [{ course_id: course.id, price: 900_00 }] });
    expect(await outcome(price(other, client))).toBe('403 forbidden');
    expect((await ok(price(other))).total).toBeNull();
    await ok(price(world.course));
    expect(await customer.bid(id)).toMatchObject({ total: 2_700_00, order: { total: 2_700_00 } });
    expect(await subjectsTo(client)).toContain(`Заявка № ${id} рассчитана`);
  });

  test('in-house training is free, has no invoice and starts at once, for a company that may', async () => {
    const { company, client } = await Customer.of(world);
    const training = await world.training('draft', { company });
    expect(await outcome(training.checkout({ free_education: true }, client))).toBe('422 free_education_off');
    await ok(world.manager.put(`/companies/${company.id}`).send({ free_education: true, prices_are_available: false }));
    const bid = await ok(training.checkout({ free_education: true }, client));
    expect(bid).toMatchObject({ free_education: true, total: 0, payment_status: 'paid', order: null });
    expect(await items(client.get('/edu-groups'))).toMatchObject([{ learners_count: 1 }]);
    const lines = [{ course_id: world.course.id, price: 100 }];
    expect(await outcome(world.manager.put(`/bids/${bid.id}/prices`).send({ lines }))).toBe('409 bid_free');
  });
});

describe('payments', () => {
  let customer;
  beforeEach(async () => {
    customer = await Customer.of(world);
  });
  const training = (stage, learners = 2) => world.training(stage, { company: customer.company, learners });

  test('parts add up, the last one enrolls, and what is above the total can be refunded', async () => {
    const order = await training('registered');
    const { id } = order.bid;
    expect(await ok(customer.pay(id, 1_000_00))).toMatchObject({ payment_status: 'part_paid', paid_amount: 1_000_00 });
    expect((await order.currentGroup()).status).toBe('empty');
    expect((await items(world.admin.get('/flows/unpaid'))).map((flow) => flow.id)).toContain(order.group.flow_id);
    expect(await outcome(customer.act(id, 'refund'))).toBe('409 no_overpayment');
    expect(await outcome(customer.pay(id, 0))).toMatch(/^422/);
    await ok(customer.pay(id, 2_000_00));
    expect((await order.currentGroup()).learners_count).toBe(2);
    expect(await customer.debts('overpaid')).toMatchObject([{ overpayment: 499_00 }]);
    expect(await outcome(customer.act(id, 'refund', { amount: 499_01 }))).toBe('422 above_overpayment');
    expect(await ok(customer.act(id, 'refund'))).toMatchObject({ paid_amount: 2_501_00, overpayment: 0 });
  });

  test('undoing a payment unenrolls, unless the group has dates: then the bid is on credit', async () => {
    const order = await training('paid');
    const { id } = order.bid;
    expect(await ok(customer.undo(id))).toMatchObject({
      debt: 2_501_00,
      on_credit: false,
      payments: [{ undo_reason: 'Не та заявка' }],
    });
    expect(await order.currentGroup()).toMatchObject({ status: 'empty', learners_count: 0 });
    expect((await customer.bonuses()).balance).toBe(0);
    expect(await outcome(customer.undo(id))).toBe('409 payment_undone');

    await ok(order.pay());
    await ok(order.setDates('2030-03-12', '2030-03-15'));
    expect(await ok(customer.undo(id))).toMatchObject({ debt: 2_501_00, on_credit: true });
    expect(await outcome(customer.credit(id, false))).toBe('409 training_started');
    await ok(order.pay());
    expect((await order.currentGroup()).learners_count).toBe(2);
  });

  test('training on credit starts unpaid, and stays in the list of debts until it is paid', async () => {
    const order = await training('registered');
    const { id } = order.bid;
    const second = await customer.order();
    for (const on_credit of [true, false, true]) {
      await ok(customer.credit(id, on_credit));
      expect((await order.currentGroup()).learners_count).toBe(on_credit ? 2 : 0);
    }
    expect(await customer.debts('on_credit')).toMatchObject([{ bid_id: id, due_on: '2030-03-21', days_overdue: 0 }]);
    expect(await customer.debts('overdue')).toEqual([]);
    world.travelTo('2030-03-24');
    await ok(customer.pay(id, 501_00));
    expect(
      await ok(world.manager.get('/debts').query({ search: customer.company.inn, state: 'overdue', per_page: 1 })),
    ).toMatchObject({
      total: 2,
      debt: 7_002_00,
      items: [{ bid_id: id, debt: 2_000_00, payer_debt: 7_002_00, days_overdue: 3 }],
    });
    await ok(customer.pay(id));
    expect(await customer.debts()).toMatchObject([{ bid_id: second }]);
  });

  test("an overpayment goes only to the same payer's debt, and a transfer is undone on both sides", async () => {
    const [from, to] = [await customer.order(), await customer.order([[world.course, 1]])];
    await ok(customer.pay(from, 6 * PRICE));
    const transfer = (to_bid_id, amount) => outcome(customer.act(from, 'transfer', { to_bid_id, amount }));
    expect(await transfer((await world.training('registered')).bid.id)).toBe('422 other_payer');
    expect(await transfer((await world.training('registered', { company: world.otherCompany })).bid.id)).toBe(
      '404 not_found',
    );
    expect(await transfer(await customer.draft())).toBe('409 bid_draft');
    expect(await transfer(from)).toBe('422 same_bid');
    expect(await transfer(to, PRICE + 1)).toBe('422 above_debt');
    expect(await transfer(to)).toBe('200');
    expect(await customer.billing(to)).toMatchObject({
      debt: 0,
      payments: [{ kind: 'transfer_in', other_bid_id: from }],
    });
    expect(await outcome(customer.undo(from, 0))).toBe('409 money_moved');
    await ok(customer.undo(to));
    expect([(await customer.billing(from)).overpayment, (await customer.billing(to)).debt]).toEqual([2 * PRICE, PRICE]);
  });

  test('only the places of those who have not started can be cancelled; the invoice and bonuses follow', async () => {
    const order = await training('dated', 3);
    const { bid, learners, course } = order;
    const cancel = (...people) =>
      customer.act(bid.id, 'cancel_places', { course_id: course.id, learner_ids: people.map(({ id }) => id) });
    await ok((await order.student(0)).start());
    expect(await outcome(cancel(learners[0], learners[1]))).toBe('409 learner_started');
    expect(await outcome(cancel(await world.addLearner(customer.company)))).toBe('404 not_found');
    expect(await outcome(customer.act(bid.id, 'cancel_places', { course_id: course.id, vacant_places: 1 }))).toBe(
      '422 too_few_vacant',
    );
    expect((await order.currentGroup()).learners_count).toBe(3);

    expect(await ok(cancel(learners[1], learners[2]))).toMatchObject({ total: PRICE, overpayment: 2 * PRICE });
    expect((await order.currentGroup()).learners_count).toBe(1);
    expect((await customer.bid(bid.id)).order.total).toBe(PRICE);
    expect((await customer.bonuses()).balance).toBe(125_05);
  });

  test('one who has only opened a topic, or passed the practice, has started too', async () => {
    const { bid, learners, course } = await training('dated', 2);
    const traces = [`last_material_id = ${course.materials[0].id}`, `practice_passed_on = '2030-03-11'`];
    for (const [index, { id }] of learners.entries()) {
      await world.db.sql(`UPDATE enrollments SET ${traces[index]} WHERE learner_id = $1`, [id]);
      const cancel = customer.act(bid.id, 'cancel_places', { course_id: course.id, learner_ids: [id] });
      expect(await outcome(cancel)).toBe('409 learner_started');
    }
  });

  test('money that returns to a cancelled bid is an overpayment, and earns no bonuses', async () => {
    const id = await customer.paidOrder([[world.course, 1]]);
    await ok(customer.pay(id, PRICE));
    await ok(customer.act(id, 'refund'));
    await ok(customer.undo(id, 0));
    await ok(customer.client.delete(`/bids/${id}`));
    expect(await ok(customer.undo(id))).toMatchObject({ overpayment: PRICE, bonus_accrued_amount: 0 });
  });

  test('a course with no places left loses its group, and a bid with none is cancelled but still refunded', async () => {
    const other = await world.addCourse({ price: 100_00 });
    const id = await customer.paidOrder([
      [world.course, 2],
      [other, 1],
    ]);
    const groups = () => items(customer.client.get('/edu-groups'));
    await ok(customer.act(id, 'cancel_places', { course_id: world.course.id, vacant_places: 2 }));
    expect(await groups()).toMatchObject([{ course_id: other.id }]);
    await ok(customer.act(id, 'cancel_places', { course_id: other.id, vacant_places: 1 }));
    expect(await groups()).toEqual([]);
    expect(await customer.bid(id)).toMatchObject({ status: 'cancelled', total: 0, order: null });
    expect((await ok(customer.act(id, 'refund'))).payments.at(-1)).toMatchObject({ kind: 'refund', amount: 2_601_00 });
  });
});

describe('tariffs', () => {
  test('a request is priced, invoiced, paid, drawn on, and gets back what is cancelled', async () => {
    const customer = await Customer.of(world);
    const { client, staff } = customer;
    const request = (counts) => client.post('/tariffs/request').send(counts);
    expect(await outcome(request({ count_of_diplomas: 0, count_of_certificates: 0 }))).toMatch(/^422/);
    const { id } = await ok(request({ count_of_diplomas: 1, count_of_certificates: 3 }));
    expect(await subjectsTo(staff)).toContain(`Запрос тарифа: ${customer.company.name}`);
    const approve = (prices) => staff.post(`/tariffs/${id}/approve`).send(prices);
    expect(await outcome(approve({ certificate_price: 1_000_00 }))).toBe('422 price_missing');
    const { bid_id, ...tariff } = await ok(approve({ certificate_price: 1_000_00, diploma_price: 7_000_00 }));
    expect(tariff).toMatchObject({ status: 'invoiced', total: 10_000_00 });
    expect(await customer.debts()).toMatchObject([
      { bid_id, kind: 'tariff', debt: 10_000_00, invoice_number: expect.any(String) },
    ]);
    await ok(customer.pay(bid_id, 9_999_99));
    expect((await customer.tariff()).balance).toEqual({ diplomas: 0, certificates: 0 });
    await ok(customer.pay(bid_id));
    expect(await items(client.get('/tariffs').query({ status: 'active' }))).toMatchObject([{ id }]);

    const cheap = await world.addCourse({ price: 500_00 });
    const diploma = await world.addCourse({ price: 9_000_00, document_kind: 'diploma' });
    const tariff_course_ids = [cheap.id, world.course.id, diploma.id];
    const bid = await customer.draft([
      [cheap, 3],
      [world.course, 2],
      [diploma, 1],
    ]);
    const quote = await ok(client.get(`/bids/${bid}/quote`).query({ tariff_course_ids: tariff_course_ids.join() }));
    expect([quote.subtotal, quote.lines.map((line) => line.tariff_places)]).toEqual([1_000_00, [1, 2, 1]]);
    expect((await ok(customer.checkout(bid, { tariff_course_ids, expected_total: 1_000_00 }))).order.total).toBe(
      1_000_00,
    );
    expect((await customer.tariff()).balance).toEqual({ diplomas: 0, certificates: 0 });

    // Places paid with money go first.
    await ok(customer.act(bid, 'cancel_places', { course_id: cheap.id, vacant_places: 1 }));
    await ok(customer.act(bid, 'cancel_places', { course_id: world.course.id, vacant_places: 1 }));
    expect([(await customer.bid(bid)).total, (await customer.tariff()).balance.certificates]).toEqual([500_00, 1]);
    await ok(client.delete(`/bids/${bid}`));
    expect((await customer.tariff()).balance).toEqual({ diplomas: 1, certificates: 3 });
  });

  test('a tariff covers a bid with hidden prices, or an invoiced one until money comes', async () => {
    const customer = await Customer.of(world, { prices_are_available: false });
    await customer.buyTariff(9);
    const course_ids = [world.course.id];
    const covered = await customer.bid(await customer.order(undefined, { tariff_course_ids: course_ids }));
    expect(covered).toMatchObject({
      total: 0,
      payment_status: 'paid',
      order: null,
      basket: { courses: [{ price: null }] },
    });

    const { id } = await ok(customer.checkout(await customer.draft(), {}, customer.staff));
    const draw = () => customer.client.put(`/bids/${id}/tariff`).send({ course_ids });
    await ok(customer.pay(id, 1));
    expect(await outcome(draw())).toBe('409 bid_paid');
    await ok(customer.undo(id));
    expect((await ok(draw())).total).toBe(0);
    expect((await customer.bid(id)).order).toBeNull();
  });

  test('only what is unused can be taken back, by undoing its payment or by a refund', async () => {
    const customer = await Customer.of(world);
    const { id, bid_id } = await customer.buyTariff(6);
    const left = async () => (await customer.tariff()).balance.certificates;
    await ok(customer.undo(bid_id));
    expect(await left()).toBe(0);
    await ok(customer.pay(bid_id));
    await customer.order(undefined, { tariff_course_ids: [world.course.id] });
    const cancel = (count_of_certificates) =>
      customer.staff.post(`/tariffs/${id}/cancel_places`).send({ count_of_certificates });
    expect(await outcome(cancel(3))).toBe('409 tariff_in_use');
    await ok(cancel(2));
    expect([await left(), (await customer.billing(bid_id)).overpayment]).toEqual([0, 2_000_00]);
    expect(await ok(customer.undo(bid_id))).toMatchObject({ on_credit: true, debt: 4_000_00 });
    expect(await outcome(customer.client.delete(`/bids/${bid_id}`))).toBe('409 tariff_in_use');
  });

  test("a package's act leaves its places to draw on, but no longer to refund", async () => {
    const customer = await Customer.of(world);
    const { id, bid_id } = await customer.buyTariff(5);
    await ok(customer.act(bid_id, 'complete'));
    const papers = await items(customer.client.get(`/bids/${bid_id}/papers`));
    expect(papers.filter(({ kind }) => kind === 'act')).toMatchObject([{ total: 5_000_00 }]);
    await customer.order([[world.course, 2]], { tariff_course_ids: [world.course.id] });
    expect((await customer.tariff()).balance.certificates).toBe(3);
    const reduce = customer.staff.post(`/tariffs/${id}/cancel_places`).send({ count_of_certificates: 1 });
    expect(await outcome(reduce)).toBe('409 bid_completed');
  });

  test('a request can be declined, and only five may wait', async () => {
    const { client, staff } = await Customer.of(world);
    const request = () => client.post('/tariffs/request').send({ count_of_diplomas: 1 });
    let tariff;
    for (let count = 0; count < 5; count++) tariff = await ok(request());
    expect(await outcome(request())).toBe('409 too_many_requests');
    expect(await ok(staff.post(`/tariffs/${tariff.id}/decline`).send({ reason: 'Мало' }))).toMatchObject({
      status: 'declined',
      decline_reason: 'Мало',
    });
    expect(await subjectsTo(client)).toContain(`Запрос тарифа № ${tariff.id} отклонён`);
    expect(await outcome(staff.post(`/tariffs/${tariff.id}/approve`).send({ diploma_price: 1 }))).toBe(
      '409 tariff_declined',
    );
    await ok(request());
    const foreign = client.post('/tariffs/request').send({ count_of_diplomas: 1, company_id: world.company.id });
    expect(await outcome(foreign)).toBe('404 not_found');
  });
});

describe('bonuses', () => {
  let customer, earner;
  const balance = async () => (await customer.bonuses()).balance;
  beforeEach(async () => {
    customer = await Customer.of(world);
    earner = await customer.paidOrder([[world.course, 8]]);
  });

  test('a share accrues and pays a share, by the terms at checkout; cancelled places return theirs', async () => {
    expect(await balance()).toBe(1_000_40);
    const id = await customer.draft([[world.course, 2]]);
    expect((await ok(customer.client.get(`/bids/${id}/quote`))).bonus_available).toBe(500_20);
    expect(await outcome(customer.checkout(id, { bonus_spent_amount: 500_21 }))).toBe('422 bonus_limit');
    expect((await ok(customer.checkout(id, { bonus_spent_amount: 500_00 }))).order.total).toBe(2_001_00);
    await setShares(50, 0);
    await ok(customer.pay(id));
    expect(await balance()).toBe(1_000_40 - 500_00 + 200_10);
    expect(await outcome(customer.act(id, 'spend_bonuses', { bonus_spent_amount: 1 }))).toBe('422 above_debt');
    expect(await ok(customer.act(id, 'cancel_places', { course_id: world.course.id, vacant_places: 1 }))).toMatchObject(
      { bonus_spent_amount: 250_00, overpayment: 1_000_50 },
    );
    expect(await customer.bonuses({ per_page: 2, page: 1 })).toMatchObject({
      total: 5,
      balance: 850_45,
      items: [
        { kind: 'revoked', amount: -100_05 },
        { kind: 'refunded', amount: 250_00 },
      ],
    });
  });

  test('the cap is on all that a bid has spent, not on each spending', async () => {
    const id = await customer.order([[world.course, 2]]);
    const spend = (bonus_spent_amount) => outcome(customer.act(id, 'spend_bonuses', { bonus_spent_amount }));
    expect([await spend(300_00), await spend(200_21), await spend(200_20)]).toEqual(['200', '422 bonus_limit', '200']);
    expect(await balance()).toBe(1_000_40 - 500_20);
  });

  test("spent bonuses can be returned; internal ones are staff's and leave the balance alone", async () => {
    const id = await customer.order();
    const spend = (input) => customer.client.post(`/bids/${id}/spend_bonuses`).send(input);
    const internal = { bonus_spent_amount: 2_000_00, is_bonus_internal: true };
    expect(await outcome(spend(internal))).toBe('403 forbidden');
    await ok(customer.act(id, 'spend_bonuses', internal));
    expect((await ok(spend({ bonus_spent_amount: 1_000_00 }))).total).toBe(2_002_00);
    expect(await balance()).toBe(40);
    expect(await outcome(customer.act(id, 'refund_bonuses', { bonus_spent_amount: 1_000_01 }))).toBe('422 above_spent');
    const part = { bonus_spent_amount: 400_00, is_bonus_internal: false };
    await times(2, () => ok(customer.act(id, 'refund_bonuses', part).set('Idempotency-Key', 'twice')));
    await ok(customer.act(id, 'refund_bonuses', internal));
    expect([await balance(), (await customer.bid(id)).order.total]).toEqual([400_40, 4_402_00]);
    await ok(customer.client.delete(`/bids/${id}`));
    expect(await balance()).toBe(1_000_40);
  });

  test('bonuses spent before their payment is undone are withheld from the next ones', async () => {
    const id = await customer.order(undefined, { bonus_spent_amount: 1_000_00 });
    await ok(customer.undo(earner));
    expect(await customer.bonuses()).toMatchObject({ balance: 0, owed: 1_000_00 });
    await ok(customer.pay(id));
    expect(await customer.bonuses()).toMatchObject({ balance: 0, owed: 599_80 });
    await ok(customer.pay(earner));
    expect(await customer.bonuses()).toMatchObject({ balance: 400_60, owed: 0 });
  });

  test('a write-off is asked for and granted once, and zeroing is an entry too', async () => {
    const { id } = customer.company;
    const ask = (bonus_amount) => customer.client.post(`/bonuses/request-reset/${id}`).send({ bonus_amount });
    const answer = (reset, approved) => outcome(world.komdir.put(`/bonuses/resets/${reset.id}`).send({ approved }));
    expect(await outcome(ask(1_000_41))).toBe('422 not_enough_bonuses');
    expect(await answer(await ok(ask(1)), false)).toBe('204');
    const reset = await ok(ask(400_00));
    expect(await outcome(ask(1))).toBe('409 reset_pending');
    expect(await subjectsTo(world.komdir)).toContain(`Запрос на списание бонусов: ${customer.company.name}`);
    expect((await items(world.komdir.get('/balances')))[0]).toMatchObject({
      company_id: id,
      bonus_balance: 1_000_40,
      reset_amount: 400_00,
    });
    expect([await answer(reset, true), await answer(reset, true)]).toEqual(['204', '409 reset_answered']);
    expect(await outcome(world.manager.delete(`/bonuses/${id}`))).toBe('403 forbidden');
    await ok(world.komdir.delete(`/bonuses/${id}`));
    expect((await customer.bonuses()).items).toMatchObject([
      { amount: -600_40, balance: 0 },
      { amount: -400_00 },
      { kind: 'accrued' },
    ]);
  });
});
