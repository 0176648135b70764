import type { TDocumentDefinitions } from 'pdfmake/interfaces';
import { drawPapers, type PdfFile } from './draw-pdf';

export { joinPdfs } from './pdf-joiner';

export const draw = (file: PdfFile, layouts: TDocumentDefinitions[]) =>
  drawPapers(file, [layouts.map((layout) => () => layout)]);
