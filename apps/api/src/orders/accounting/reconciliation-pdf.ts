import type { Company } from '#people';
import { factList, headingCells, type Centre } from '#platform';
import { formatAmount, formatDate } from '@dopusk/ru';
import type { TableCell, TDocumentDefinitions } from 'pdfmake/interfaces';
import { amountInWords } from '../invoices/amount-in-words';
import { directorOf, sellerOf, signerOf } from '../invoices/invoice-content';
import { bothSign, partyLine, right } from '../papers/priced-pdf-parts';
import type { ReconciliationView } from './accounting.schemas';
import { signedTable } from '../papers/signed-table';

const sum = (kopecks: number) => right(kopecks === 0 ? '' : formatAmount(kopecks));

/** The last two columns stay empty for the customer's own figures. */
const summary = (title: string, debit: string, credit: string): TableCell[] => [
  { text: title, colSpan: 2, bold: true },
  {},
  { ...right(debit), bold: true },
  { ...right(credit), bold: true },
  '',
  '',
];

const balanceRow = (title: string, balance: number) =>
  balance < 0 ? summary(title, '', formatAmount(-balance)) : summary(title, formatAmount(balance), '');

function conclusion({ to, closing_balance }: ReconciliationView): string {
  const opening = `По данным исполнителя на конец дня ${formatDate(to)}`;
  if (closing_balance === 0) return `${opening} задолженности нет.`;
  const debt = Math.abs(closing_balance);
  const creditor = closing_balance > 0 ? 'исполнителя' : 'заказчика';
  return `${opening} задолженность в пользу ${creditor}: ${formatAmount(debt)} руб. (${amountInWords(debt)}).`;
}

export function reconciliationPdf(centre: Centre, payer: Company, figures: ReconciliationView): TDocumentDefinitions {
  const seller = sellerOf(centre);
  const heading = (text: string, span: object) => ({ ...headingCells([text])[0], text, ...span });
  return {
    footer: 'Акт сверки',
    content: [
      { text: 'Акт сверки взаимных расчётов', fontSize: 15, bold: true, marginBottom: 8 },
      factList(
        [
          ['Период', `с ${formatDate(figures.from)} по ${formatDate(figures.to)}`],
          ['Исполнитель', partyLine(seller)],
          ['Заказчик', partyLine(payer)],
        ],
        [70, 427],
      ),
      signedTable({
        fontSize: 8.5,
        widths: [46, 167, 64, 64, 56, 56],
        heading: [
          [
            heading('Дата', { rowSpan: 2 }),
            heading('Документ', { rowSpan: 2 }),
            heading('По данным исполнителя, руб.', { colSpan: 2 }),
            {},
            heading('По данным заказчика, руб.', { colSpan: 2 }),
            {},
          ],
          [{}, {}, ...headingCells(['Дебет', 'Кредит', 'Дебет', 'Кредит'])],
        ],
        rows: [
          balanceRow('Сальдо начальное', figures.opening_balance),
          ...figures.entries.map(({ date, title, debit, credit }) => [
            formatDate(date),
            title,
            sum(debit),
            sum(credit),
            '',
            '',
          ]),
          summary('Обороты за период', formatAmount(figures.debit), formatAmount(figures.credit)),
          balanceRow('Сальдо конечное', figures.closing_balance),
        ],
        keptRows: 3,
        ending: [
          { text: conclusion(figures), marginTop: 12 },
          bothSign([
            ['Исполнитель', seller, directorOf(centre)],
            ['Заказчик', payer, signerOf(payer)],
          ]),
        ],
      }),
    ],
  };
}
