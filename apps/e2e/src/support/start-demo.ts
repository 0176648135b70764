import { join } from 'node:path';
import { startDemo } from '../../../../tools/demo-process.mjs';

/** Starts the built product on fresh data, as a user would. `E2E_URL` points the journeys at a running demo instead. */
export default async function globalSetup() {
  if (process.env.E2E_URL) return undefined;
  const demo = await startDemo(join(import.meta.dirname, '../../../../bin/dopusk.js'));
  process.env.E2E_URL = demo.url;
  return demo.remove;
}
