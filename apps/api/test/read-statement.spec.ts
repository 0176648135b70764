import { CENTRE } from './support/samples';
import { encode } from './support/spreadsheets';
import { paymentOrder, statementText } from './support/statements';
import { readStatement } from '../src/orders/bank-statements/read-statement.thread';

const PAYMENT = {
  number: '417',
  ordered_on: '2030-03-11',
  received_on: '2030-03-11',
  amount: 125_050,
  payer_name: 'ООО "Ромашка"',
  payer_inn: '7700000016',
  payer_account: '40702810000000012345',
  purpose: 'Оплата по счёту № 1 от 11.03.2030',
};
const TEXT = statementText([paymentOrder()]);

const read = (text, encoding = 'windows-1251') => readStatement(encode(text, encoding), CENTRE);
const readOne = (changes) => read(statementText([paymentOrder(changes)]));

test.each(['windows-1251', 'ibm866', 'utf-8', 'utf-16le'])(
  'the bytes tell %s, whatever the header says',
  (encoding) => {
    expect(read(TEXT, encoding)).toEqual({ incoming: [PAYMENT], outgoing: 0 });
  },
);

test.each([
  ['bare line feeds', TEXT.replaceAll('\r', '')],
  ['blank lines and padding', `\r\n${TEXT.replaceAll('\r\n', '  \r\n\r\n').replaceAll('=', ' = ')}\r\n\x1a`],
  ['ё in the names of fields', TEXT.replaceAll('Счет=', 'Счёт=')],
  ['a purpose that runs on', TEXT.replace('счёту № 1', 'счёту\r\n№ 1')],
])('%s', (_, text) => expect(read(text).incoming).toEqual([PAYMENT]));

test.each([
  { Сумма: '1 250,5' },
  { Сумма: '1250-50' },
  { Номер: '000417' },
  { Дата: '11.3.30', ДатаПоступило: '' },
  { ПлательщикИНН: undefined, Плательщик1: undefined },
  { ПлательщикСчет: undefined, ПлательщикРасчСчет: PAYMENT.payer_account },
  { ПолучательИНН: undefined },
  { НазначениеПлатежа: undefined, НазначениеПлатежа1: 'Оплата по счёту', НазначениеПлатежа2: '№ 1 от 11.03.2030' },
])('a bank that writes %j', (changes) => expect(readOne(changes).incoming).toEqual([PAYMENT]));

test("spending and moves between the centre's accounts are left out", () => {
  const spent = {
    ПлательщикСчет: CENTRE.settlement_account,
    ПолучательСчет: '40702810000000099999',
    ПолучательИНН: '1',
  };
  const documents = [paymentOrder({ ...spent, Сумма: 'не важно' }), paymentOrder({ ПлательщикИНН: CENTRE.inn })];
  expect(read(statementText(documents))).toEqual({ incoming: [], outgoing: 2 });
});

test("the centre's second account is known by its ИНН, and a stranger's is refused", () => {
  const account = '40703810900000000002';
  expect(read(statementText([paymentOrder({ ПолучательСчет: account })], account)).incoming).toEqual([PAYMENT]);
  const foreign = statementText([paymentOrder({ ПолучательСчет: account, ПолучательИНН: '7700000023' })], account);
  expect(() => read(foreign)).toThrow('по чужому счёту');
});

test("nor is a customer's own statement taken, although it shows a payment to the centre", () => {
  expect(() => read(statementText([paymentOrder()], PAYMENT.payer_account))).toThrow('по чужому счёту');
});

test.each([
  [TEXT.replace('1250.50', '1.250'), 'Строка 12: в поле «Сумма» стоит «1.250»'],
  [TEXT.replace('1250.50', '-5'), 'Строка 12: в поле «Сумма»'],
  [TEXT.replace('Дата=11.03', 'Дата=31.02'), 'Строка 11: в поле «Дата» стоит «31.02.2030»'],
  [TEXT.replace('КонецФайла', ''), 'Выписка обрывается'],
  [TEXT.replace('КонецДокумента', 'СекцияДокумент=Ордер'), 'Строка 9: у документа нет строки «КонецДокумента»'],
  ['Дата;Сумма\r\n11.03.2030;100', 'Это не выписка в формате 1С'],
])('a fault is named: %#', (text, message) => expect(() => read(text)).toThrow(message));
