const SUBSCRIPTIONS = '/web_push/subscriptions';

export const NO_PUBKEY = 'Got no pubkey';
export const NO_PERMISSION = "We weren't granted notification permission.";

export const isPushSupported = () =>
  'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;

/** These calls go past the store, whose handler would show a toast for the 403 and 404 that are ordinary here. */
async function call(method: string, path: string, expected: number[] = [], body?: object): Promise<Response> {
  const content = body && { headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(`/api/v1${path}`, { method, ...content });
  if (response.ok || expected.includes(response.status)) return response;
  const refusal: unknown = await response.json().catch(() => undefined);
  const { status, statusText } = response;
  throw Object.assign(new Error(`The server answered ${status}`), { status, statusText, body: refusal });
}

const pathOf = (endpoint: string) => `${SUBSCRIPTIONS}/${encodeURIComponent(endpoint)}`;

async function serverKey(): Promise<Uint8Array<ArrayBuffer>> {
  const { pubkey } = (await (await call('GET', '/web_push/pubkey')).json()) as { pubkey?: string | null };
  if (!pubkey) throw new Error(NO_PUBKEY);
  return Uint8Array.from(atob(pubkey.replace(/-/g, '+').replace(/_/g, '/')), (letter) => letter.charCodeAt(0));
}

async function browserSubscription(): Promise<PushSubscription | null> {
  const registration = await navigator.serviceWorker.getRegistration();
  return (await registration?.pushManager.getSubscription()) ?? null;
}

/** `dangling`: the server does not know it, or has changed its key since. */
async function standingOf({ endpoint, options }: PushSubscription, key: Uint8Array) {
  const { status } = await call('GET', pathOf(endpoint), [403, 404]);
  if (status === 403) return 'foreign';
  const hasKey = !options.applicationServerKey || String(new Uint8Array(options.applicationServerKey)) === String(key);
  return status === 404 || !hasKey ? 'dangling' : 'own';
}

async function subscribe(applicationServerKey: Uint8Array<ArrayBuffer>): Promise<void> {
  await navigator.serviceWorker.register('/sw.js');
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  try {
    await call('POST', SUBSCRIPTIONS, [], subscription.toJSON());
  } catch (error) {
    await subscription.unsubscribe().catch(() => false);
    throw error;
  }
}

/** The check at start-up and a click may overlap, as may two controls, so they take turns. */
let lastTurn: Promise<unknown> = Promise.resolve();

function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const turn = lastTurn.then(work);
  lastTurn = turn.catch(() => undefined);
  return turn;
}

async function reconcile(): Promise<boolean> {
  const subscription = Notification.permission === 'granted' ? await browserSubscription() : null;
  if (!subscription) return false;
  const key = await serverKey();
  const standing = await standingOf(subscription, key);
  if (standing === 'own') return true;
  await subscription.unsubscribe();
  // Another user asked for that one; this user has not.
  if (standing === 'foreign') return false;
  await subscribe(key);
  return true;
}

/** Whether this browser gets the user's pushes. On the way it replaces a dangling subscription and ends another's. */
export const checkPush = () => inTurn(reconcile);

export async function enablePush(): Promise<void> {
  // Asked before anything else: Safari asks only in direct answer to a click.
  if ((await Notification.requestPermission()) !== 'granted') throw new Error(NO_PERMISSION);
  await inTurn(async () => (await reconcile()) || subscribe(await serverKey()));
}

/** The browser goes first, which stops pushes even if the server cannot be told. */
export const disablePush = () =>
  inTurn(async () => {
    const subscription = await browserSubscription();
    if (!subscription) return;
    await subscription.unsubscribe();
    await call('DELETE', pathOf(subscription.endpoint), [403, 404]);
  });

export async function removeDevice(endpoint: string): Promise<void> {
  const here = isPushSupported() ? await browserSubscription() : null;
  // Left in this browser, the subscription would count as dangling and come back.
  await (here?.endpoint === endpoint ? disablePush() : call('DELETE', pathOf(endpoint), [404]));
}
