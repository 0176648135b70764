import { changeOf } from './figure-text';

test.each([
  ['sales', 150_00, 100_00, '+50%', 'good'],
  ['sales', 0, 100_00, '−100%', 'bad'],
  ['owed', 50_00, 100_00, '−50%', 'good'],
  ['bids', 3, 3, '0%', 'neutral'],
  ['pass_rate', 83.3, 100, '−16,7 п. п.', 'bad'],
  ['dispatch_days', 2.5, 0, '+2,5 дн.', 'bad'],
])('%s of %s after %s is %s', (measure, value, previous, text, tone) => {
  expect(changeOf(measure, value, previous)).toEqual({ text: text.replaceAll(' ', '\u00a0'), tone });
});

test.each([
  ['sales', 100_00, 0],
  ['paid', 100_00, -50_00],
  ['pass_rate', 80, null],
])('%s of %s after %s has no change', (...figure) => expect(changeOf(...figure)).toBeUndefined());
