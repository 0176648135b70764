import fc from 'fast-check';
import {
  formatSnils,
  innCheckDigit,
  isCorrespondentAccount,
  isInn,
  isKpp,
  isOgrn,
  isSettlementAccount,
  isSnils,
  snilsCheckDigits,
} from './checksums';

const BIK = '040099777';

describe.each([
  {
    name: 'СНИЛС',
    check: isSnils,
    // Weighted sums of 99 to 102, 201 and 202; then both sides of the last number that has no check.
    right: [
      '90000005899',
      '90000005900',
      '90000006800',
      '90000006901',
      '99000079900',
      '99000088900',
      '00100199877',
      '00100199965',
    ],
    wrong: ['98765432184', '90000005901', '00100199900', '9876543218', '00000000000'],
  },
  {
    name: 'ИНН',
    check: isInn,
    right: ['0000123450', '0000987651', '0000123490', '000012345627', '000098765476'],
    wrong: ['0000123451', '000012345628', '000012345637', '00001234567', '0000000000'],
  },
  { name: 'КПП', check: isKpp, right: ['000001001', '0000AB001'], wrong: ['00000100', '0000ab001', '00A001001'] },
  {
    name: 'ОГРН',
    check: isOgrn,
    right: ['1260000123459', '1260000000040', '326000000123452', '326000000000082'],
    wrong: ['1260000123450', '126000012345', '326000000123453'],
  },
  {
    name: 'a settlement account',
    check: (account) => isSettlementAccount(account, BIK),
    right: ['40702810000000012345', '40703810900000054321'],
    wrong: ['40702810000000012346', '40702810100000012345'],
  },
  {
    name: 'a correspondent account',
    check: (account) => isCorrespondentAccount(account, BIK),
    right: ['30101810700000000777'],
    wrong: ['30101810800000000777'],
  },
])('$name', ({ check, right, wrong }) => {
  test.each(right)('may be %s', (value) => expect(check(value)).toBe(true));
  test.each([...wrong, ''])('may not be "%s"', (value) => expect(check(value)).toBe(false));
});

test('of all endings, only the computed one is accepted', () => {
  const endings = (length) => Array.from({ length: 10 ** length }, (_, n) => String(n).padStart(length, '0'));
  const hasOneEnding = (nine) => {
    expect(endings(2).filter((end) => isSnils(nine + end))).toEqual([snilsCheckDigits(nine)]);
    expect(endings(1).filter((end) => isInn(nine + end))).toEqual([innCheckDigit(nine)]);
  };
  fc.assert(fc.property(fc.integer({ min: 100_000_000, max: 999_999_999 }).map(String), hasOneEnding), { seed: 1 });
});

test.each([
  ['98765432183', '987-654-321 83'],
  ['987 654 321-83', '987-654-321 83'],
  ['9876', '987-6'],
  ['', ''],
])('СНИЛС "%s" is written "%s"', (typed, written) => expect(formatSnils(typed)).toBe(written));
