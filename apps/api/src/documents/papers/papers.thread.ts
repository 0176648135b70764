import { drawPapers, type PdfFile } from '#platform/pdf/draw-pdf';
import { joinPdfs } from '#platform/pdf/pdf-joiner';
import type { Pictures, Sheet } from './sheet';
import { sheetLayouts } from './sheet-pdf';

/** Stored files go in as they are, and each run of sheets between them is drawn in one go. */
export async function assemble(file: PdfFile, parts: (Sheet | Uint8Array)[], pictures: Pictures): Promise<Buffer> {
  const runs: (Sheet[] | Uint8Array)[] = [];
  for (const part of parts) {
    const last = runs.at(-1);
    if (part instanceof Uint8Array) runs.push(part);
    else if (Array.isArray(last)) last.push(part);
    else runs.push([part]);
  }
  const draw = (sheets: Sheet[]) =>
    drawPapers(
      file,
      sheets.map((sheet) => sheetLayouts(sheet, pictures)),
    );
  const files: Uint8Array[] = [];
  for (const run of runs) files.push(Array.isArray(run) ? await draw(run) : run);
  return joinPdfs(file.title, files);
}
