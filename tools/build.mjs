import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuilt, markInstalled, ROOT } from './workspace.mjs';

// npm hands --global on to the install in its temporary clone, which then gets none of the build tools.
if (process.env.npm_config_global === 'true' && !existsSync(join(ROOT, 'node_modules/nx'))) {
  console.error('npm не собирает пакет из git с ключом --global. Установите его без этого ключа или в два шага:');
  console.error('  npm pack <адрес git> && npm install --global ./dopusk-*.tgz');
  process.exit(1);
}

// npm runs `prepare` right after an install, so `npm start` need not install again.
if (process.env.npm_lifecycle_event === 'prepare' && ['ci', 'install'].includes(process.env.npm_command))
  await markInstalled();
await ensureBuilt();
