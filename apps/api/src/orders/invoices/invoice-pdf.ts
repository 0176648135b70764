import { factList, GRID, MUTED, qrCode, signatureLine } from '#platform';
import { formatAmount, formatDate, formatLongDate } from '@dopusk/ru';
import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces';
import { itemTable, partyLine, totals } from '../papers/priced-pdf-parts';
import { amountInWords } from './amount-in-words';
import { amountDue, type Payee } from './invoice-content';
import type { Invoice } from './invoice.entity';
import { paymentPurpose, paymentQr } from './payment-qr';

const captioned = (text: string, caption: string) => [text, { text: caption, fontSize: 8, color: MUTED, marginTop: 4 }];

const bankBlock = (payee: Payee): Content => ({
  layout: GRID,
  fontSize: 9,
  table: {
    widths: [102, 102, 30, 104],
    body: [
      [{ stack: captioned(payee.bank_name, 'Банк получателя'), colSpan: 2, rowSpan: 2 }, {}, 'БИК', payee.bik],
      [{}, {}, 'Сч. №', payee.correspondent_account],
      [
        `ИНН ${payee.inn}`,
        `КПП ${payee.kpp ?? '—'}`,
        { text: 'Сч. №', rowSpan: 2 },
        { text: payee.settlement_account, rowSpan: 2 },
      ],
      [{ stack: captioned(payee.name, 'Получатель'), colSpan: 2 }, {}, {}, {}],
    ],
  },
});

export function invoicePdf(invoice: Invoice, logo: string | null): TDocumentDefinitions {
  const { payee, payer, director, accountant_name, lines, replaces, paid_before } = invoice.content;
  const due = amountDue(invoice);
  const paidRows: [string, number][] = paid_before ? [['Оплачено ранее:', paid_before]] : [];
  const howToPay: Content[] = [
    {
      text: `${invoice.due_on < invoice.issued_on ? 'Срок оплаты истёк' : 'Оплатить не позднее'} ${formatDate(invoice.due_on)}.`,
      marginTop: 10,
    },
    { text: `Назначение платежа: ${paymentPurpose(invoice)}`, marginBottom: 14 },
  ];
  const title = `Счёт на оплату № ${invoice.number} от ${formatLongDate(invoice.issued_on)}`;
  const scanToPay = [
    qrCode(paymentQr(invoice), 120),
    { text: 'Отсканируйте для оплаты', fontSize: 8, color: MUTED, marginTop: 4 },
  ];
  return {
    footer: `Счёт № ${invoice.number}`,
    content: [
      logo ? { image: logo, fit: [160, 40], marginBottom: 10 } : [],
      {
        columnGap: 12,
        columns: [bankBlock(payee), { width: 120, alignment: 'center', stack: due > 0 ? scanToPay : [] }],
      },
      { text: title, fontSize: 15, bold: true, margin: [0, 12, 0, 8] },
      factList(
        [
          ['Исполнитель', partyLine(payee)],
          ['Заказчик', partyLine(payer)],
          ['Основание', `Заявка № ${invoice.bid_id}${replaces ? `. Взамен счёта ${replaces}` : ''}`],
        ],
        [70, 427],
      ),
      itemTable(lines, [
        totals(invoice, [...paidRows, ['Всего к оплате:', due]]),
        `Всего наименований ${lines.length}, на сумму ${formatAmount(invoice.total)} руб.`,
        { text: amountInWords(invoice.total), bold: true },
        due > 0 ? howToPay : { text: 'Счёт уже оплачен: платить по нему не нужно.', margin: [0, 10, 0, 14] },
        signatureLine(director.position ?? 'Руководитель', director.name),
        signatureLine('Бухгалтер', accountant_name ?? director.name),
      ]),
    ],
  };
}
