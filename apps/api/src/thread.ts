import { serveCalls } from './platform/threads/serve-calls';

/** What a thread of a `ThreadPool` runs. Each module is loaded by its first call. */
export const answer = serveCalls({
  docx: () => import('./platform/docx/docx.thread'),
  pdf: () => import('./platform/pdf/pdf.thread'),
  'read-sheets': () => import('./platform/spreadsheets/read-sheets.thread'),
  'write-xlsx': () => import('./platform/spreadsheets/write-xlsx.thread'),
  'rich-text': () => import('./catalog/rich-text/rich-text.thread'),
  'read-statement': () => import('./orders/bank-statements/read-statement.thread'),
  xml: () => import('./documents/mintrud/xml.thread'),
  papers: () => import('./documents/papers/papers.thread'),
});
