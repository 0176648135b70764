import { matchRoute, ROLES } from '@dopusk/roles';
import { markupIn, withMarkup } from '../../api/test/support/markup.mjs';
import { DESKTOP, expect, heading, inspect, PHONE, test } from './support/fixtures';
import { openRoute, PUBLIC_ROUTES, routesOf } from './support/sweep';

/** Each screen is inspected once for each look that it has; the other roles only open it. */
const INSPECTED = { admin: [DESKTOP], client: [DESKTOP, PHONE], learner: [PHONE], visitor: [DESKTOP, PHONE] };

async function sweep(page, who, routes, samples) {
  test.setTimeout(60_000 + routes.length * 20_000);
  const refusals = [];
  page.on(
    'response',
    (response) => response.status() >= 400 && refusals.push(`${response.status()} ${response.url()}`),
  );
  for (const [name, route] of routes) {
    await test.step(name, async () => {
      await openRoute(page, route, samples);
      // Some routes lead on to another.
      const shown = matchRoute(new URL(page.url()).pathname);
      await expect(page).toHaveTitle(new RegExp(`^${shown.title} — .+`));
      await expect(heading(page, /^(404|Страница не открылась|Не удалось загрузить)$/)).toHaveCount(0);
      for (const device of INSPECTED[who] ?? []) {
        await page.setViewportSize(device.viewport);
        await inspect(page, `${who}-${name}`);
      }
    });
  }
  expect(refusals).toEqual([]);
}

test("a visitor opens every public screen with the demo's samples", async ({ visitor, demo }) => {
  await sweep(await visitor(), 'visitor', PUBLIC_ROUTES, demo.samples);
});

for (const role of ROLES) {
  test(`${role} opens every screen of the role with the demo's samples`, async ({ signedIn, demo }) => {
    await sweep(await signedIn(role), role, routesOf(role), demo.samples);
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
