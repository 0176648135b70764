import { formatSnils, innCheckDigit, isOgrn, isSettlementAccount, snilsCheckDigits, trackCheckDigit } from '@dopusk/ru';

const BIK = '040099777';

const padded = (serial: number, length: number) => String(serial).padStart(length, '0');

function withCheckDigit(before: string, after: string, isValid: (number: string) => boolean): string {
  const number = [...'0123456789'].map((digit) => before + digit + after).find(isValid);
  if (!number) throw new Error(`No check digit fits ${before}_${after}`);
  return number;
}

const withInnDigit = (leading: string) => leading + innCheckDigit(leading);

const bankDetails = (ledger: string, serial: number) => ({
  bank_name: 'АО «Демобанк», г. Москва',
  bik: BIK,
  correspondent_account: '30101810700000000777',
  settlement_account: withCheckDigit(`${ledger}810`, padded(serial, 11), (number) => isSettlementAccount(number, BIK)),
});

/** The checksums hold, but the region is 00, so the numbers belong to nobody. */
export const organizationNumbers = (serial: number) => ({
  inn: withInnDigit(padded(serial, 9)),
  kpp: '000001001',
  ogrn: withCheckDigit(`126${padded(serial, 9)}`, '', isOgrn),
  ...bankDetails('40702', serial),
});

export const soleTraderNumbers = (serial: number) => ({
  inn: withInnDigit(withInnDigit(padded(serial, 10))),
  ogrn: withCheckDigit(`326${padded(serial, 11)}`, '', isOgrn),
  ...bankDetails('40802', serial),
});

/** СНИЛС has no range set aside for tests, so these must never be sent to a live registry. */
export function inventedSnils(serial: number): string {
  const number = `900${padded(serial, 6)}`;
  return formatSnils(number + snilsCheckDigits(number));
}

/** No post office has the index 000001, so these numbers belong to nobody. */
export const inventedTrackNumber = (serial: number) => `00000101${serial}${trackCheckDigit(`00000101${serial}`)}`;
