import { openPush, renewPush, showPush } from './push';

const { origin } = location;
const tab = { url: `${origin}/courses`, focus: jest.fn(async () => undefined) };

beforeEach(() => {
  self.clients = { matchAll: async () => [tab], openWindow: jest.fn() };
  self.registration = { showNotification: jest.fn(), pushManager: { subscribe: async () => ({ endpoint: 'new' }) } };
  self.fetch = jest.fn();
});

const click = (link) => openPush({ close: () => undefined, data: { link } });

test('a push that cannot be read is still shown', async () => {
  await showPush({ json: () => JSON.parse('not JSON') });
  await showPush(null);
  expect(self.registration.showNotification.mock.calls.map(([title]) => title)).toEqual(
    Array(2).fill('Новое уведомление'),
  );
});

test('a click goes to the tab that shows the link, or opens one, and never leaves the site', async () => {
  for (const link of ['/courses', '/bid/1', '//elsewhere.test/']) await click(link);
  expect(tab.focus).toHaveBeenCalledTimes(1);
  expect(self.clients.openWindow.mock.calls).toEqual([[`${origin}/bid/1`], [origin]]);
});

test('a subscription that the browser has dropped is made again and sent to the server', async () => {
  await renewPush({ oldSubscription: { options: {} } });
  expect(self.fetch.mock.calls).toMatchObject([['/api/v1/web_push/subscriptions', { body: '{"endpoint":"new"}' }]]);
});
