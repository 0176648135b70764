/**
 * Lets the app open with no network. The worker sees nothing of the visit that installs it,
 * so that page tells it what it has loaded; the browser's own cache then supplies those files.
 */
export async function startServiceWorker(): Promise<void> {
  if (!('serviceWorker' in navigator)) return;
  const wasControlled = navigator.serviceWorker.controller !== null;
  // Refused in a private window, and absent under the development server. The app then works online only.
  if (!(await navigator.serviceWorker.register('/sw.js').catch(() => undefined)) || wasControlled) return;
  const { active } = await navigator.serviceWorker.ready;
  active?.postMessage({ page: window.location.href });
  new PerformanceObserver((loaded) =>
    active?.postMessage({ assets: loaded.getEntries().map(({ name }) => name) }),
  ).observe({ type: 'resource', buffered: true });
}

/** The next person at this device must not see the user's pushes. The server learns of it at its next push. */
export async function endPush(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    await (await registration?.pushManager.getSubscription())?.unsubscribe();
  } catch {
    // This browser has no push.
  }
}
