import type { Actor } from '#platform';
import { hasRole, matchRoute, STAFF, type RouteName } from '@dopusk/roles';
import type { SiteSettings } from './site-settings.entity';
import type { PageScripts } from './site.schemas';

const METRICA_TAG = 'https://mc.yandex.ru/metrika/tag.js';
const METRICA_ORIGINS = ['https://mc.yandex.ru', 'https://mc.yandex.com'];

/** The addresses of the other public pages hold tokens and codes, which a foreign script would read. */
const OPEN_PAGES: RouteName[] = ['home', 'auth', 'registration', 'learnerInstruction', 'clientInstruction', 'privacy'];

/** A foreign script can do all that the user can, so staff never get one. Nor does a classroom's shared computer. */
export function mayRunScripts(path: string, actor: Actor | undefined): boolean {
  const route = matchRoute(path);
  if (!route || (actor && (hasRole(actor, STAFF) || actor.class_enrollment_id))) return false;
  return route.roles !== 'public' || OPEN_PAGES.includes(route.name);
}

export const scriptsOf = (site: SiteSettings): PageScripts => ({
  urls: [site.chat_script_url, site.sales_script_url].filter((url) => url !== null),
  metrica: site.metrica_counter_id ? { id: site.metrica_counter_id, url: METRICA_TAG } : null,
});

/** Exactly what the settings name, and nothing while every script is off. */
export function originsOf(site: SiteSettings): string[] {
  const { urls, metrica } = scriptsOf(site);
  const own = [...urls.map((url) => new URL(url).origin), ...(metrica ? METRICA_ORIGINS : [])];
  return own.length > 0 ? [...new Set([...own, ...site.script_origins])] : [];
}
