import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';

export const ROOT = join(__dirname, '../../../..');

/** Runs a script of `tools` on the input and parses the JSON that it prints. Their libraries cannot load inside Jest. */
export async function runTool(script, input, args = []) {
  const running = promisify(execFile)(process.execPath, [join(ROOT, 'tools', script), ...args]);
  running.child.stdin.end(input);
  return JSON.parse((await running).stdout);
}
