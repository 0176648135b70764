import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { join } from 'node:path';
import { startDemo } from '../../../../tools/demo-process.mjs';

export { expect };

export const DESKTOP = { viewport: { width: 1366, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

/** Starts the built product on fresh data, as a user would. `E2E_URL` points the journeys at a running demo instead. */
async function runProduct({ browser: _ }, use) {
  const product = process.env.E2E_URL
    ? undefined
    : await startDemo(join(import.meta.dirname, '../../../../bin/dopusk.js'));
  process.env.E2E_URL ??= product.url;
  await use({ url: process.env.E2E_URL });
  await product?.remove();
}

/** The queue's board asks for a web font, and a stand-in chat calls a host that nobody named. Both must be blocked. */
const BLOCKED_ON_PURPOSE = /^https:\/\/(fonts\.googleapis\.com|unnamed\.example\.test)\//;

async function noteViolations(context, faults) {
  await context.exposeFunction('noteViolation', (directive, blocked, page) => {
    if (!BLOCKED_ON_PURPOSE.test(blocked)) faults.push(`${directive} blocked ${blocked} at ${page}`);
  });
  await context.addInitScript(() =>
    addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI, documentURI }) =>
      window.noteViolation(effectiveDirective, blockedURI, documentURI),
    ),
  );
}

const STAGED = 'x-staged-failure';

/** An answer for `route.fulfill`. Unlike a real 5xx, it does not fail the test. */
export const stagedFailure = (status, message) => ({
  status,
  headers: { [STAGED]: 'yes' },
  json: { message, messages: {} },
});

export const test = base.extend({
  product: [runProduct, { scope: 'worker', auto: true, timeout: 240_000 }],

  /** What `/api/v1/demo` answers. */
  demo: async ({ request }, use) => use(await (await request.get(`${process.env.E2E_URL}/api/v1/demo`)).json()),

  /** Opens a page in a browser of its own. A script error, a CSP violation or a 5xx on any such page fails the test. */
  visitor: async ({ browser, product }, use) => {
    const contexts = [];
    const faults = [];
    await use(async (device = DESKTOP) => {
      const context = await browser.newContext({
        ...device,
        baseURL: product.url,
        locale: 'ru-RU',
        timezoneId: 'Europe/Moscow',
        reducedMotion: 'reduce',
      });
      contexts.push(context);
      if (product.now) await context.clock.setSystemTime(product.now());
      await noteViolations(context, faults);
      const page = await context.newPage();
      page.on('pageerror', (error) => faults.push(error.message));
      page.on('response', (response) => {
        if (response.status() >= 500 && !response.headers()[STAGED])
          faults.push(`${response.status()} ${response.url()}`);
      });
      return page;
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },

  /** The same, signed in as one of the demo's accounts, on their start page. */
  signedIn: async ({ visitor, demo }, use) =>
    use(async (name, device) => {
      const { login, password } = demo.accounts.find((account) => account.name === name);
      const page = await visitor(device);
      await page.goto('/auth');
      await signIn(page, login, password);
      return page;
    }),
});

export const field = (page, label) =>
  page
    .getByLabel(new RegExp(`^${label}( \\*)?$`))
    .and(page.locator('input, select, textarea'))
    .filter({ visible: true });
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const link = (page, name) => page.getByRole('link', { name, exact: typeof name === 'string' });
export const heading = (page, name) => page.getByRole('heading', { name });
export const row = (page, text) => page.getByRole('row').filter({ hasText: text });

export async function fill(page, values) {
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
}

export async function signIn(page, login, password) {
  await page.locator('input[name=login]').fill(login);
  await page.locator('input[name=password]').fill(password);
  await button(page, 'Войти').click();
  await expect(page.getByRole('button', { name: /^Профиль/ })).toBeVisible();
}

/** Signs in without opening a page, so that no answer is kept from before a staged failure. */
export async function enter(page, demo, role) {
  const { login, password } = demo.accounts.find(({ name }) => name === role);
  await page.request.post('/api/v1/authsessions', { data: { login, password }, failOnStatusCode: true });
}

export async function download(page, trigger) {
  const [file] = await Promise.all([page.waitForEvent('download'), trigger.click()]);
  return { name: file.suggestedFilename(), path: await file.path() };
}

/** Waits for a screen to load, checks that it fits its window and is accessible, and saves a picture if `SCREENSHOTS` names a folder. */
export async function inspect(page, name) {
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.getByRole('status', { name: 'Загрузка' })).toHaveCount(0);
  const { width } = page.viewportSize();
  if (process.env.SCREENSHOTS) {
    await page.screenshot({
      path: join(process.env.SCREENSHOTS, `${name}-${width}.png`),
      fullPage: true,
      animations: 'disabled',
    });
  }
  // Polled: just after a resize the layout is still moving.
  await expect
    .configure({ soft: true })
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth), `${name} is wider than the window`)
    .toBeLessThanOrEqual(width);
  // axe is sent to a page once. Toasts fade, and their contrast is wrong while they do.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  const { violations } = await new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ resultTypes: ['violations'], iframes: false })
    .exclude('.mantine-Notifications-root')
    .analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect
    .soft(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      `accessibility of ${name}`,
    )
    .toEqual([]);
}
