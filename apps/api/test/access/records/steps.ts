import { createECDH, randomBytes } from 'node:crypto';
import { items, ok } from '../../support/http';

export const idOf = async (request) => (await ok(request)).id;

export const firstIdOf = async (request) => (await items(request))[0].id;

export const upload = (user, path, file, field = 'file') => user.post(path).attach(field, file, 'файл');

/** The finished job that a request starts. */
export async function jobOf(stage, request) {
  const job = await stage.runJob((await ok(request)).job_id);
  if (job.status !== 'done') throw new Error(`${job.kind}: ${job.message} ${stage.faults.join()}`);
  return job;
}

export const cookieOf = (browser) =>
  browser.jar.getCookies({ domain: '127.0.0.1', path: '/', script: false }).toValueString();

/** What a browser sends to subscribe, with an endpoint on the stage's own stand-in. */
export const newDevice = (stage) => ({
  endpoint: `http://127.0.0.1:${stage.pushService.address().port}/${randomBytes(6).toString('hex')}`,
  keys: { p256dh: createECDH('prime256v1').generateKeys('base64url'), auth: randomBytes(16).toString('base64url') },
});
