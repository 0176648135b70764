import { useSignOutMutation } from '@dopusk/api-client/session';
import { PROMO_STORAGE_KEY } from '@dopusk/roles';
import { Alert } from '@mantine/core';
import { useEffect } from 'react';

/** After a failed link the browser must not go on as whoever used it before. */
export function FailedLinkAlert() {
  const [signOut] = useSignOutMutation();
  useEffect(() => {
    void signOut();
    try {
      localStorage.removeItem(PROMO_STORAGE_KEY);
    } catch {
      // A browser that forbids storage has nothing in it.
    }
  }, [signOut]);
  return (
    <Alert color="yellow" title="Войти по ссылке не получилось">
      Она устарела или уже использована. Войдите с паролем или запросите новую.
    </Alert>
  );
}
