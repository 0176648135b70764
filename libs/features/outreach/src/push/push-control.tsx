import { lazy, Suspense } from 'react';

const PushSwitch = lazy(() => import('./push-switch'));

export const PushControl = () => (
  <Suspense>
    <PushSwitch />
  </Suspense>
);

/** Run at an app's start: it mends the subscription of a browser that has one, and costs the others nothing. */
export async function resumePush(): Promise<void> {
  if (!('Notification' in window) || Notification.permission !== 'granted') return;
  await import('./push-subscription').then(({ checkPush }) => checkPush()).catch(() => false);
}
