import { MUTED, SLIP_LINES } from '#platform';
import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces';

export interface Slip {
  name: string;
  /** Tells namesakes apart. */
  post: string;
  login: string;
  password: string | null;
  courses: string[];
}

const SLIP_WIDTH = 250;
const SLIP_HEIGHT = 128;
const QR_SIZE = 66;
const MOST_COURSES = 3;

const cut = (text: string, length: number) => (text.length > length ? `${text.slice(0, length - 1).trimEnd()}…` : text);

const secret = (label: string, value: Content): Content => ({
  margin: [0, 3, 0, 0],
  text: [{ text: `${label}: `, color: MUTED }, value],
});

const typed = (text: string) => ({ text, bold: true, fontSize: 12, characterSpacing: 0.5 });

function slipOf({ name, post, login, password, courses }: Slip, address: string): Content {
  const shown = courses.length > MOST_COURSES ? courses.slice(0, MOST_COURSES - 1) : courses;
  const rest = courses.length - shown.length;
  return [
    { text: cut(name, 80), bold: true, fontSize: 11 },
    { text: cut(post, 58), color: MUTED, fontSize: 8 },
    {
      margin: [0, 4, 0, 5],
      columnGap: 8,
      columns: [
        {
          width: SLIP_WIDTH - QR_SIZE - 8,
          stack: [
            { text: 'Наведите камеру на код или откройте', color: MUTED, fontSize: 8 },
            { text: address, fontSize: 9 },
            secret('Логин', typed(login)),
            secret('Пароль', password ? typed(password) : 'тот, с которым вы входите'),
          ],
        },
        { image: 'qr', width: QR_SIZE },
      ],
    },
    ...shown.map((course) => ({ text: cut(course, 56), fontSize: 7.5 })),
    rest > 0 ? { text: `Другие курсы (${rest}) — в личном кабинете`, fontSize: 7.5 } : [],
  ];
}

/** Two slips to a row, between dashed lines to cut along. `qr` is a data URL, embedded once for all of them. */
export function slipSheet(title: string, slips: Slip[], address: string, qr: string): TDocumentDefinitions {
  const cells = slips.map((slip) => slipOf(slip, address));
  const rows = Array.from({ length: Math.ceil(cells.length / 2) }, (_, row) => [
    cells[2 * row] ?? '',
    cells[2 * row + 1] ?? '',
  ]);
  return {
    pageMargins: [27, 40, 27, 36],
    images: { qr },
    header: { text: `${cut(title, 80)}. Разрежьте по линиям и раздайте лично.`, fontSize: 8, margin: [27, 22, 27, 0] },
    footer: 'Логины',
    content: {
      layout: SLIP_LINES,
      table: { widths: [SLIP_WIDTH, SLIP_WIDTH], heights: SLIP_HEIGHT, dontBreakRows: true, body: rows },
    },
  };
}
