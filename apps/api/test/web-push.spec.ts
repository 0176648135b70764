import { WebPush } from '#outreach';
import { Config, Log } from '#platform';
import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, randomUUID, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { PushDelivery } from '../src/outreach/web-push/push-delivery';
import { NameResolver } from '../src/outreach/web-push/push-transport';
import { Vapid } from '../src/outreach/web-push/vapid';
import { PASSWORD } from './support/accounts';
import { eventually, items, ok, outcome, race } from './support/http';
import { useWorld } from './support/world';

/** The stand-in push service, which every endpoint in this file names. A path says what it answers, in turn. */
const received = [];
let connections = 0;
const service = createServer(async (request, response) => {
  const statuses = request.url.split('/')[1].split(',');
  const status = statuses[receivedAt(request.url).length] ?? statuses.at(-1);
  received.push({ path: request.url, headers: request.headers, body: await buffer(request) });
  response.writeHead(Number(status), { Location: '/201/moved' }).end();
}).on('connection', () => connections++);
const receivedAt = (path) => received.filter((request) => request.path === path);

const SUBJECT = 'mailto:admin@example.ru';
const world = useWorld(async () => {
  await once(service.listen(0, '127.0.0.1'), 'listening');
  return { worker: true, env: { VAPID_SUBJECT: SUBJECT } };
});
afterAll(() => new Promise((resolve) => service.close(resolve)));

let mode, errors, resolver;
beforeEach(() => {
  mode = jest.replaceProperty(world.app.get(Config), 'isDemo', true);
  errors = jest.spyOn(world.app.get(Log), 'error').mockImplementation();
  resolver = jest
    .spyOn(world.app.get(NameResolver), 'resolve')
    .mockResolvedValue([{ address: '127.0.0.1', family: 4 }]);
});
afterEach(() => jest.restoreAllMocks());
const inProduction = () => mode.replaceValue(false);

function newBrowser(statuses = '201', host = 'http://127.0.0.1') {
  const [pair, auth, path] = [createECDH('prime256v1'), randomBytes(16), `/${statuses}/${randomUUID()}?a=b%2Fc`];
  const keys = { p256dh: pair.generateKeys('base64url'), auth: auth.toString('base64url') };
  const endpoint = `${host}:${service.address().port}${path}`;
  const url = `/web_push/subscriptions/${encodeURIComponent(endpoint)}`;
  return { pair, auth, path, endpoint, url, json: { endpoint, expirationTime: null, keys } };
}

/** RFC 8291, written apart from the library that encrypts. */
function decrypt({ pair, auth }, body) {
  const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), pair.getPublicKey(), sender]);
  const secret = Buffer.from(hkdfSync('sha256', pair.computeSecret(sender), auth, info, 32));
  const part = (name, length) => Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${name}\0`, length));
  const cipher = createDecipheriv('aes-128-gcm', part('aes128gcm', 16), part('nonce', 12));
  cipher.setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)));
}

const NEWS = { title: 'Документы готовы', body: 'ООО «Ромашка» <b>', link: '/bid/1' };
const subscribe = (user, browser) => user.post('/web_push/subscriptions').send(browser.json);
const endpointsOf = async (user) => (await items(user.get('/web_push/subscriptions'))).map(({ endpoint }) => endpoint);
const settled = () =>
  eventually(async () =>
    expect(await world.db.sql(`SELECT id FROM jobs WHERE kind = 'send-push' AND status <> 'done'`)).toEqual([]),
  );
const push = (user, content = NEWS, key = randomUUID()) =>
  world.app.get(WebPush).send(key, user.me.id, content).then(settled);

async function userWith(...browsers) {
  const user = await world.addClient(world.company);
  for (const browser of browsers) await ok(subscribe(user, browser));
  return user;
}

describe('a push', () => {
  test('is encrypted for the browser and signed with the published key', async () => {
    const browser = newBrowser();
    const user = await userWith(browser);
    await push(user);
    const [{ headers, body }] = receivedAt(browser.path);
    expect(decrypt(browser, body)).toEqual({ ...NEWS, tag: headers.topic });
    expect(headers).toMatchObject({ 'content-encoding': 'aes128gcm', ttl: '259200' });

    const [, signed, signature, pubkey] = /^vapid t=(.+)\.(.+), k=(.+)$/.exec(headers.authorization);
    expect(await ok(user.get('/web_push/pubkey'))).toEqual({ pubkey });
    const [x, y] = [1, 33].map((at) => Buffer.from(pubkey, 'base64url').toString('base64url', at, at + 32));
    const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
    const proof = Buffer.from(signature, 'base64url');
    expect(verify('sha256', Buffer.from(signed), { key, dsaEncoding: 'ieee-p1363' }, proof)).toBe(true);
    const claims = JSON.parse(Buffer.from(signed.split('.')[1], 'base64url'));
    expect(claims).toMatchObject({ sub: SUBJECT, aud: new URL(browser.endpoint).origin });
  });

  test('to endpoints that answer 410, 404, 400 and 201 deletes two, logs one and delivers one', async () => {
    const browsers = ['410', '404', '400', '201'].map((status) => newBrowser(status));
    const user = await userWith(...browsers);
    await push(user);
    expect(browsers.map(({ path }) => receivedAt(path).length)).toEqual([1, 1, 1, 1]);
    expect(await endpointsOf(user)).toEqual([browsers[3].endpoint, browsers[2].endpoint]);
    expect(errors.mock.calls).toMatchObject([['push refused', { message: 'The push service answered 400' }, {}]]);
    expect(JSON.stringify(errors.mock.calls)).not.toContain(browsers[2].path);
    expect(decrypt(browsers[3], receivedAt(browsers[3].path)[0].body)).toMatchObject(NEWS);
  });

  test('is tried again only where the service was busy, and goes once for a key', async () => {
    const [busy, ready] = [newBrowser('503,201'), newBrowser()];
    const user = await userWith(busy, ready);
    await Promise.all([push(user, NEWS, 'digest:1'), push(user, NEWS, 'digest:1')]);
    const [{ payload }] = await world.db.sql(`SELECT payload FROM jobs WHERE kind = 'send-push' ORDER BY id DESC`);
    await world.app.get(PushDelivery).deliver(payload);
    expect([busy, ready].map(({ path }) => receivedAt(path).length)).toEqual([2, 1]);
    await push(user, NEWS, 'digest:2');
    expect(receivedAt(ready.path)).toHaveLength(2);
  });

  test('of any length fits what push services take', async () => {
    const browser = newBrowser();
    await push(await userWith(browser), { ...NEWS, title: '🦺'.repeat(5000), body: '🦺'.repeat(5000) });
    const [{ body }] = receivedAt(browser.path);
    expect(body.length).toBeLessThanOrEqual(4096);
    expect(decrypt(browser, body).title).toBe(`${'🦺'.repeat(99)}…`);
  });

  test('follows no redirect', async () => {
    const browser = newBrowser('307');
    await push(await userWith(browser));
    expect([receivedAt(browser.path).length, receivedAt('/201/moved').length]).toEqual([1, 0]);
  });

  test('can be tried by the user, and its record is dropped after 30 days', async () => {
    const [user, browser] = [await userWith(), newBrowser()];
    expect(await outcome(user.post('/web_push/trial'))).toBe('409 no_subscriptions');
    await ok(subscribe(user, browser));
    await ok(user.post('/web_push/trial')).then(settled);
    expect(decrypt(browser, receivedAt(browser.path)[0].body).title).toBe('Уведомления работают');
    world.travelTo('2030-04-11');
    await world.app.get(PushDelivery).purge();
    expect(await world.db.sql('SELECT id FROM push_messages')).toEqual([]);
  });
});

describe('a subscription', () => {
  test("is 404 when unknown, and 403 when another user's", async () => {
    const [browser, { learner, admin }] = [newBrowser(), world];
    expect([await outcome(learner.get(browser.url)), await outcome(learner.delete(browser.url))]).toEqual(
      Array(2).fill('404 not_found'),
    );
    expect(await race(5, () => subscribe(learner, browser))).toEqual({ 201: 5 });
    for (const request of [
      () => admin.get(browser.url),
      () => admin.delete(browser.url),
      () => subscribe(admin, browser),
    ])
      expect(await outcome(request())).toBe('403 forbidden');
    expect([await endpointsOf(learner), await endpointsOf(admin)]).toEqual([[browser.endpoint], []]);
    expect(Object.keys(await ok(learner.get(browser.url)))).toEqual(['id', 'endpoint', 'user_agent', 'created_at']);
    await ok(learner.delete(browser.url));
    expect(await endpointsOf(learner)).toEqual([]);
  });

  test('takes new keys, in either alphabet of base64', async () => {
    const [first, second] = [newBrowser(), newBrowser()];
    const user = await userWith(first);
    const keys = { p256dh: second.pair.getPublicKey('base64'), auth: second.auth.toString('base64') };
    await ok(subscribe(user, { json: { endpoint: first.endpoint, keys } }));
    await push(user);
    expect(decrypt(second, receivedAt(first.path)[0].body)).toMatchObject(NEWS);
  });

  test('with a bad address or key is refused by field', async () => {
    const { json } = newBrowser();
    const user = await userWith();
    const faults = [
      ['endpoint', { endpoint: 'не адрес' }],
      ['endpoint', { endpoint: json.endpoint.replace('//', '//user:password@') }],
      ['keys', { keys: undefined }],
      ['keys.p256dh', { keys: { ...json.keys, p256dh: Buffer.alloc(65, 4).toString('base64url') } }],
      ['keys.auth', { keys: { ...json.keys, auth: 'short' } }],
    ];
    for (const [name, change] of faults) {
      const { status, body } = await subscribe(user, { json: { ...json, ...change } });
      expect([status, Object.keys(body.messages)]).toEqual([422, [name]]);
    }
  });

  test('gives way to newer ones past twenty, and ends with a change of password', async () => {
    const browsers = Array.from({ length: 21 }, () => newBrowser());
    const user = await userWith(...browsers);
    expect((await endpointsOf(user)).toReversed()).toEqual(browsers.slice(1).map(({ endpoint }) => endpoint));
    await ok(user.put('/users/me/password').send({ current_password: user.me.source_password, password: PASSWORD }));
    expect(await endpointsOf(user)).toEqual([]);
  });

  test('is impossible until push is configured', async () => {
    const vault = { derive: () => randomBytes(32) };
    jest.replaceProperty(world.app.get(Vapid), 'details', new Vapid({ env: {}, isDemo: false }, vault).details);
    expect(await ok(world.client.get('/web_push/pubkey'))).toEqual({ pubkey: null });
    expect(await outcome(subscribe(world.client, newBrowser()))).toBe('409 push_off');
  });
});

describe.each(['http://127.0.0.1', 'https://127.0.0.1', 'https://localhost'])('in production, %s', (host) => {
  test('cannot be subscribed', async () => {
    const user = await userWith();
    inProduction();
    expect(await outcome(subscribe(user, newBrowser('201', host)))).toBe('422 private_endpoint');
  });

  test('gets no connection even when it is subscribed already', async () => {
    const user = await userWith(newBrowser('201', host));
    const before = connections;
    inProduction();
    await push(user);
    expect(connections).toBe(before);
    expect(errors.mock.calls).toMatchObject([
      ['push refused', { message: expect.stringMatching(/private|HTTPS/) }, {}],
    ]);
  });
});

test('a name is resolved afresh for each push, by the resolver whose answer is checked', async () => {
  const browser = newBrowser('201', 'http://localhost');
  const user = await userWith(browser);
  resolver.mockClear();
  await push(user);
  await push(user);
  expect([resolver.mock.calls, receivedAt(browser.path).length]).toEqual([[['localhost'], ['localhost']], 2]);
});
