import type { CurrentUser } from '@dopusk/api-client/session';

const PLACEHOLDER = 'имя';

type Named = Pick<
  CurrentUser,
  'name' | 'user_name' | 'phone' | 'user_phone' | 'email' | 'user_email' | 'convenient_login'
>;

export function displayName(user: Named): string {
  const candidates = [user.name, user.user_name, user.phone, user.user_phone, user.email, user.user_email];
  return candidates.find((text) => text?.trim() && text.trim().toLowerCase() !== PLACEHOLDER) ?? user.convenient_login;
}
