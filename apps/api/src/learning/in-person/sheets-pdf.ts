import { factList, GRID, headingCells, MUTED, signatureLine } from '#platform';
import { formatDate, formatPeriod, NOUNS, plural, type IsoDate } from '@dopusk/ru';
import type { Content, TableCell, TDocumentDefinitions } from 'pdfmake/interfaces';

export interface SheetFacts {
  trainer: string;
  course: { name: string; hours: number; is_sample: boolean };
  /** «Группа по заявке № 5» or «Поток № 3». */
  subject: string;
  start_date: IsoDate;
  end_date: IsoDate;
  days: IsoDate[];
  people: { name: string; position: string | null; employer: string; practice_passed_on: IsoDate | null }[];
}

const PAGE_WIDTH = 762;
/** The padding and line that a table adds to each column. */
const COLUMN_EXTRA = 8.5;
/** A box for a signature must be wide enough to sign in. */
const DAYS_ON_SHEET = 8;

type Column = [title: string, width: number];

function table(
  { people }: SheetFacts,
  columns: Column[],
  cellsOf: (person: SheetFacts['people'][number]) => TableCell[],
): Content {
  const taken = columns.reduce((sum, [, width]) => sum + width + COLUMN_EXTRA, 24 + 2 * COLUMN_EXTRA);
  const rows = people.map((person, index): TableCell[] => [
    { text: index + 1, alignment: 'center' },
    {
      stack: [
        person.name,
        { text: [person.position, person.employer].filter(Boolean).join(', '), fontSize: 8, color: MUTED },
      ],
    },
    ...cellsOf(person),
  ]);
  return {
    layout: GRID,
    margin: [0, 8, 0, 0],
    table: {
      headerRows: 1,
      dontBreakRows: true,
      widths: [24, PAGE_WIDTH - taken, ...columns.map(([, width]) => width)],
      body: [headingCells(['№', 'Слушатель', ...columns.map(([title]) => title)]), ...rows],
    },
  };
}

function sheet(title: string, facts: SheetFacts, body: Content, isFirst = true): Content {
  const { trainer, course, subject, start_date, end_date } = facts;
  return {
    pageBreak: isFirst ? undefined : 'before',
    stack: [
      { text: trainer, color: MUTED, fontSize: 9 },
      { text: course.is_sample ? `${title} (образец)` : title, bold: true, fontSize: 14, margin: [0, 2, 0, 4] },
      factList(
        [
          ['Программа', `${course.name}, ${plural(course.hours, NOUNS.hour)}`],
          ['Обучение', `${formatPeriod(start_date, end_date)}. ${subject}`],
        ],
        [60, 690],
      ),
      body,
      { stack: [signatureLine('Занятия провёл (ФИО, подпись)', null, 340)], unbreakable: true },
    ],
  };
}

const landscape = (title: string, content: Content): TDocumentDefinitions => ({
  pageOrientation: 'landscape',
  pageMargins: [40, 36, 40, 44],
  footer: title,
  content,
});

export const ATTENDANCE_TITLE = 'Лист посещаемости';
export const PRACTICE_TITLE = 'Лист практических занятий';

export function attendancePdf(facts: SheetFacts): TDocumentDefinitions {
  const sheets = Array.from({ length: Math.ceil(facts.days.length / DAYS_ON_SHEET) }, (_, index) => {
    const days = facts.days.slice(index * DAYS_ON_SHEET, (index + 1) * DAYS_ON_SHEET);
    const columns = days.map((day): Column => [formatDate(day), days.length > 4 ? 56 : 90]);
    return sheet(
      ATTENDANCE_TITLE,
      facts,
      table(facts, columns, () => days.map(() => '')),
      index === 0,
    );
  });
  return landscape(ATTENDANCE_TITLE, sheets);
}

const PRACTICE_COLUMNS: Column[] = [
  ['Дата', 58],
  ['Отработанные навыки', 190],
  ['Зачёт / незачёт', 56],
  ['Подпись слушателя', 70],
  ['Подпись инструктора', 70],
];

export function practicePdf(facts: SheetFacts): TDocumentDefinitions {
  const body = table(facts, PRACTICE_COLUMNS, ({ practice_passed_on: date }) =>
    date ? [formatDate(date), '', 'зачёт', '', ''] : ['', '', '', '', ''],
  );
  return landscape(PRACTICE_TITLE, sheet(PRACTICE_TITLE, facts, body));
}
