import { findChromium } from './chromium.mjs';
import { ensureBuilt, ensureInstalled, run } from './workspace.mjs';

await ensureInstalled();
await ensureBuilt();
run('jest', []);
// It reads CPU time from /proc.
if (process.platform === 'linux') run('node', ['tools/bench/run.mjs', '--size', 'tiny']);
run('node', ['tools/faults/run.mjs']);

if (findChromium()) {
  run('playwright', ['test', '--config', 'apps/e2e']);
} else {
  console.log('\nSkipped the browser journeys: no Chromium or Chrome was found.');
  console.log('Install one (on Debian: apt-get install chromium), or put its path in CHROMIUM_PATH.');
  if (process.env.CI) process.exit(1);
}
