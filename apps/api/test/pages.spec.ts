import { WEB_APPS } from '@dopusk/roles';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { outcome } from './support/http';
import { openPage } from './support/pages';
import { useWorld } from './support/world';

/** Each app's page is just its name. The folder starts with a dot, as an installation's path may. */
function tinyBuild() {
  const dir = mkdtempSync(join(process.env.TEST_DIR, '.build-'));
  for (const app of WEB_APPS) {
    const folder = join(dir, 'web', app);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'index.html'), app);
    writeFileSync(join(folder, 'main.js'), 'start()');
    writeFileSync(join(folder, 'main.js.br'), brotliCompressSync('start()'));
  }
  return dir;
}

const world = useWorld(() => ({ buildDir: tinyBuild() }));

const open = (who, path) => openPage(who === 'visitor' ? world.visitor() : world[who], world.url + path);

test.each([
  ['admin', '/bid/1', 200, 'staff-console'],
  ['komdir', '/bid/1', 200, 'staff-console'],
  ['mentor', '/bid/1', 200, 'staff-console'],
  ['manager', '/bid/1', 200, 'staff-console'],
  ['client', '/bid/1', 200, 'client-portal'],
  ['client', '/courses', 200, 'client-portal'],
  ['learner', '/courses', 200, 'learner-portal'],
  ['learner', '/settings', 200, 'learner-portal'],
  ['admin', '/ops/mail', 200, 'staff-console'],
  ['visitor', '/', 200, 'public-site'],
  ['visitor', '/auth', 200, 'public-site'],
  ['client', '/verify/abc', 200, 'public-site'],
  ['visitor', '/no-such-page', 404, 'public-site'],
  ['admin', '/bid/first', 404, 'public-site'],
])('%s at %s gets %i and %s, never cached', async (who, path, status, text) => {
  expect(await open(who, path)).toMatchObject({ status, text, headers: { 'cache-control': 'no-store' } });
});

test.each([
  ['visitor', '/bid/1?tab=2', '/auth?next=%2Fbid%2F1%3Ftab%3D2'],
  ['visitor', '/ops/jobs', '/auth?next=%2Fops%2Fjobs'],
  ['visitor', '/ops/mail', '/auth?next=%2Fops%2Fmail'],
  ['client', '/auth?next=%2Fbid%2F1', '/bid/1'],
  ['client', '/auth?next=%2F%2Felsewhere.test', '/start-education'],
  ['learner', '/auth?next=%2Fbid%2F1', '/courses'],
])('%s at %s is sent to %s', async (who, path, location) => {
  expect(await open(who, path)).toMatchObject({ status: 302, headers: { location } });
});

test.each(['komdir', 'mentor', 'manager', 'client', 'learner'])('%s is kept out of /ops', async (who) => {
  for (const path of ['/ops/jobs', '/ops/jobs/api/queues', '/OPS/jobs', '/ops/mail']) {
    expect(await outcome(open(who, path))).toBe('403 forbidden');
  }
});

test('assets are compressed and immutable, and a missing one is not a page', async () => {
  expect((await open('visitor', '/assets/client-portal/main.js').set('Accept-Encoding', 'br')).headers).toMatchObject({
    'content-encoding': 'br',
    'cache-control': expect.stringContaining('immutable'),
  });
  expect(await outcome(open('visitor', '/assets/client-portal/gone.js'))).toBe('404 not_found');
});

test.each(['/api/v1/nothing', '/api/nothing', '/api'])('%s is a 404 in the form of the API', async (path) => {
  expect(await outcome(open('visitor', path))).toBe('404 not_found');
});

test('the API describes itself', async () => {
  expect((await open('visitor', '/api/v1/openapi.json')).body.paths).toHaveProperty(['/api/v1/health']);
  expect((await open('visitor', '/api/docs')).text).toContain('<title>Dopusk API</title>');
  expect((await open('visitor', '/api/docs/swagger-ui.css')).status).toBe(200);
});
