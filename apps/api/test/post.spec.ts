import { ParcelTracking } from '#documents';
import { GroupLifecycle } from '#learning';
import { HOUR } from '#platform';
import { trackCheckDigit } from '@dopusk/ru';
import { items, ok, outcome, race, times } from './support/http';
import { historyXml, POST_ACCOUNT, soapFault, startPostStandIn } from './support/post-stand-in';
import { useWorld } from './support/world';

let post;
const world = useWorld(async () => {
  post = await startPostStandIn();
  const account = { POST_LOGIN: POST_ACCOUNT.login, POST_PASSWORD: POST_ACCOUNT.password };
  return { env: { ...account, POST_API_URL: post.url, POST_DAILY_LIMIT: '10', POST_TIMEOUT_SECONDS: '1' } };
});
afterAll(() => post.close());
beforeEach(async () => {
  await world.db.sql('TRUNCATE parcels, post_requests');
  Object.assign(post, { asked: [], password: POST_ACCOUNT.password });
});

let serial = 10_000;
const newNumber = () => `00000101${++serial}${trackCheckDigit(`00000101${serial}`)}`;
const add = (input = {}, user = world.komdir) =>
  user.post('/pochta/tracking').send({ company_id: world.company.id, number: newNumber(), ...input });
const poll = () => world.app.get(ParcelTracking).poll();
const current = ({ id }, user = world.admin) => ok(user.get(`/pochta/tracking/${id}`));
const checkNow = ({ id }) => world.admin.post(`/pochta/tracking/${id}/check`);
const byPost = (stage, learners = 1) =>
  world.training(stage, { learners, checkout: { delivery: 'post', postal_address: 'Тверь, ул. Полевая, 1' } });
const statusOf = async (training) => (await training.currentGroup()).status;

async function travelling(trainings, codes, start) {
  const parcel = await ok(add({ bid_ids: trainings.map(({ bid }) => bid.id) }));
  post.answers.set(parcel.number, historyXml(codes, start));
  return parcel;
}

test('a number is checked, tidied, kept once, and seen only by its company', async () => {
  const { bid } = await world.training('registered');
  const parcel = await ok(add({ number: ' rа 123456785 ru', bid_id: bid.id }));
  expect(parcel).toMatchObject({ number: 'RA123456785RU', bid_ids: [bid.id], state: 'registered' });
  expect(await outcome(add({ number: parcel.number }))).toBe('409 track_number_taken');
  expect((await add({ number: '00000101123456' })).body.messages.number[0]).toMatch(/Контрольная цифра/);
  expect(await outcome(add({ bid_id: bid.id, company_id: world.otherCompany.id }))).toBe('422 foreign_bid');
  expect(await outcome(add({ bid_id: (await world.training('draft')).bid.id }))).toBe('422 bid_not_placed');
  for (const user of [world.manager, world.mentor, world.client]) {
    expect(await items(user.get('/pochta/tracking').query({ bid_id: bid.id }))).toMatchObject([{ id: parcel.id }]);
    expect(await outcome(add({}, user))).toBe('403 forbidden');
    expect(await outcome(user.delete('/pochta/tracking').query({ id: parcel.id }))).toBe('403 forbidden');
  }
  expect(await items(world.otherClient.get('/pochta/tracking'))).toEqual([]);
  const foreign = world.otherClient.get('/pochta/tracking').query({ company_id: world.company.id });
  expect(await outcome(foreign)).toBe('404 not_found');
  await ok(world.komdir.delete('/pochta/tracking').query({ id: parcel.id }));
  expect(await items(world.admin.get('/pochta/tracking'))).toEqual([]);
});

test('delivery finishes the groups in the envelope, and polling then stops', async () => {
  const [first, second, other] = [await byPost('issued'), await byPost('issued'), await byPost('issued')];
  const parcel = await travelling([first, second], ['1/1', '8/2']);
  await poll();
  expect(await current(parcel, world.client)).toMatchObject({
    state: 'arrived',
    history: [{ name: 'Операция 1: признак 1', at: '2030-03-11T07:00:00.000Z', place: '000001, Город & район' }, {}],
  });
  expect(await statusOf(first)).toBe('scans');

  post.answers.set(parcel.number, historyXml(['1/1', '8/2', '2/1']));
  await poll();
  expect(post.asked).toHaveLength(1);
  world.clock.advance(13 * HOUR);
  await poll();
  expect(await Promise.all([first, second, other].map(statusOf))).toEqual(['delivered', 'delivered', 'scans']);
  world.clock.advance(13 * HOUR);
  await poll();
  expect(post.asked).toHaveLength(2);
});

test('a return to the sender delivers nothing', async () => {
  const training = await byPost('issued');
  const parcel = await travelling([training], ['1/1', '8/2', '3/1', '8/2', '2/2']);
  await poll();
  expect((await current(parcel)).state).toBe('returned');
  expect(await statusOf(training)).toBe('scans');
});

test('papers that were issued after the envelope left, or are still owed, are not delivered with it', async () => {
  const [late, owed] = [await byPost('tested'), await byPost('tested')];
  const parcel = await travelling([late, owed], ['1/1', '2/1']);
  world.travelTo('2030-03-20');
  await ok(late.issue());
  await world.app.get(GroupLifecycle).advanceByDate();
  await poll();
  expect((await current(parcel)).state).toBe('delivered');
  expect([await statusOf(late), await statusOf(owed)]).toEqual(['scans', 'scans']);
});

test('nor is a paper that was corrected on the way', async () => {
  const training = await byPost('issued');
  await travelling([training], ['1/1', '2/1']);
  world.travelTo('2030-03-13');
  const path = `/courseresults/certificates/${training.group.id}/${training.learners[0].id}`;
  await ok(world.admin.put(path).send({ last_name: 'Исправленный' }));
  await poll();
  expect(await statusOf(training)).toBe('scans');
});

test('nor a group in which someone passed the theory in person and awaits practice', async () => {
  const course = await world.addCourse({ needs_practice: true });
  const checkout = { delivery: 'post', postal_address: 'Тверь, ул. Полевая, 1' };
  const training = await world.training('dated', { course, learners: 2, checkout });
  const [path, ids] = [`/edu-groups/${training.group.id}`, training.learners.map(({ id }) => id)];
  await ok(world.admin.put(`${path}/results`).send({ results: ids.map((id) => ({ learner_id: id, passed: true })) }));
  await ok(world.admin.put(`${path}/practice`).send({ learner_ids: [ids[0]], passed: true }));
  await ok(training.issue());
  world.travelTo('2030-03-16');
  await world.app.get(GroupLifecycle).advanceByDate();
  const parcel = await travelling([training], ['1/1', '2/1']);
  await poll();
  expect([(await current(parcel)).state, await statusOf(training)]).toEqual(['delivered', 'scans']);
});

test('the daily limit holds for polling and checks by hand together, and everyone gets a turn', async () => {
  const parcels = [];
  for (let count = 0; count < 12; count++) parcels.push(await ok(add()));
  await poll();
  expect(post.asked).toEqual(parcels.slice(0, 9).map(({ number }) => number));
  expect(await race(5, () => checkNow(parcels[0]))).toEqual({ 200: 1, '409 post_limit': 4 });
  world.clock.advance(23 * HOUR);
  await poll();
  expect(post.asked).toHaveLength(10);
  expect(await ok(world.manager.get('/pochta/service'))).toEqual({
    is_configured: true,
    daily_limit: 10,
    requests_left: 0,
  });
  world.clock.advance(2 * HOUR);
  await poll();
  expect(post.asked.slice(10, 13)).toEqual(parcels.slice(9).map(({ number }) => number));
});

test.each([
  ['a time-out', () => undefined, 'Почта России не ответила вовремя.'],
  ['a dropped connection', (_, response) => response.destroy(), 'Нет связи с Почтой России.'],
  ["a gateway's page", (send) => send(502, '<html><body>Bad Gateway'), 'Почта России ответила непонятно (HTTP 502).'],
  [
    'an answer cut short',
    (send) => send(200, historyXml(['1/1', '2/1']).slice(0, -60)),
    'Почта России ответила непонятно (HTTP 200).',
  ],
])('%s keeps the history and ends the round', async (_, answer, fault) => {
  const parcel = await travelling([], ['1/1']);
  await ok(checkNow(parcel));
  const next = await ok(add());
  await ok(checkNow(next));
  post.answers.set(parcel.number, answer);
  world.clock.advance(13 * HOUR);
  await poll();
  expect(await current(parcel)).toMatchObject({ state: 'accepted', history: [{}], fault });
  expect((await current(parcel, world.client)).fault).toBeNull();
  expect(post.asked.slice(2)).toEqual([parcel.number]);

  post.answers.set(parcel.number, historyXml([]));
  await poll();
  expect(post.asked.slice(3)).toEqual([next.number, parcel.number]);
  expect(await current(parcel)).toMatchObject({ state: 'accepted', fault: null });
});

test('a wrong password costs one request a round', async () => {
  const [parcel] = [await ok(add()), await ok(add())];
  post.password = 'another';
  await poll();
  expect(post.asked).toHaveLength(1);
  expect((await current(parcel)).fault).toMatch(/не приняла логин и пароль/);
});

test('a refused number stops nobody else, but three refusals in a row end the round', async () => {
  const parcels = (await times(6, () => ok(add()))).sort((a, b) => a.id - b.id);
  const refusal = soapFault('OperationHistoryFaultReason', `Отказ для ${POST_ACCOUNT.password}`);
  for (const [place, { number }] of parcels.entries())
    if (place !== 1) post.answers.set(number, (send) => send(place === 0 ? 200 : 500, refusal));
  await poll();
  expect(post.asked).toHaveLength(5);
  expect((await current(parcels[0])).fault).toBe('Почта России отказала: Отказ для ***');
});
