import { ensureBuilt, ensureInstalled, stopWithNpm } from './workspace.mjs';

stopWithNpm();
await ensureInstalled();
await ensureBuilt();
// In this same process, so that a signal to it stops everything.
process.argv.splice(2, 0, 'demo');
await import('../bin/dopusk.js');
