import { useSignOutMutation } from '@dopusk/api-client/session';
import { signInPath } from '@dopusk/roles';
import { toast } from '@dopusk/ui';
import { useCallback } from 'react';
import { loadPage } from './page-loads';

export { loadPage, reloadPage } from './page-loads';

/** For a session that has ended: after signing in, the user comes back to this page. */
export const goToSignIn = () => loadPage(signInPath(window.location.pathname + window.location.search));

export function useSignOut(): () => Promise<void> {
  const [signOut] = useSignOutMutation();
  return useCallback(async () => {
    const { error } = await signOut();
    if (error) toast.warning('Выйти не удалось. Проверьте связь и повторите.');
    else loadPage(signInPath());
  }, [signOut]);
}
