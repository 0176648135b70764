import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(import.meta.dirname, '../../../..');
const MINTRUD_SCHEMA = join(ROOT, '../shared/domain/educated_person_import_v1.0.9.xsd');

const runTool = (script, args, { path }) =>
  JSON.parse(
    execFileSync(process.execPath, [join(ROOT, 'tools', script), ...args], { input: readFileSync(path) }).toString(),
  );

/** The text and the first QR code of a downloaded PDF. */
export function readPdf(file) {
  const { pages, qr } = runTool('read-pdf.mjs', ['--qr'], file);
  return { text: pages.join(' ').replace(/\s+/g, ' '), qr };
}

export const hasMintrudSchema = existsSync(MINTRUD_SCHEMA);

export const mintrudSchemaFaults = (file) => runTool('check-xml.mjs', [MINTRUD_SCHEMA], file);
