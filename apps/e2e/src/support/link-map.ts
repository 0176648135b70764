import { admits, matchRoute, ROUTES } from '@dopusk/roles';
import { button, expect } from './fixtures';

export const routeOn = (page) => matchRoute(new URL(page.url()).pathname)?.name;

async function linkedRoutes(page) {
  const paths = await page.evaluate(() =>
    [...document.links]
      .filter((each) => each.origin === location.origin && each.checkVisibility() && !each.closest('[inert]'))
      .map((each) => each.pathname),
  );
  return paths.flatMap((path) => matchRoute(path)?.name ?? []);
}

/** Which screens lead to which, from the links that one user was shown. */
export class LinkMap {
  ways = new Map();

  constructor(page, role) {
    Object.assign(this, { page, role, start: routeOn(page) });
  }

  add(from, routes) {
    this.ways.set(from, new Set([...(this.ways.get(from) ?? []), ...routes]));
  }

  /** A screen that redirects leads to the one now shown. */
  async noteLinks(from = routeOn(this.page)) {
    this.add(from, [routeOn(this.page)]);
    this.add(routeOn(this.page), await linkedRoutes(this.page));
  }

  async noteMenus() {
    const profile = this.page.getByRole('button', { name: /^Профиль/ });
    for (const menu of this.role === 'admin' ? [button(this.page, 'Другое'), profile] : [profile]) {
      await menu.press('Enter');
      await expect(this.page.getByRole('menu')).toBeVisible();
      await this.noteLinks();
      await this.page.keyboard.press('Escape');
      await expect(this.page.getByRole('menu')).toHaveCount(0);
    }
  }

  unreached(names) {
    const reached = new Set([this.start]);
    for (const name of reached) this.ways.get(name)?.forEach((next) => reached.add(next));
    return names.filter((name) => !reached.has(name));
  }

  /** Links to another role's screens, which would end the session. */
  foreign() {
    const isForeign = (name) => !admits(ROUTES[name], { roles: [this.role] });
    return [...this.ways].flatMap(([from, routes]) => [...routes].filter(isForeign).map((to) => `${from} → ${to}`));
  }
}
