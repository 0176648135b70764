import { factList } from '#platform';
import { formatAmount, formatLongDate } from '@dopusk/ru';
import type { TDocumentDefinitions } from 'pdfmake/interfaces';
import { amountInWords } from '../invoices/amount-in-words';
import { bothSign, itemTable, partyLine, totals } from '../papers/priced-pdf-parts';
import type { Act } from './act.entity';

export function actPdf(act: Act): TDocumentDefinitions {
  const { seller, payer, director, payer_director, basis, replaces, lines } = act.content;
  return {
    footer: `Акт № ${act.number}`,
    content: [
      {
        text: `Акт об оказании услуг № ${act.number} от ${formatLongDate(act.issued_on)}`,
        fontSize: 15,
        bold: true,
        marginBottom: 8,
      },
      replaces ? { text: `Составлен взамен акта ${replaces}, который аннулирован.`, marginBottom: 8 } : [],
      factList(
        [
          ['Исполнитель', partyLine(seller)],
          ['Заказчик', partyLine(payer)],
          ['Основание', basis],
        ],
        [70, 427],
      ),
      itemTable(lines, [
        totals(act),
        `Всего оказано услуг: ${lines.length}, на сумму ${formatAmount(act.total)} руб.`,
        { text: amountInWords(act.total), bold: true },
        {
          text: 'Услуги оказаны полностью и в срок. Претензий к их объёму, качеству и срокам у заказчика нет.',
          marginTop: 10,
        },
        bothSign([
          ['Исполнитель', seller, director],
          ['Заказчик', payer, payer_director],
        ]),
      ]),
    ],
  };
}
