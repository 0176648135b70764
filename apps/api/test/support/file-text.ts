import * as XLSX from '@e965/xlsx';
import { Parser } from 'htmlparser2';
import PizZip from 'pizzip';
import { SaxesParser } from 'saxes';
import { readPdf } from './pdf';

/** Throws unless the XML is well-formed. */
function xmlText(xml) {
  const parser = new SaxesParser();
  let text = '';
  parser.on('text', (part) => (text += part));
  parser.on('opentag', ({ attributes }) => (text += Object.values(attributes).filter((value) => value.length > 20)));
  parser.write(xml).close();
  return text;
}

function pageText(html) {
  let text = '';
  new Parser({ ontext: (part) => (text += part) }).end(html);
  return text;
}

function workbookText(bytes) {
  const { Sheets } = XLSX.read(bytes);
  const cells = Object.values(Sheets).flatMap((sheet) => Object.values(sheet).filter((cell) => cell?.t));
  expect(cells.filter((cell) => cell.f)).toEqual([]);
  return cells.map((cell) => cell.v).join('\n');
}

/** What a reader sees in a PDF, DOCX, XLSX, XML or HTML file, or in a zip of them. No cell may be a formula. */
export async function fileText(bytes) {
  const signature = bytes.toString('latin1', 0, 5);
  if (signature === '%PDF-') return (await readPdf(bytes)).text;
  if (signature === '<?xml') return xmlText(bytes.toString());
  if (signature === '<!doc') return pageText(bytes.toString());
  if (!signature.startsWith('PK')) return '';
  const zip = new PizZip(bytes);
  if (zip.file('xl/workbook.xml')) return workbookText(bytes);
  const isDocx = Boolean(zip.file('word/document.xml'));
  const texts = [];
  for (const part of zip.file(isDocx ? /^word\/[^/]+\.xml$/ : /[^/]$/))
    texts.push(isDocx ? xmlText(part.asText()) : await fileText(part.asNodeBuffer()));
  return texts.join('\n');
}
