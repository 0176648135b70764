import * as XLSX from '@e965/xlsx';
import PizZip from 'pizzip';
import { finishedJob, ok } from './http';

export { encode } from './encodings.mjs';

/** SheetJS writes every OpenDocument sheet as visible. */
function hideTables(xml, names) {
  const style =
    '<style:style style:name="ta2" style:family="table"><style:table-properties table:display="false"/></style:style>';
  return xml
    .replace('<style:style style:name="ta1"', `${style}$&`)
    .replace(/(<table:table table:name="([^"]*)" table:style-name=)"ta1"/g, (tag, start, name) =>
      names.includes(name.replaceAll('&amp;', '&')) ? `${start}"ta2"` : tag,
    );
}

/** An ODS or flat ODS file with its XML changed. */
export function withContent(file, change) {
  if (!file.subarray(0, 2).equals(Buffer.from('PK'))) return Buffer.from(change(String(file)));
  const zip = new PizZip(file);
  return zip.file('content.xml', change(zip.file('content.xml').asText())).generate({ type: 'nodebuffer' });
}

/** `sheets` is one sheet's rows, or `{name: rows}`. */
export function workbook(sheets, { bookType = 'xlsx', merges = [], hidden = [], date1904 = false } = {}) {
  const book = XLSX.utils.book_new();
  for (const [name, rows] of Object.entries(Array.isArray(sheets) ? { Лист1: sheets } : sheets)) {
    const sheet = XLSX.utils.aoa_to_sheet(rows);
    sheet['!merges'] = merges.map((range) => XLSX.utils.decode_range(range));
    XLSX.utils.book_append_sheet(book, sheet, name);
  }
  book.Workbook = {
    WBProps: { date1904 },
    Sheets: book.SheetNames.map((name) => ({ Hidden: hidden.includes(name) ? 1 : 0 })),
  };
  const file = Buffer.from(XLSX.write(book, { type: 'buffer', bookType, bookSST: true, compression: true }));
  return bookType.endsWith('ods') && hidden.length > 0 ? withContent(file, (xml) => hideTables(xml, hidden)) : file;
}

export const csvText = (rows, delimiter = ';', newline = '\r\n') =>
  rows
    .map((row) =>
      row
        .map((cell) =>
          /["\n]/.test(cell ?? '') || String(cell).includes(delimiter) ? `"${cell.replaceAll('"', '""')}"` : cell,
        )
        .join(delimiter),
    )
    .join(newline);

export const csv = (rows) => Buffer.from(csvText(rows));

export const firstSheet = (bytes) => Object.values(XLSX.read(bytes, { cellNF: true }).Sheets)[0];
export const sheetRows = (bytes) => XLSX.utils.sheet_to_json(firstSheet(bytes), { header: 1, raw: false });

/** Every sheet's rows, by its name. The reader cannot apply `dd.mm.yyyy`, so dates are spelt here. */
export function allSheets(bytes) {
  const sheets = Object.entries(XLSX.read(bytes, { cellNF: true }).Sheets);
  for (const cell of sheets.flatMap(([, sheet]) => Object.values(sheet)))
    if (cell.z === 'dd.mm.yyyy') cell.w = XLSX.SSF.format('dd-mm-yyyy', cell.v).replaceAll('-', '.');
  return Object.fromEntries(
    sheets.map(([name, sheet]) => [name, XLSX.utils.sheet_to_json(sheet, { header: 1, raw: false })]),
  );
}

export function uploadStaff(user, company, file, fields = {}) {
  const form = Object.entries(fields).map(([name, value]) => [name, JSON.stringify(value)]);
  return user
    .post(`/companies/${company.id}/learners/upload`)
    .field(Object.fromEntries(form))
    .attach('learners_file', file, 'Список.xlsx');
}

/** The finished job. */
export const importStaff = async (user, ...upload) =>
  finishedJob(user, (await ok(uploadStaff(user, ...upload))).job_id);
