import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { Client } from '../bench/client.mjs';
import { ROOT } from '../workspace.mjs';

export const { module: samples } = await runnerImport(join(ROOT, 'apps/api/test/support/samples.ts'));

/** Where it is about noon: digests are being sent, and the day does not turn during a run. */
function zoneAtNoon() {
  const hoursWest = new Date().getUTCHours() - 12;
  return `Etc/GMT${hoursWest < 0 ? '' : '+'}${hoursWest}`;
}

/** Makes the first admin as an operator would, and sets the centre up through the API. */
export async function openCentre(cluster) {
  const login = 'chief';
  const password = randomBytes(12).toString('hex');
  await cluster.dopusk(['create-admin', '--login', login, '--name', 'Администратор'], { ADMIN_PASSWORD: password });
  const admin = await new Client(cluster.apis[0].port).signIn(login, password);
  const time_zone = zoneAtNoon();
  await admin.put('/settings', { ...samples.CENTRE, time_zone });
  return {
    admin,
    login,
    password,
    course: await admin.post('/courses', samples.courseInput()),
    commission: await admin.post('/commissions', { ...samples.COMMISSION, order_date: '2024-01-15' }),
    dayAfter: (days) => new Date(Date.now() + days * 86_400_000).toLocaleDateString('sv', { timeZone: time_zone }),
  };
}

/** The same browser, sent by the proxy to a given server. */
export const through = ({ port }, { cookie }) => Object.assign(new Client(port), { cookie });
