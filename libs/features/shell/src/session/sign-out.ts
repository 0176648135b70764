import { useSignOutMutation, type CurrentUser } from '@dopusk/api-client/session';
import { pathTo, signInPath } from '@dopusk/roles';
import { toast } from '@dopusk/ui';
import { useCallback } from 'react';
import { device, UNSENT } from '../device/device';
import { forgetCopies, readCopy } from '../device/device-copy';
import { endPush } from '../device/service-worker';
import { loadPage } from './page-loads';

export { loadPage, reloadPage } from './page-loads';

/** A shared computer in a classroom goes back to asking for a code. */
const entrance = (returnTo?: string) =>
  readCopy<CurrentUser>('user')?.data.in_class ? pathTo('classSignIn') : signInPath(returnTo);

const SCORM_HOST = 'scorm-host';

/** That host has a storage of its own, which only a visit can empty, so sign-out will pass through it. */
export const noteScormVisit = (url: string) => device.write(SCORM_HOST, new URL(url).origin);

let isLeaving = false;

/** For a session that has ended: after signing in, the user comes back to this page, and unsent answers still go. */
export function goToSignIn(): void {
  if (isLeaving) return;
  isLeaving = true;
  const path = entrance(window.location.pathname + window.location.search);
  forgetCopies();
  loadPage(path);
}

function mayLoseUnsent(): boolean {
  const count = device.keys(UNSENT).length;
  return (
    count === 0 ||
    window.confirm(`Не отправлено ответов теста: ${count}. Если выйти сейчас, они пропадут. Всё равно выйти?`)
  );
}

/** Ends the session and leaves nothing of the user on the device. Resolves to false if they chose to stay. */
export function useSignOut(): () => Promise<boolean> {
  const [signOut] = useSignOutMutation();
  return useCallback(async () => {
    if (!mayLoseUnsent()) return false;
    const { error } = await signOut();
    if (error) {
      toast.warning('Выйти не удалось. Проверьте связь и повторите.');
      return true;
    }
    isLeaving = true;
    const path = entrance();
    const scormHost = device.read<string>(SCORM_HOST);
    await Promise.all([device.forget(), endPush()]);
    loadPage(scormHost ? `${scormHost}/forget#${path}` : path);
    return true;
  }, [signOut]);
}
