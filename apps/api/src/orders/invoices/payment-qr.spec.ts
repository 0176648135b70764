import fc from 'fast-check';
import { paymentQr } from './payment-qr';

const PAYEE = {
  name: 'ИП Орлова М. С.',
  inn: '000012345627',
  kpp: null,
  bank_name: 'Банк',
  bik: '040099777',
  settlement_account: '40702810000000012345',
  correspondent_account: '30101810700000000777',
};

const qrOf = (payee) =>
  paymentQr({
    number: '15',
    issued_on: '2030-03-11',
    total: 1_250_50,
    vat_rate: null,
    vat_amount: 0,
    content: { payee: { ...PAYEE, ...payee }, payer: { inn: null } },
  });

test('the required fields come first, the sum is in kopecks, and unknown fields are left out', () => {
  expect(qrOf({})).toBe(
    'ST00012|Name=ИП Орлова М. С.|PersonalAcc=40702810000000012345|BankName=Банк|BIC=040099777' +
      '|CorrespAcc=30101810700000000777|PayeeINN=000012345627|Sum=125050' +
      '|Purpose=Оплата обучения по счёту № 15 от 11.03.2030. Без НДС',
  );
});

test('no name can add a field or outgrow its own', () => {
  const names = fc.string({
    unit: fc.constantFrom('я', ' ', '|', '|Sum=1'),
    minLength: 1,
    maxLength: 200,
    size: 'max',
  });
  const staysInPlace = (name) => {
    const parts = qrOf({ name, bank_name: name }).split('|');
    expect(parts).toHaveLength(9);
    expect(parts[1]).toMatch(/^Name=.{1,160}$/);
    expect(parts[3]).toMatch(/^BankName=.{1,45}$/);
  };
  fc.assert(fc.property(names, staysInPlace), { seed: 56042 });
});
