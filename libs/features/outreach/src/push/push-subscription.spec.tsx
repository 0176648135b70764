import { checkPush, disablePush, enablePush, removeDevice } from './push-subscription';

/** What happened, in order; the browser's subscription; and what the server answers. */
let steps, current, server;

const subscriptionAt = (endpoint, key = [251, 255]) => ({
  endpoint,
  options: { applicationServerKey: new Uint8Array(key).buffer },
  toJSON: () => ({ endpoint }),
  async unsubscribe() {
    steps.push(`unsubscribe ${endpoint}`);
    current = null;
  },
});

const pushManager = {
  getSubscription: async () => current,
  async subscribe({ userVisibleOnly, applicationServerKey }) {
    expect([userVisibleOnly, ...applicationServerKey]).toEqual([true, 251, 255]);
    steps.push('subscribe');
    return (current = subscriptionAt('new'));
  },
};

beforeEach(() => {
  [steps, current, server] = [[], null, { pubkey: '-_8', GET: 200, POST: 201, DELETE: 204 }];
  window.PushManager = class {};
  window.Notification = { permission: 'granted', requestPermission: async () => Notification.permission };
  navigator.serviceWorker = {
    register: async () => undefined,
    getRegistration: async () => ({ pushManager }),
    ready: Promise.resolve({ pushManager }),
  };
  window.fetch = async (url, { method, body }) => {
    if (url.endsWith('/pubkey')) return Response.json({ pubkey: server.pubkey });
    steps.push(`${method} ${body ? JSON.parse(body).endpoint : url.split('/').at(-1)}`);
    return new Response(null, { status: server[method] });
  };
});

test('with permission and a key, the browser subscribes and tells the server, once', async () => {
  await Promise.all([enablePush(), enablePush()]);
  expect(steps).toEqual(['subscribe', 'POST new', 'GET new']);
});

test.each(['denied', 'default'])('with the permission %s, nothing is subscribed', async (permission) => {
  Notification.permission = permission;
  await expect(enablePush()).rejects.toThrow("We weren't granted notification permission.");
  expect(steps).toEqual([]);
});

test('with no key, nothing is subscribed', async () => {
  server.pubkey = null;
  await expect(enablePush()).rejects.toThrow('Got no pubkey');
  expect(steps).toEqual([]);
});

test('if the server refuses, the subscription is removed and the error is rethrown', async () => {
  server.POST = 422;
  await expect(enablePush()).rejects.toMatchObject({ status: 422 });
  expect(steps).toEqual(['subscribe', 'POST new', 'unsubscribe new']);
});

test.each([
  ['that the server does not know', 404, undefined],
  ['made for a former key', 200, [1, 2]],
])('a subscription %s is replaced', async (_, status, key) => {
  [current, server.GET] = [subscriptionAt('old', key), status];
  expect(await checkPush()).toBe(true);
  expect(steps).toEqual(['GET old', 'unsubscribe old', 'subscribe', 'POST new']);
});

test("another user's subscription is ended, and a new one is made only on request", async () => {
  [current, server.GET] = [subscriptionAt('old'), 403];
  expect([await checkPush(), current]).toEqual([false, null]);
  current = subscriptionAt('old');
  await enablePush();
  expect(current.endpoint).toBe('new');
});

test('a failed lookup leaves the subscription alone', async () => {
  [current, server.GET] = [subscriptionAt('old'), 500];
  await expect(checkPush()).rejects.toMatchObject({ status: 500 });
  expect(steps).toEqual(['GET old']);
});

test('a 404 on delete is ignored, and other failures are not', async () => {
  [current, server.DELETE] = [subscriptionAt('a/b'), 404];
  await disablePush();
  expect(steps).toEqual(['unsubscribe a/b', 'DELETE a%2Fb']);
  [current, server.DELETE] = [subscriptionAt('old'), 500];
  await expect(disablePush()).rejects.toMatchObject({ status: 500 });
});

test('removing a device unsubscribes this browser only if it is that device', async () => {
  current = subscriptionAt('here');
  await removeDevice('there');
  await removeDevice('here');
  expect(steps).toEqual(['DELETE there', 'unsubscribe here', 'DELETE here']);
});
