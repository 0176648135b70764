import { worker, type SubscriptionChange } from './events';

interface Push {
  title?: string;
  body?: string;
  link?: string;
  tag?: string;
}

function read(data: { json(): unknown } | null): Push {
  try {
    return data?.json() ?? {};
  } catch {
    return {};
  }
}

/** Every push must show something: browsers end the subscription of a site that stays silent. */
export function showPush(data: { json(): unknown } | null): Promise<void> {
  const { title = 'Новое уведомление', body, link, tag } = read(data);
  const icon = '/assets/learner-portal/icon-192.png';
  return worker.registration.showNotification(title, { body, tag, icon, lang: 'ru', data: { link } });
}

/** A tab that shows another page is left alone: it may hold a test in progress or an unsaved form. */
export async function openPush(notification: Notification): Promise<void> {
  notification.close();
  const url = new URL((notification.data as Push | null)?.link ?? '/auth', location.origin);
  const target = url.origin === location.origin ? url.href : location.origin;
  const tabs = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  await (tabs.find((tab) => tab.url === target)?.focus() ?? worker.clients.openWindow(target));
}

/** A browser may replace a subscription by itself. The server drops the old one when its endpoint answers 410. */
export async function renewPush({ oldSubscription, newSubscription }: SubscriptionChange): Promise<void> {
  const subscription =
    newSubscription ?? (oldSubscription && (await worker.registration.pushManager.subscribe(oldSubscription.options)));
  if (!subscription) return;
  // If this fails, the next visit finds the subscription dangling and replaces it.
  await fetch('/api/v1/web_push/subscriptions', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(subscription),
  });
}
