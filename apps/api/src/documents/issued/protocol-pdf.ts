import { factList, GRID, headingCells, MUTED, pageFooter, qrCode, signatureLine } from '#platform';
import { formatDate, formatLongDate, fullName } from '@dopusk/ru';
import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces';
import type { DocumentContent } from './document-content';
import { courseLine, letterhead, ROLE_TITLES, sampleMark, type Paper } from './paper-parts';

const HEADINGS = [
  '№',
  'Фамилия, имя, отчество',
  'Профессия (должность)',
  'Место работы',
  'Результат проверки знания',
  'Дата проверки',
  'Номер записи в реестре обученных лиц',
  'Подпись работника',
];

const resultsTable = ({ people, employer }: DocumentContent): Content => ({
  layout: GRID,
  fontSize: 9,
  marginTop: 8,
  table: {
    headerRows: 1,
    dontBreakRows: true,
    widths: [20, '*', '*', '*', 100, 50, 80, 66],
    body: [
      headingCells(HEADINGS),
      ...people.map((person, index) => [
        { text: index + 1, alignment: 'center' as const },
        fullName(person),
        person.position,
        employer.name,
        { text: person.passed ? 'удовлетворительно' : 'неудовлетворительно', bold: !person.passed },
        formatDate(person.checked_on),
        '',
        '',
      ]),
    ],
  },
});

/** The fields are those of п. 92 of Decree 2464. */
export function protocolPdf(paper: Paper): TDocumentDefinitions {
  const { content, number, issued_on, verify_url } = paper;
  const { commission, course, trainer } = content;
  const facts: [string, string][] = [
    ['Приказ о создании комиссии', `от ${formatDate(commission.order_date)} № ${commission.order_number}`],
    ...commission.members.map(({ role, name, position }): [string, string] => [
      ROLE_TITLES[role],
      [name, position].filter(Boolean).join(', '),
    ]),
    ['Программа обучения', courseLine(content)],
    ...course.programs.map(({ id, title }): [string, string] => [`Программа № ${id} реестра Минтруда`, title]),
  ];
  const check = [qrCode(verify_url, 62), { text: 'Проверка подлинности', fontSize: 7, color: MUTED, marginTop: 3 }];
  return {
    pageOrientation: 'landscape',
    pageMargins: [40, 36, 40, 44],
    watermark: sampleMark(content),
    footer: pageFooter(`Протокол № ${number}`),
    content: [
      letterhead(paper),
      { text: `ПРОТОКОЛ № ${number}`, fontSize: 15, bold: true, alignment: 'center', marginTop: 8 },
      { text: 'проверки знания требований охраны труда работников', alignment: 'center' },
      { columns: [trainer.city ?? '', { text: formatLongDate(issued_on), alignment: 'right' }], margin: [0, 2, 0, 6] },
      factList(facts, 180),
      resultsTable(content),
      {
        unbreakable: true,
        marginTop: 8,
        columns: [
          {
            width: 480,
            stack: commission.members.map(({ role, name }) => signatureLine(ROLE_TITLES[role], name, 150)),
          },
          { stack: check, alignment: 'right', marginTop: 8 },
        ],
      },
    ],
  };
}
