import { CUT_LINES, MUTED } from '#platform';
import { formatDate, groupsOfThree, type IsoDate } from '@dopusk/ru';
import type { TableCell, TDocumentDefinitions } from 'pdfmake/interfaces';

interface Slip {
  name: string;
  code: string;
  valid_on: IsoDate;
}

/** Slips to cut apart, each whole by itself, so that nobody sees a neighbour's code. */
export function codeSheet(courseName: string, address: string, slips: Slip[]): TDocumentDefinitions {
  const cells = slips.map(({ name, code, valid_on }): TableCell => ({
    margin: [8, 8, 8, 8],
    stack: [
      { text: name, bold: true, fontSize: 11 },
      { text: courseName, fontSize: 8, color: MUTED },
      { text: groupsOfThree(code), bold: true, fontSize: 22, characterSpacing: 1, margin: [0, 4] },
      { text: ['Откройте ', { text: address, bold: true }, ' и введите код.'], fontSize: 9 },
      { text: `Действует один раз, только ${formatDate(valid_on)}.`, fontSize: 9 },
    ],
  }));
  const rows = cells.flatMap((cell, index) => (index % 2 === 0 ? [[cell, cells[index + 1] ?? '']] : []));
  return {
    pageMargins: [40, 40, 40, 40],
    content: [
      { text: 'Коды для занятия в классе', bold: true, fontSize: 14 },
      {
        text: 'Разрежьте лист и отдайте каждый код лично, проверив документ слушателя.',
        color: MUTED,
        margin: [0, 2, 0, 10],
      },
      { layout: CUT_LINES, table: { widths: [248, 248], dontBreakRows: true, body: rows } },
    ],
  };
}
