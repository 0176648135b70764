import fc from 'fast-check';
import { formatMonths, pluralForm } from './plural';

test("the form agrees with Unicode's rules for Russian", () => {
  const rules = new Intl.PluralRules('ru');
  const agrees = (count) => pluralForm(count, ['one', 'few', 'many']) === rules.select(count);
  fc.assert(fc.property(fc.integer({ min: -300, max: 1300 }), agrees), { seed: 1, numRuns: 1000 });
});

test.each([
  [1, '1\u00a0месяц'],
  [12, '1\u00a0год'],
  [18, '18\u00a0месяцев'],
  [36, '3\u00a0года'],
  [60, '5\u00a0лет'],
])('%i months are %s', (months, term) => expect(formatMonths(months)).toBe(term));
