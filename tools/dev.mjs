// The demo with reloading: Vite serves the four apps on PORT, and the API restarts behind it on each change.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { ensureBuilt, ensureInstalled, ROOT, stopWithNpm } from './workspace.mjs';

stopWithNpm();
await ensureInstalled();
await ensureBuilt();
const { build, createServer } = await import('vite');
const { default: react } = await import('@vitejs/plugin-react');
const { freePort } = createRequire(import.meta.url)(join(ROOT, 'dist/server/tooling.js'));

const port = Number(process.env.PORT ?? 3000);
const apiPort = await freePort();
const apiUrl = `http://localhost:${apiPort}`;

/** The API still decides which app a page belongs to; Vite then serves that app from source. */
function servePages(vite) {
  vite.middlewares.use((request, response, next) => {
    if (!request.headers.accept?.includes('text/html') || /^\/(api|ops\/jobs)/.test(request.url)) return next();
    const headers = { cookie: request.headers.cookie ?? '', accept: 'text/html' };
    fetch(apiUrl + request.url, { headers, redirect: 'manual' })
      .then(async (answer) => {
        const app = answer.headers.get('X-Dopusk-App');
        const location = answer.headers.get('Location');
        if (!app) return response.writeHead(answer.status, location ? { location } : {}).end(await answer.text());
        const page = `/apps/${app}/index.html`;
        const html = readFileSync(join(ROOT, page), 'utf8')
          .replaceAll('"./', `"/apps/${app}/./`)
          .replaceAll('"../../', '"/');
        response
          .writeHead(answer.status, { 'Content-Type': 'text/html' })
          .end(await vite.transformIndexHtml(page, html));
      })
      .catch(() => response.writeHead(503, { Refresh: '1', 'Content-Type': 'text/plain' }).end('The API is starting…'));
  });
}

const vite = await createServer({
  root: ROOT,
  configFile: false,
  appType: 'custom',
  plugins: [react(), { name: 'pages', configureServer: servePages }],
  optimizeDeps: { entries: ['apps/*/index.html'] },
  server: {
    port,
    strictPort: true,
    proxy: { '/api': { target: apiUrl }, '/ops/jobs': { target: apiUrl } },
    watch: { ignored: ['**/dist/**', '**/.data/**', '**/.nx/**'] },
  },
});
await vite.listen();

let api;
async function stopApi() {
  if (api?.exitCode === null && api.kill()) await once(api, 'exit');
}
async function restartApi() {
  await stopApi();
  const env = { ...process.env, PORT: String(apiPort), PUBLIC_URL: `http://localhost:${port}` };
  api = spawn(process.execPath, ['--enable-source-maps', join(ROOT, 'bin/dopusk.js'), 'demo'], {
    cwd: ROOT,
    env,
    stdio: ['inherit', 'inherit', 'inherit', 'ipc'],
  });
}

let restarts = Promise.resolve();
const watcher = await build({ root: join(ROOT, 'apps/api'), logLevel: 'warn', build: { watch: {} } });
watcher.on('event', ({ code }) => {
  if (code === 'BUNDLE_END') restarts = restarts.then(restartApi);
});
for (const signal of ['SIGINT', 'SIGTERM'])
  process.on(signal, () => restarts.then(stopApi).then(() => process.exit(0)));
