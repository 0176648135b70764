import writeXlsxFile, { type Cell } from 'write-excel-file/node';
import { getOrderOfSiblings, insertElementMarkupAccordingToOrderOfSiblings } from 'write-excel-file/utility';
import { columnLetter } from './sheet';

export interface TemplateColumn {
  title: string;
  width: number;
  /** Offered in a drop-down list. Other text is still let in, since the reader understands more than the list holds. */
  choices?: string[];
}

const SHEET_FILE = 'xl/worksheets/sheet{id}.xml';
const LISTS_SHEET = 'Списки';
/** Blank rows that are formatted as text, so that Excel keeps a code's leading zeros. */
const PREPARED_ROWS = 500;
const LAST_ROW = 50_001;

const text = (value?: string): Cell => ({ type: String, value, format: '@' });
const heading = (value: string): Cell => ({ type: String, value, fontWeight: 'bold', backgroundColor: '#E7F0EC' });

/** A list typed into the rule itself may hold only 255 characters, so each rule points at the second sheet. */
function dropDowns(columns: TemplateColumn[], lists: string[][]) {
  const rules = columns.flatMap(({ choices }, index) => {
    if (!choices?.length) return [];
    const [target, source] = [columnLetter(index), columnLetter(lists.indexOf(choices))];
    const range = `'${LISTS_SHEET}'!$${source}$1:$${source}$${choices.length}`;
    return `<dataValidation type="list" allowBlank="1" sqref="${target}2:${target}${LAST_ROW}"><formula1>${range}</formula1></dataValidation>`;
  });
  const markup = `<dataValidations count="${rules.length}">${rules.join('')}</dataValidations>`;
  const order = getOrderOfSiblings(SHEET_FILE, 'worksheet') ?? [];
  const transform = (xml: string, _: unknown, { sheetIndex }: { sheetIndex: number }) =>
    sheetIndex === 0 && rules.length > 0
      ? insertElementMarkupAccordingToOrderOfSiblings(xml, markup, order, 'worksheet')
      : xml;
  return { files: { transform: { [SHEET_FILE]: { transform } } } };
}

export function template(columns: TemplateColumn[], rows: (string | undefined)[][]): Promise<Buffer> {
  const lists = [...new Set(columns.flatMap(({ choices }) => (choices?.length ? [choices] : [])))];
  const form = Array.from({ length: Math.max(rows.length, PREPARED_ROWS) }, (_, row) =>
    columns.map((_, column) => text(rows[row]?.[column])),
  );
  const listRows = Array.from({ length: Math.max(1, ...lists.map(({ length }) => length)) }, (_, row) =>
    lists.map((list) => text(list[row])),
  );
  const sheets = [
    {
      sheet: 'Заявка',
      data: [columns.map(({ title }) => heading(title)), ...form],
      columns: columns.map(({ width }) => ({ width })),
      stickyRowsCount: 1,
    },
    { sheet: LISTS_SHEET, data: listRows, columns: lists.map(() => ({ width: 60 })) },
  ];
  return writeXlsxFile(sheets, { features: [dropDowns(columns, lists)] }).toBuffer();
}
