/** The little that is used of the worker's own types, which cannot be loaded beside the pages'. */
interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}

interface FetchEvent extends Extendable {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

export interface SubscriptionChange extends Extendable {
  oldSubscription?: PushSubscription | null;
  newSubscription?: PushSubscription | null;
}

interface WorkerEvents {
  push: Extendable & { data: { json(): unknown } | null };
  notificationclick: Extendable & { notification: Notification };
  pushsubscriptionchange: SubscriptionChange;
  install: Extendable;
  activate: Extendable;
  fetch: FetchEvent;
  message: Extendable & { data: { page?: string; assets?: string[] } };
}

// eslint-disable-next-line suppressions/reasons -- a worker's own types cannot be loaded beside the DOM's
export const worker = self as unknown as {
  addEventListener<Name extends keyof WorkerEvents>(name: Name, listener: (event: WorkerEvents[Name]) => void): void;
  skipWaiting(): Promise<void>;
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: object): Promise<{ url: string; focus(): Promise<unknown> }[]>;
    openWindow(url: string): Promise<unknown>;
  };
};
