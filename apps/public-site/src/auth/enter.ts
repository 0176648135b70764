import type { CurrentUser } from '@dopusk/api-client/session';
import { pathAfterSignIn } from '@dopusk/roles';
import { loadPage } from '@dopusk/shell';

export const enter = (user: CurrentUser, next: string | null = null) => loadPage(pathAfterSignIn(user, next));
