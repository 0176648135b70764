import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../clock/clock';

const PAUSES_MS = [200, 800];

/** Until the answer begins. A download may then take as long as its reader needs. */
const WAIT_MS = { reading: 15 * SECOND, writing: 120 * SECOND };

async function fetchInTime(...[url, init]: Parameters<typeof fetch>): Promise<Response> {
  const timeout = new AbortController();
  const timer = setTimeout(
    () => timeout.abort(new Error('no answer in time')),
    init?.body ? WAIT_MS.writing : WAIT_MS.reading,
  );
  // A redirect is not followed: files go only to the address that the operator gave.
  return fetch(url, { ...init, redirect: 'manual', signal: timeout.signal }).finally(() => clearTimeout(timer));
}

/** Stores drop a connection or answer 503 now and then, and expect the request again. The body must be a buffer. */
export const patientFetch: typeof fetch = async (url, init) => {
  for (const pause of PAUSES_MS) {
    const answer = await fetchInTime(url, init).catch(() => null);
    if (answer && answer.status < 500 && answer.status !== 429) return answer;
    await answer?.body?.cancel().catch(() => undefined);
    await sleep(pause);
  }
  return fetchInTime(url, init);
};
