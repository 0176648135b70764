import { explainFailure, failureText, fieldErrors } from './request-failure';

const failure = (status, body?, statusText = 'Status text') => ({ status, statusText, body });

test.each([
  ['no answer shows nothing', failure(null), null],
  [
    'a message wins, without its code',
    failure(409, { message: 'Заявка уже оплачена. #bid_paid', messages: { a: ['нет'] } }),
    'Заявка уже оплачена.',
  ],
  ['any word with a hash is dropped', failure(422, { message: 'Сбой a#1 записи' }), 'Сбой записи'],
  ['nested messages are joined', failure(404, { messages: { a: ['Раз', { b: 'Два' }], c: 'Три' } }), 'Раз. Два. Три'],
  ['a bare 404', failure(404, '<html>'), 'Не найдено'],
  ...[500, 501, 502, 504, 505].map((status) => [`a bare ${status}`, failure(status), 'Внутренняя ошибка сервера']),
  ['anything else shows the status text', failure(503), 'Status text'],
  ['or the status, under HTTP/2', failure(503, null, ''), 'Ошибка 503'],
])('%s', (_, given, text) => {
  expect(failureText(given)).toBe(text);
});

test('a place on the page explains a missing answer', () => {
  expect(explainFailure(failure(null))).toMatch(/^Нет связи/);
});

test('field errors keep their paths', () => {
  expect(fieldErrors(failure(422, { messages: { 'members.0.name': ['Раз', 'Два'] } }))).toEqual({
    'members.0.name': 'Раз. Два',
  });
  expect(fieldErrors(new Error('other'))).toEqual({});
});
