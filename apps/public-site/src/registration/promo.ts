import { MAX_PROMO_LENGTH, PROMO_STORAGE_KEY, PROMO_TAGS } from '@dopusk/roles';
import { inStorage } from '@dopusk/shell';

/** Cleaned and cut to what the API takes, so that a mangled link can never stop a registration. */
function tagsIn(query: string): Record<string, string> | undefined {
  const params = new URLSearchParams(query);
  const tags = PROMO_TAGS.map((tag): [string, string] => {
    const typed = (params.get(tag) ?? '').normalize().slice(0, MAX_PROMO_LENGTH);
    return [tag, typed.replace(/\p{C}/gu, '').trim()];
  }).filter(([, value]) => value);
  return tags.length > 0 ? Object.fromEntries(tags) : undefined;
}

/** The latest tagged link wins. One to a private page arrives inside the sign-in page's `next`. */
export function rememberPromo(query: string): void {
  const tags = tagsIn(query) ?? tagsIn(new URLSearchParams(query).get('next')?.split('?')[1] ?? '');
  if (tags) inStorage((storage) => storage.setItem(PROMO_STORAGE_KEY, String(new URLSearchParams(tags))));
}

export const storedPromo = () => tagsIn(inStorage((storage) => storage.getItem(PROMO_STORAGE_KEY)) ?? '');

export const forgetPromo = () => inStorage((storage) => storage.removeItem(PROMO_STORAGE_KEY));
