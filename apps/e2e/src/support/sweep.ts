import { admits, ROUTES } from '@dopusk/roles';
import { expect } from './fixtures';

export const routesOf = (role) =>
  Object.entries(ROUTES).filter(([, route]) => route.roles !== 'public' && admits(route, { roles: [role] }));

/** With no link's token, the print pages send a visitor to sign in. */
export const PUBLIC_ROUTES = Object.entries(ROUTES).filter(
  ([name, route]) => route.roles === 'public' && !['printOne', 'printMany'].includes(name),
);

/** Moves within the running app, as a link does, which takes a fraction of a page load. */
export async function openRoute(page, route, samples) {
  const path = route.path.replace(/:(\w+)/g, (_, name) => samples[name]);
  const hasMoved = await page.evaluate((to) => {
    if (!document.querySelector('main') || location.pathname === to) return false;
    for (const title of document.querySelectorAll('h1')) title.toggleAttribute('data-left', title.checkVisibility());
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
    return true;
  }, path);
  if (!hasMoved) await page.goto(path);
  await expect(page.locator('main h1:not([data-left])').filter({ visible: true })).toBeVisible();
  await expect(page.getByRole('status', { name: 'Загрузка' })).toHaveCount(0);
}
