import { ROLES, ROUTES } from '@dopusk/roles';
import { markupIn, withMarkup } from '../../api/test/support/markup.mjs';
import { DESKTOP, expect, heading, inspect, PHONE, test } from './support/fixtures';
import { LinkMap, routeOn } from './support/link-map';
import { openRoute, PUBLIC_ROUTES, routesOf } from './support/sweep';

/** Those who come with a phone. Staff work at a desk. */
const DEVICES = { client: [DESKTOP, PHONE], learner: [DESKTOP, PHONE], visitor: [DESKTOP, PHONE] };

/** Screens to which no link on the samples' pages leads, and why. */
const UNLINKED = {
  all: [
    // Other addresses of linked screens.
    ...['company', 'bidFromFileWith'],
    // They need a draft, which a button makes, or a test that is still to be taken.
    ...[
      'bidEdit',
      'bidLearners',
      'bidLearnerCreate',
      'bidLearnerEdit',
      'checkout',
      'bidFilling',
      'bidTariff',
      'courseTest',
    ],
    // On a page's second tab.
    'companyBriefingCreate',
  ],
  // The first two have the admin's own screens in their place; the rest are on second tabs.
  admin: [
    'companySession',
    'eduGroup',
    'categoryPoll',
    'categoryQuestionCreate',
    'categoryQuestion',
    'surveySummary',
    'faqCreate',
    'faqEdit',
  ],
  // The route admits a manager, but the capability does not.
  manager: ['companyManager', 'managerCreate'],
  // For a holding's owner, for in-house training, and with the client's own screens in their place.
  client: [
    'companyList',
    'companyEdit',
    'mintrud',
    'mintrudImport',
    'registryTasks',
    'companySessionCreate',
    'companySession',
  ],
  // Links to the first four are sent or known to the operator. The last two open from the home page's form and dialog.
  visitor: ['passwordRecovery', 'activationByPhone', 'unsubscribeByLink', 'version', 'verifyDocument', 'samplePapers'],
};

async function sweep(page, who, routes, samples, map) {
  test.setTimeout(120_000 + routes.length * 20_000);
  const refusals = [];
  page.on(
    'response',
    (response) => response.status() >= 400 && refusals.push(`${response.status()} ${response.url()}`),
  );
  for (const [name, route] of routes) {
    await test.step(name, async () => {
      await openRoute(page, route, samples);
      const shown = routeOn(page);
      await expect(page).toHaveTitle(new RegExp(`^${ROUTES[shown].title} — .+`));
      await expect(heading(page, /^(404|Страница не открылась|Не удалось загрузить)$/)).toHaveCount(0);
      for (const device of DEVICES[who] ?? [DESKTOP]) {
        await page.setViewportSize(device.viewport);
        await inspect(page, `${who}-${name}`);
      }
      await map.noteLinks(name);
    });
  }
  expect(refusals).toEqual([]);
}

async function walk(page, who, routes, samples) {
  const map = new LinkMap(page, who);
  if (who !== 'visitor') await map.noteMenus();
  await sweep(page, who, routes, samples, map);
  if (who !== 'visitor') expect.soft(map.foreign()).toEqual([]);
  const linked = routes
    .map(([name]) => name)
    .filter((name) => ![...UNLINKED.all, ...(UNLINKED[who] ?? [])].includes(name));
  expect(map.unreached(linked)).toEqual([]);
}

test('a visitor opens every public screen', async ({ visitor, demo }) => {
  const page = await visitor();
  await page.goto('/');
  await walk(page, 'visitor', PUBLIC_ROUTES, demo.samples);
});

for (const role of ROLES) {
  test(`${role} opens every screen of the role, and can click through to each`, async ({ signedIn, demo }) => {
    await walk(await signedIn(role), role, routesOf(role), demo.samples);
  });
}

test('markup in every text of every answer stays text on every screen', async ({ visitor, signedIn, demo }) => {
  test.setTimeout(600_000);
  const opened = new Set();
  for (const who of ['visitor', 'learner', 'client', ...ROLES]) {
    const routes = (who === 'visitor' ? PUBLIC_ROUTES : routesOf(who)).filter(([name]) => !opened.has(name));
    if (routes.length === 0) continue;
    const page = await (who === 'visitor' ? visitor() : signedIn(who));
    await page.route('**/api/v1/**', async (call) => {
      const response = await call.fetch();
      const isJson = response.headers()['content-type']?.includes('json');
      await call.fulfill({ response, json: isJson ? withMarkup(await response.json()) : undefined });
    });
    await page.goto(who === 'visitor' ? '/auth' : page.url());
    for (const [name, route] of routes) {
      opened.add(name);
      await openRoute(page, route, demo.samples);
      const { whole, mangled } = markupIn(await page.locator('html').textContent());
      expect.soft({ name, isShown: whole > 0, mangled }).toEqual({ name, isShown: true, mangled: [] });
    }
    await page.unrouteAll({ behavior: 'ignoreErrors' });
  }
});
