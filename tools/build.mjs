import { ensureBuilt, markInstalled } from './workspace.mjs';

// npm runs `prepare` right after an install, so `npm start` need not install again.
if (process.env.npm_lifecycle_event === 'prepare' && ['ci', 'install'].includes(process.env.npm_command))
  await markInstalled();
await ensureBuilt();
