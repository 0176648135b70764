import { runTool } from './tools';

/** The `text` of a PDF and of each of its `pages`, with single plain spaces. `qr: true` also decodes the first QR code. */
export async function readPdf(file, { qr = false } = {}) {
  const read = await runTool('read-pdf.mjs', file, qr ? ['--qr'] : []);
  const pages = read.pages.map((page) => page.replace(/\s+/g, ' '));
  return { ...read, pages, text: pages.join(' ') };
}
