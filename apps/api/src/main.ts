import { SetupError } from '#platform';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCommand } from './cli/commands';

const dir = join(__dirname, '..');
const { version } = JSON.parse(readFileSync(join(dir, '../package.json'), 'utf8')) as { version: string };

runCommand(process.argv.slice(2), { dir, version }).catch((error: unknown) => {
  console.error(error instanceof SetupError ? error.message : error);
  process.exit(1);
});
