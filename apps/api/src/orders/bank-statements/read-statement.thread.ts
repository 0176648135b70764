import { invalid } from '#platform/errors/app-error';
import { decodeText } from '#platform/spreadsheets/text-encoding';
import { foldText, formatAmount, isIsoDate, type IsoDate } from '@dopusk/ru';

export const MAX_STATEMENT_DOCUMENTS = 20_000;
const MAX_AMOUNT = 100_000_000_000;
const MAX_TEXT = 1000;

export interface IncomingPayment {
  number: string;
  /** The date of the payment order; `received_on` is when the money came. */
  ordered_on: IsoDate;
  received_on: IsoDate;
  amount: number;
  payer_name: string;
  payer_inn: string | null;
  payer_account: string | null;
  purpose: string;
}

export interface Statement {
  incoming: IncomingPayment[];
  /** How many documents are the centre's own spending, or moves between its accounts. */
  outgoing: number;
}

export interface AccountHolder {
  inn: string | null;
  settlement_account: string | null;
}

interface Section {
  line: number;
  fields: Map<string, { value: string; line: number }>;
}

const refuse = (code: string, message: string) => invalid('file', code, message);
const broken = (line: number, fault: string) => refuse('bad_statement', `Строка ${line}: ${fault}`);
const notAStatement = () =>
  refuse(
    'not_a_statement',
    'Это не выписка в формате 1С: файл должен начинаться со строки 1CClientBankExchange. Выберите в банке «Экспорт в 1С».',
  );

function linesOf(bytes: Buffer): string[] {
  if (!bytes.toString('latin1', 0, 2000).replaceAll('\0', '').toLowerCase().includes('1cclientbankexchange'))
    throw notAStatement();
  return decodeText(bytes)
    .normalize()
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/[\s\p{Cc}]+/gu, ' ').trim());
}

function sectionsOf(lines: string[]) {
  const accounts = new Set<string>();
  const documents: Section[] = [];
  let open: Section | undefined;
  let last: { value: string; line: number } | undefined;
  let isComplete = false;
  for (const [index, text] of lines.entries()) {
    if (!text) continue;
    const line = index + 1;
    const [, name, value = ''] = /^([\p{L}\d]+) ?= ?(.*)$/u.exec(text) ?? [];
    const key = foldText(name ?? text);
    if (key === 'секциядокумент') {
      if (open) throw broken(open.line, 'у документа нет строки «КонецДокумента».');
      [open, last, isComplete] = [{ line, fields: new Map() }, undefined, false];
    } else if (key === 'конецдокумента') {
      if (!open) throw broken(line, 'у документа нет строки «СекцияДокумент».');
      documents.push(open);
      open = undefined;
    } else if (key === 'конецфайла') isComplete = true;
    else if (!open) {
      if (key === 'расчсчет') accounts.add(digits(value));
    } else if (name) open.fields.set(key, (last = { value, line }));
    // Some banks let a long purpose run on to the next line.
    else if (last) last.value += ` ${text}`;
  }
  if (open || !isComplete)
    throw refuse('statement_cut', 'Выписка обрывается: нет строки «КонецФайла». Скачайте её из банка заново.');
  if (documents.length > MAX_STATEMENT_DOCUMENTS)
    throw refuse(
      'statement_too_long',
      `В выписке больше ${MAX_STATEMENT_DOCUMENTS} документов. Возьмите период короче.`,
    );
  accounts.delete('');
  return { accounts, documents };
}

const digits = (text: string) => text.replace(/\D/g, '');

/** The first of these fields that is filled in. */
const textOf = ({ fields }: Section, ...names: string[]) =>
  (names.map((name) => fields.get(foldText(name))?.value).find(Boolean) ?? '').slice(0, MAX_TEXT);

const faultIn = (document: Section, name: string, expected: string) =>
  broken(
    document.fields.get(foldText(name))?.line ?? document.line,
    `в поле «${name}» ${textOf(document, name) ? `стоит «${textOf(document, name).slice(0, 40)}»` : 'пусто'}, а нужна ${expected}.`,
  );

function dateOf(document: Section, name: string): IsoDate {
  const [, day = '', month = '', year = ''] =
    /^(\d\d?)\.(\d\d?)\.((?:20)?\d\d)(?: |$)/.exec(textOf(document, name)) ?? [];
  const date = `${year.padStart(4, '20')}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  if (!isIsoDate(date)) throw faultIn(document, name, 'дата вида 25.12.2026');
  return date;
}

function amountOf(document: Section): number {
  const [, rubles, kopecks = ''] = /^(\d+)(?:[.,-](\d\d?))?$/.exec(textOf(document, 'Сумма').replaceAll(' ', '')) ?? [];
  const amount = Number(rubles) * 100 + Number(kopecks.padEnd(2, '0'));
  if (amount > 0 && amount <= MAX_AMOUNT) return amount;
  throw faultIn(document, 'Сумма', `сумма вида 1250.50, больше нуля и до ${formatAmount(MAX_AMOUNT)}`);
}

/** A party is written as separate fields, as one line «ИНН 7700000000 ООО …», or both. */
function partyOf(document: Section, side: 'Плательщик' | 'Получатель') {
  const leadingInn = /^ИНН ?(\d+)(?:[\\/]\d+)? ?/i;
  const inn = digits(textOf(document, `${side}ИНН`)) || (leadingInn.exec(textOf(document, side))?.[1] ?? '');
  return {
    name: textOf(document, `${side}1`, side).replace(leadingInn, ''),
    // A bank writes zeros for a person who has none.
    inn: /[1-9]/.test(inn) ? inn : null,
    account: digits(textOf(document, `${side}Счет`, `${side}РасчСчет`)) || null,
  };
}

function paymentOf(document: Section): IncomingPayment {
  const payer = partyOf(document, 'Плательщик');
  const purposeLines = [1, 2, 3, 4, 5, 6].map((line) => textOf(document, `НазначениеПлатежа${line}`));
  return {
    number: textOf(document, 'Номер')
      .replace(/^0+(?=.)/, '')
      .slice(0, 50),
    ordered_on: dateOf(document, 'Дата'),
    received_on: dateOf(document, textOf(document, 'ДатаПоступило') ? 'ДатаПоступило' : 'Дата'),
    amount: amountOf(document),
    payer_name: payer.name,
    payer_inn: payer.inn,
    payer_account: payer.account,
    purpose: textOf(document, 'НазначениеПлатежа') || purposeLines.filter(Boolean).join(' '),
  };
}

/** Reads 1С's «Клиент банка» exchange format, versions 1.01 to 1.03. One bad incoming payment refuses the whole file. */
export function readStatement(bytes: Buffer, centre: AccountHolder): Statement {
  const { accounts, documents } = sectionsOf(linesOf(bytes));
  type Party = ReturnType<typeof partyOf>;
  const isCentre = ({ inn, account }: Party) =>
    (inn !== null && inn === centre.inn) || (account !== null && account === centre.settlement_account);
  const moves = documents.map((document) => ({
    document,
    payer: partyOf(document, 'Плательщик'),
    payee: partyOf(document, 'Получатель'),
  }));
  // The statement's account is the centre's if the settings say so, or if any document pairs it with the centre's ИНН.
  const own = new Set([centre.settlement_account]);
  for (const party of moves.flatMap(({ payer, payee }) => [payer, payee])) if (isCentre(party)) own.add(party.account);
  if (moves.length > 0 && accounts.size > 0 && ![...accounts].some((account) => own.has(account))) {
    throw refuse(
      'foreign_statement',
      `Это выписка по чужому счёту ${[...accounts][0]?.slice(0, 20)}: ни он, ни ИНН владельца не совпадают с настройками центра.`,
    );
  }
  const isOurs = (party: Party) => isCentre(party) || (party.account !== null && own.has(party.account));
  const incoming = moves.filter(({ document, payer, payee }) => {
    // A bank that passes on a person's money may put the payee's ИНН in the payer's place, so the account decides first.
    const isSpent = payer.account && accounts.has(payer.account);
    const isOwnMove = isOurs(payer) && !payer.name.includes('//');
    const isUnnamed = !payee.inn && !payee.account;
    return !isSpent && !isOwnMove && (isOurs(payee) || (isUnnamed && textOf(document, 'ДатаПоступило')));
  });
  return {
    incoming: incoming.map(({ document }) => paymentOf(document)),
    outgoing: documents.length - incoming.length,
  };
}
