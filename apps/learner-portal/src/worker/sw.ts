import { worker } from './events';
import { assetAt, isAsset, keepShell, pageFor } from './offline';
import { openPush, renewPush, showPush } from './push';

const NEVER_HANDLED = /^\/(api|ops)(\/|$)/;

worker.addEventListener('install', (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener('push', (event) => event.waitUntil(showPush(event.data)));
worker.addEventListener('notificationclick', (event) => event.waitUntil(openPush(event.notification)));
worker.addEventListener('pushsubscriptionchange', (event) => event.waitUntil(renewPush(event)));

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== 'GET' || url.origin !== location.origin || NEVER_HANDLED.test(url.pathname)) return;
  if (request.mode === 'navigate') event.respondWith(pageFor(request));
  else if (isAsset(url)) event.respondWith(assetAt(request.url));
});

/** In turn, so that a new shell clears the old files before the new ones are kept. */
let keeping: Promise<unknown> = Promise.resolve();

worker.addEventListener('message', (event) => {
  const { page, assets = [] } = event.data;
  const keep = async () => {
    if (page) await keepShell(await fetch(page, { headers: { Accept: 'text/html' } }));
    await Promise.all(assets.filter((url) => isAsset(new URL(url))).map(assetAt));
  };
  keeping = keeping.then(keep).catch(() => undefined);
  event.waitUntil(keeping);
});
