import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { freePort } from '../../src/cli/postgres/private-postgres';

/** On CI a missing Redis is a failure, not a reason to skip. */
export const canTestRedis = Boolean(process.env.CI) || !spawnSync('redis-server', ['--version']).error;

export async function startRedis() {
  const port = await freePort();
  const server = spawn('redis-server', ['--bind', '127.0.0.1', '--port', String(port), '--save', ''], {
    cwd: process.env.TEST_DIR,
  });
  await new Promise((resolve, reject) => {
    server.stdout.on('data', (text) => String(text).includes('Ready to accept') && resolve());
    server.on('error', reject).on('exit', (code) => reject(new Error(`redis-server ended with code ${code}`)));
  });
  return { url: `redis://127.0.0.1:${port}`, stop: () => server.kill() && once(server, 'exit') };
}
