import { useSignOutMutation } from '@dopusk/api-client/session';
import { Alert } from '@mantine/core';
import { useEffect } from 'react';
import { forgetPromo } from '../registration/promo';

/** After a failed link the browser must not go on as whoever used it before. */
export function FailedLinkAlert() {
  const [signOut] = useSignOutMutation();
  useEffect(() => {
    void signOut();
    forgetPromo();
  }, [signOut]);
  return (
    <Alert color="yellow" title="Войти по ссылке не получилось">
      Она устарела или уже использована. Войдите с паролем или запросите новую.
    </Alert>
  );
}
