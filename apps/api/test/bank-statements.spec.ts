import { items, ok, outcome, race, times } from './support/http';
import { paymentOrder, uploadStatement } from './support/statements';
import { useWorld } from './support/world';

const world = useWorld();

let lastNumber = 100;
const order = (company, kopecks, purpose, changes = {}) =>
  paymentOrder({
    Номер: String(++lastNumber),
    Сумма: (kopecks / 100).toFixed(2),
    ПлательщикИНН: company.inn,
    Плательщик1: company.name,
    НазначениеПлатежа: purpose,
    ...changes,
  });

/** A new company with this many invoices of 1 250,50 ₽. */
async function customer(count = 1, manager = world.manager) {
  const company = await world.addCompany({ name: 'ООО Плательщик' }, manager);
  const trainings = [];
  while (trainings.length < count) trainings.push(await world.training('registered', { company }));
  return { company, trainings, bids: trainings.map(({ bid }) => bid) };
}

const PRICE = 125_050;
const byInvoice = (bid) => `Оплата по сч. № ${bid.order.number}`;
const find = async (document, user = world.manager) =>
  (await items(user.get('/bank-receipts').query({ per_page: 200 }))).find(({ number }) => number === document.Номер);
async function receive(document, user = world.manager) {
  await ok(uploadStatement(user, [document]));
  return find(document, user);
}
const confirm = ({ id }, parts, more = {}, user = world.manager) =>
  user.post(`/bank-receipts/${id}/confirm`).send({ parts, ...more });
const proposed = ({ match }) => match.parts.map(({ bid, amount, mode }) => ({ bid_id: bid.id, amount, mode }));
const part = (bid, amount = PRICE, mode = 'payment') => ({ bid_id: bid.id, amount, mode });
const paidOf = async ({ id }) => (await ok(world.admin.get(`/bids/${id}`))).paid_amount;

test('a payment is matched, waits for confirmation, and is counted once though 20 confirm it', async () => {
  const { company, bids } = await customer(2);
  const document = order(company, PRICE, byInvoice(bids[1]), { Дата: '08.03.2030' });
  const receipt = await receive(document);
  expect([receipt.match.is_sure, proposed(receipt), await paidOf(bids[1])]).toEqual([true, [part(bids[1])], 0]);

  const users = [world.manager, world.admin];
  expect(await race(20, (index) => confirm(receipt, [part(bids[index % 2])], {}, users[index % 2]))).toEqual({
    204: 1,
    '409 receipt_recorded': 19,
  });
  expect((await paidOf(bids[0])) + (await paidOf(bids[1]))).toBe(PRICE);
  expect(await find(document)).toMatchObject({ status: 'recorded', rest: 0, match: null });
  expect(
    await world.db.sql('SELECT paid_on::text, payer_inn FROM payments WHERE reference = $1', [document.Номер]),
  ).toEqual([{ paid_on: '2030-03-11', payer_inn: company.inn }]);
});

test("two people's like payments through one bank are both kept", async () => {
  const bank = await world.addCompany();
  const from = (person) => order(bank, 700, 'Оплата обучения', { Номер: '9', Плательщик1: `ПАО Банк//${person}` });
  const payments = [from('Орлов Олег Ильич//Тверь'), from('Соколова Анна Ильинична//Тверь')];
  expect(await ok(uploadStatement(world.admin, payments))).toMatchObject({ added: 2 });
  expect(await ok(uploadStatement(world.admin, [from('ОРЛОВ ОЛЕГ')]))).toMatchObject({ added: 0, known: 1 });
});

test('the same file, an overlapping period and another export of it add nothing twice', async () => {
  const { company } = await customer();
  const [first, second, third] = [1, 2, 3].map(() => order(company, 500, 'Оплата по счёту № 900 за обучение'));
  const results = await times(4, () => ok(uploadStatement(world.manager, [first, second])));
  expect(results.map(({ added }) => added).sort()).toEqual([0, 0, 0, 2]);

  const respelled = {
    ...second,
    Номер: `00${second.Номер}`,
    ПлательщикСчет: undefined,
    НазначениеПлатежа: 'ОПЛАТА ПО СЧЕТУ N900 ЗА',
  };
  expect(await ok(uploadStatement(world.admin, [respelled, third, third], 'ibm866'))).toMatchObject({
    added: 1,
    known: 2,
  });
  const namesake = { ...first, НазначениеПлатежа: 'Оплата по счёту № 901 за обучение' };
  expect(await ok(uploadStatement(world.manager, [namesake]))).toMatchObject({ added: 1, known: 0 });
});

test('one bad payment refuses the whole file', async () => {
  const { company } = await customer();
  const good = order(company, 500, 'Аванс');
  expect(await outcome(uploadStatement(world.manager, [good, paymentOrder({ Сумма: 'сто' })]))).toBe(
    '422 bad_statement',
  );
  expect(await find(good)).toBeUndefined();
});

describe('a payment confirmed by hand', () => {
  test('is recognised by its number, and tied without adding money, once', async () => {
    const { company, bids, trainings } = await customer(2);
    const document = order(company, PRICE, 'За обучение');
    await ok(trainings[0].pay({ reference: `п/п №${document.Номер}` }));
    const receipt = await receive(document);
    expect([receipt.match.is_sure, proposed(receipt)]).toEqual([true, [part(bids[0], PRICE, 'by_hand')]]);
    for (const bid of bids) expect(await outcome(confirm(receipt, [part(bid)]))).toBe('409 confirmed_by_hand');
    await ok(confirm(receipt, proposed(receipt)));
    expect(await paidOf(bids[0])).toBe(PRICE);

    const again = await receive(order(company, PRICE, byInvoice(bids[0])));
    expect(again.match).toMatchObject({ is_sure: false, parts: [{ mode: 'extra' }] });
    expect(await outcome(confirm(again, [part(bids[0], PRICE, 'by_hand')]))).toBe('409 not_confirmed_by_hand');
    expect(await outcome(confirm(again, [part(bids[0])]))).toBe('409 over_debt');
    await ok(confirm(again, proposed(again)));
    expect(await paidOf(bids[0])).toBe(2 * PRICE);
  });

  test('is asked about when it is half the bill, has no number, and came after the upload', async () => {
    const { company, bids, trainings } = await customer();
    const document = order(company, PRICE / 2, byInvoice(bids[0]));
    const stale = await receive(document);
    await ok(trainings[0].pay({ amount: PRICE / 2 }));
    expect(await outcome(confirm(stale, proposed(stale)))).toBe('409 confirmed_by_hand');
    expect((await find(document)).match).toMatchObject({ is_sure: false, parts: [{ mode: 'by_hand' }] });
  });

  test('at the same moment as the statement is counted once', async () => {
    const { company, bids, trainings } = await customer();
    const receipt = await receive(order(company, PRICE, byInvoice(bids[0])));
    await Promise.all([trainings[0].pay(), confirm(receipt, proposed(receipt))]);
    expect(await paidOf(bids[0])).toBe(PRICE);
  });
});

test('what is unclear is proposed with its reason, or left to staff', async () => {
  const { company, bids } = await customer(2);
  const single = await customer();
  const stranger = { inn: '7700000023', name: 'ООО Чужой' };
  const numbers = bids.map((bid) => bid.order.number).join(' и ');
  const cases = [
    [order(company, 2 * PRICE, `По счетам ${numbers}`), true, bids.map((bid) => part(bid))],
    [order(company, 2 * PRICE, 'За обучение'), false, bids.map((bid) => part(bid))],
    [order(company, 100, `По счетам ${numbers}`), false, []],
    [order(company, 100, byInvoice(bids[0])), false, [part(bids[0], 100)]],
    [order(company, PRICE, 'За обучение'), false, []],
    [order(company, PRICE, `${byInvoice(bids[0])} от 11.03.2029`), false, []],
    [order(single.company, PRICE, byInvoice(bids[0])), false, [part(single.bids[0])]],
    [order(stranger, PRICE, byInvoice(bids[0])), false, [part(bids[0])]],
  ];
  for (const [document, isSure, parts] of cases) {
    const receipt = await receive(document);
    expect([document.Номер, receipt.match.is_sure, proposed(receipt)]).toEqual([document.Номер, isSure, parts]);
  }
});

test("a voided invoice and last year's still lead to their bid", async () => {
  const { company, bids } = await customer();
  await ok(world.manager.delete(`/bids/${bids[0].id}/order`));
  world.travelTo('2031-01-15');
  const receipt = await receive(order(company, PRICE, byInvoice(bids[0]), { Дата: '15.01.2031', ДатаПоступило: '' }));
  expect([receipt.match.is_sure, proposed(receipt)]).toEqual([true, [part(bids[0])]]);
});

test('a receipt is split by hand, all or nothing, and comes back when its payment is undone', async () => {
  const { company, bids } = await customer(2);
  const document = order(company, 200_000, 'За обучение');
  const receipt = await receive(document);
  const payable = await items(world.manager.get('/bank-receipts/payable-bids').query({ search: company.inn }));
  expect(payable).toMatchObject(bids.toReversed().map(({ id }) => ({ id, debt: PRICE })));
  expect(await outcome(confirm(receipt, [part(bids[0], 1000), part(bids[1], 199_000)]))).toBe('409 over_debt');
  expect(await paidOf(bids[0])).toBe(0);

  const first = () => confirm(receipt, [part(bids[0], 50_000)], { leave: 150_000 });
  expect(await race(3, first)).toEqual({ 204: 1, '409 sum_differs': 2 });
  await ok(world.manager.put(`/bank-receipts/${receipt.id}/dismissal`));
  expect(await find(document)).toMatchObject({ status: 'dismissed', rest: 150_000 });
  expect(await outcome(confirm(receipt, [part(bids[1], 150_000, 'extra')]))).toBe('409 receipt_dismissed');
  await ok(world.manager.delete(`/bank-receipts/${receipt.id}/dismissal`));

  const [{ id }] = await world.db.sql('SELECT id FROM payments WHERE bid_id = $1', [bids[0].id]);
  await ok(world.admin.post(`/bids/${bids[0].id}/payments/${id}/undo`).send({ reason: 'Не та заявка' }));
  const pending = await items(world.manager.get('/bank-receipts').query({ status: 'pending', search: company.inn }));
  expect(pending).toMatchObject([{ rest: 200_000, parts: [] }]);
});

test("a manager sees, stores and assigns only their own companies' money", async () => {
  const [own, other] = [await customer(), await customer(1, world.otherManager)];
  const mine = order(own.company, 300, byInvoice(other.bids[0]));
  const theirs = order(other.company, PRICE, byInvoice(own.bids[0]));
  const nobodys = order({ inn: '0', name: 'Банк' }, 100, 'Проценты');
  const file = [mine, theirs, nobodys];
  expect(await ok(uploadStatement(world.manager, file))).toEqual({ added: 1, known: 0, foreign: 2, outgoing: 0 });
  expect(await ok(uploadStatement(world.komdir, file))).toMatchObject({ added: 2, known: 1 });
  expect([await find(theirs), await find(nobodys), await find(mine, world.otherManager)]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  const receipt = await find(mine);
  expect(receipt.match.parts).toEqual([]);
  expect(await outcome(confirm(receipt, [part(other.bids[0], 300)]))).toBe('404 not_found');
});
