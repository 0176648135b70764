import { forgetPromo, rememberPromo, storedPromo } from './promo';

beforeEach(() => forgetPromo());

test('tags outlive untagged visits, and the next tagged one replaces them all', () => {
  rememberPromo('?utm_source=yandex&utm_term=охрана+труда&email=a@example.ru');
  rememberPromo('?page=2');
  expect(storedPromo()).toEqual({ utm_source: 'yandex', utm_term: 'охрана труда' });
  rememberPromo(`?next=${encodeURIComponent('/bid-create-catalog?utm_source=vk')}`);
  expect(storedPromo()).toEqual({ utm_source: 'vk' });
});

test('a mangled link leaves only what the API takes', () => {
  rememberPromo(`?utm_source=%00ya%0A&utm_medium=+&utm_term=${'я'.repeat(199)}😀`);
  expect(storedPromo()).toEqual({ utm_source: 'ya', utm_term: 'я'.repeat(199) });
});

test('something else under the same key is no promo data', () => {
  localStorage.setItem('promo', 'spring');
  expect(storedPromo()).toBeUndefined();
});
