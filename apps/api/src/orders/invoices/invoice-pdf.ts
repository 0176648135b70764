import { factList, GRID, headingCells, MUTED, pageFooter, qrCode, signatureLine } from '#platform';
import { formatAmount, formatDate, formatLongDate } from '@dopusk/ru';
import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces';
import { amountInWords } from './amount-in-words';
import type { Party, Payee } from './invoice-content';
import type { Invoice } from './invoice.entity';
import { paymentPurpose, paymentQr } from './payment-qr';

const right = (text: string) => ({ text, alignment: 'right' as const });
const captioned = (text: string, caption: string) => [text, { text: caption, fontSize: 8, color: MUTED, marginTop: 4 }];

const partyLine = ({ name, inn, kpp, legal_address }: Party) =>
  [name, inn && `ИНН\u00a0${inn}`, kpp && `КПП\u00a0${kpp}`, legal_address].filter(Boolean).join(', ');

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

const itemTable = ({ content }: Invoice): Content => ({
  layout: GRID,
  marginTop: 10,
  fontSize: 9,
  table: {
    headerRows: 1,
    dontBreakRows: true,
    widths: [16, 243, 34, 22, 62, 76],
    body: [
      headingCells(['№', 'Наименование услуги', 'Кол-во', 'Ед.', 'Цена,\u00a0руб.', 'Сумма,\u00a0руб.']),
      ...content.lines.map((line, index) => [
        right(String(index + 1)),
        line.title,
        right(String(line.quantity)),
        'чел.',
        right(formatAmount(line.price)),
        right(formatAmount(line.amount)),
      ]),
    ],
  },
});

function totals({ total, vat_rate, vat_amount, content }: Invoice): Content {
  const reason = content.vat_exemption_reason ? ` (${content.vat_exemption_reason})` : '';
  const vat =
    vat_rate === null ? [`Без НДС${reason}:`, '—'] : [`В том числе НДС ${vat_rate}%:`, formatAmount(vat_amount)];
  const rows = [['Итого:', formatAmount(total)], vat, ['Всего к оплате:', formatAmount(total)]];
  return {
    layout: 'noBorders',
    bold: true,
    margin: [0, 6, 5, 8],
    table: { widths: ['*', 'auto'], body: rows.map((row) => row.map(right)) },
  };
}

export function invoicePdf(invoice: Invoice, logo: string | null): TDocumentDefinitions {
  const { payee, payer, director, accountant_name, lines } = invoice.content;
  const title = `Счёт на оплату № ${invoice.number} от ${formatLongDate(invoice.issued_on)}`;
  const scanToPay = [
    qrCode(paymentQr(invoice), 120),
    { text: 'Отсканируйте для оплаты', fontSize: 8, color: MUTED, marginTop: 4 },
  ];
  return {
    footer: pageFooter(`Счёт № ${invoice.number}`),
    content: [
      logo ? { image: logo, fit: [160, 40], marginBottom: 10 } : [],
      { columnGap: 12, columns: [bankBlock(payee), { width: 120, alignment: 'center', stack: scanToPay }] },
      { text: title, fontSize: 15, bold: true, margin: [0, 12, 0, 8] },
      factList(
        [
          ['Исполнитель', partyLine(payee)],
          ['Заказчик', partyLine(payer)],
          ['Основание', `Заявка № ${invoice.bid_id}`],
        ],
        [70, 427],
      ),
      itemTable(invoice),
      {
        unbreakable: true,
        stack: [
          totals(invoice),
          `Всего наименований ${lines.length}, на сумму ${formatAmount(invoice.total)} руб.`,
          { text: amountInWords(invoice.total), bold: true },
          { text: `Оплатить не позднее ${formatDate(invoice.due_on)}.`, marginTop: 10 },
          { text: `Назначение платежа: ${paymentPurpose(invoice)}`, marginBottom: 14 },
          signatureLine(director.position ?? 'Руководитель', director.name),
          signatureLine('Бухгалтер', accountant_name ?? director.name),
        ],
      },
    ],
  };
}
