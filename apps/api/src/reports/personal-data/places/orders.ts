import { ERASED, ERASED_SQL, type Place } from './place';
import { asAccounting } from './retention';

const PAID_BY_THEM = 'SELECT id FROM bids WHERE payer_id = ANY(:private_customers)';
const THEIR_BIDS = `${PAID_BY_THEM} OR company_id = ANY(:private_customers)`;
const THEIR_PAYMENTS = `SELECT id FROM payments WHERE bid_id IN (${PAID_BY_THEM})`;

const PAPER_FIELDS = { number: 'Номер', issued_on: 'Дата', total: 'Сумма, коп.' };
const NOBODY = { name: ERASED, inn: null, kpp: null, legal_address: null };

/** A paper filled from a Word template. It cannot be drawn anew with one row less, so all of it goes. */
const filledForms = (table: string, title: string, set: Record<string, string> = {}): Place => ({
  name: table,
  title,
  table,
  where: `it.learner_ids && CAST(:cards AS int[]) OR it.bid_id IN (${THEIR_BIDS})`,
  fields: { bid_id: 'Заявка №', issued_on: 'Дата' },
  erasing: {
    isDue: `it.content <> '{}'`,
    set: { content: `'{}'`, ...set },
    file: 'file_id',
    isShared: true,
    needsFile: true,
  },
  retention: asAccounting('it.issued_on'),
});

const bills = (table: string, title: string, parties: object): Place => ({
  name: table,
  title,
  table,
  where: `it.bid_id IN (${PAID_BY_THEM})`,
  fields: { ...PAPER_FIELDS, payer: ['Плательщик', `it.content #>> '{payer,name}'`] },
  erasing: {
    isDue: `it.content #>> '{payer,name}' <> ${ERASED_SQL}`,
    set: { content: `content || '${JSON.stringify(parties)}'`, file_id: 'NULL' },
    file: 'file_id',
  },
  retention: asAccounting('it.issued_on'),
});

/** Most of these are about a private person who paid for their own training. Sums and numbers always stay. */
export const ORDERS: Place[] = [
  {
    name: 'customer',
    title: 'Карточка заказчика: ФИО, ИНН, адрес, контакты, счёт',
    table: 'companies',
    where: 'it.id = ANY(:private_customers)',
    fields: {
      name: 'ФИО',
      inn: 'ИНН',
      legal_address: 'Адрес',
      postal_address: 'Почтовый адрес',
      email: 'Почта',
      phone: 'Телефон',
      bank_name: 'Банк',
      settlement_account: 'Счёт',
    },
    erasing: { emptyAllBut: ['manager_id', 'holding_id', 'deleted_at'], set: { name: ERASED_SQL, tags: `'{}'` } },
  },
  {
    name: 'bids',
    title: 'Заявки: адрес доставки и комментарий',
    table: 'bids',
    where: 'it.company_id = ANY(:private_customers)',
    fields: { id: 'Номер', created_at: 'Создана', postal_address: 'Адрес доставки', comment: 'Комментарий' },
    erasing: {
      isDue: 'num_nonnulls(it.postal_address, it.comment) > 0',
      set: { postal_address: `CASE WHEN postal_address IS NOT NULL THEN ${ERASED_SQL} END`, comment: 'NULL' },
    },
  },
  {
    name: 'parcels',
    title: 'Почтовые отправления',
    table: 'parcels',
    where: 'it.company_id = ANY(:private_customers)',
    fields: { number: 'Трек-номер', created_at: 'Отправлено' },
    erasing: {},
  },
  filledForms('contracts', 'Договоры со списком слушателей', { specification: 'NULL' }),
  filledForms('training_requests', 'Заявки на обучение со списком слушателей'),
  bills('invoices', 'Счета', { payer: NOBODY }),
  bills('acts', 'Акты об оказании услуг', { payer: NOBODY, payer_director: { name: null, position: null } }),
  {
    name: 'payments',
    title: 'Платежи',
    table: 'payments',
    where: `it.id IN (${THEIR_PAYMENTS})`,
    fields: { paid_on: 'Дата', amount: 'Сумма, коп.', bid_id: 'Заявка №' },
    erasing: { isDue: 'num_nonnulls(it.payer_name, it.payer_inn) > 0', set: { payer_name: 'NULL', payer_inn: 'NULL' } },
    retention: asAccounting('it.paid_on'),
  },
  {
    name: 'bank_receipts',
    title: 'Строки банковских выписок',
    table: 'bank_receipts',
    where: `it.id IN (SELECT receipt_id FROM bank_receipt_parts WHERE payment_id IN (${THEIR_PAYMENTS}))`,
    fields: { received_on: 'Дата', amount: 'Сумма, коп.' },
    erasing: {
      isDue: `it.payer_name <> ${ERASED_SQL}`,
      set: { payer_name: ERASED_SQL, payer_inn: 'NULL', payer_account: 'NULL', purpose: ERASED_SQL },
    },
    retention: asAccounting('it.received_on'),
  },
];
