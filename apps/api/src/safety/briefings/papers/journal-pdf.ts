import { GRID, headingCells, MUTED } from '#platform';
import { BRIEFING_KIND_TITLES, formatDate, type BriefingKind } from '@dopusk/ru';
import type { TDocumentDefinitions } from 'pdfmake/interfaces';
import type { JournalFacts } from '../sessions/session.entity';

export interface JournalLine extends JournalFacts {
  /** Null on a sheet that is printed ahead of the briefing. */
  briefed_on: string | null;
  kind: BriefingKind;
  check: string;
}

export interface JournalPaper {
  title: string;
  employer: string;
  subtitle: string;
  isIntroductory: boolean;
  lines: JournalLine[];
}

type Column = [heading: string, width: number, text: (line: JournalLine) => string | null];

const day = (date: string | null) => date && formatDate(date);
const joined = (separator: string, ...parts: (string | null)[]) => parts.filter(Boolean).join(separator);

const worker = (nameWidth: number, positionWidth: number): Column[] => [
  ['Дата', 44, (line) => day(line.briefed_on)],
  ['Фамилия, имя, отчество работника', nameWidth, (line) => line.full_name],
  ['Профессия (должность)', positionWidth, (line) => line.position],
  ['Дата рождения', 44, (line) => day(line.birth_date)],
];

const instructor = (width: number): Column => [
  'Фамилия, имя, отчество и должность проводившего',
  width,
  (line) => joined(', ', line.instructor_name, line.instructor_position),
];

const CLOSING: Column[] = [
  ['Проверка знаний', 48, (line) => line.check],
  ['Подпись проводившего', 60, () => null],
  ['Подпись работника', 60, () => null],
];

/** П. 86 of Decree 2464. */
const INTRODUCTORY: Column[] = [
  ...worker(115, 90),
  ['Подразделение', 85, (line) => line.department],
  instructor(125),
  ...CLOSING,
];

/** П. 87. */
const WORKPLACE: Column[] = [
  ...worker(76, 86),
  ['Вид инструктажа и причина', 72, (line) => joined(': ', BRIEFING_KIND_TITLES[line.kind], line.reason)],
  instructor(82),
  ['Локальные акты, в объёме которых проведён', 90, (line) => line.local_acts ?? line.programme],
  ...CLOSING,
];

const NOTE =
  'Подписи ставятся от руки. Отметка в системе и результат теста подписью не являются (ч. 3 ст. 22.1 Трудового кодекса РФ).';

export function journalPdf({ title, employer, subtitle, isIntroductory, lines }: JournalPaper): TDocumentDefinitions {
  const columns = isIntroductory ? INTRODUCTORY : WORKPLACE;
  return {
    pageOrientation: 'landscape',
    pageMargins: [30, 45, 30, 40],
    footer: title,
    content: [
      { text: employer, alignment: 'center' },
      { text: title, bold: true, fontSize: 14, alignment: 'center', margin: [0, 6, 0, 2] },
      { text: subtitle, alignment: 'center', margin: [0, 0, 0, 10] },
      {
        layout: GRID,
        fontSize: 8,
        table: {
          headerRows: 1,
          dontBreakRows: true,
          heights: 20,
          widths: [20, ...columns.map(([, width]) => width)],
          body: [
            headingCells(['№', ...columns.map(([heading]) => heading)]),
            ...lines.map((line, index) => [String(index + 1), ...columns.map(([, , text]) => text(line) ?? '')]),
          ],
        },
      },
      { text: NOTE, fontSize: 8, color: MUTED, margin: [0, 8, 0, 0] },
    ],
  };
}
