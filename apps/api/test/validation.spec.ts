import { MAX_LOGO_BYTES } from '@dopusk/roles';
import sharp from 'sharp';
import { download, items, ok, outcome } from './support/http';
import { COMMISSION, courseInput, learnerInput } from './support/samples';
import { useWorld } from './support/world';

const world = useWorld();

const addLearner = (changes) =>
  world.client.post('/learners').send({ ...learnerInput(), company_id: world.company.id, ...changes });

describe('a wrong field is named in Russian', () => {
  test.each([
    [{ last_name: '  ' }, '«Фамилия»: заполните это поле.'],
    [{ first_name: undefined }, '«Имя»: заполните это поле.'],
    [{ last_name: 5 }, '«Фамилия»: нужен текст.'],
    [{ last_name: ['Иванов'] }, '«Фамилия»: нужен текст.'],
    [{ last_name: 'я'.repeat(101) }, '«Фамилия»: не длиннее 100 знаков.'],
    [{ last_name: 'Ива\0нов' }, '«Фамилия»: уберите непечатаемые символы.'],
    [{ position: 'Сварщик \ud83d' }, '«Должность»: уберите непечатаемые символы.'],
    [{ snils: '987-654-321 84' }, '«СНИЛС»: контрольное число не сходится: проверьте цифры.'],
    [{ email: 'a@example.test, b@example.test' }, '«Почта»: нужен адрес вида name@example.ru.'],
    [{ phone: '12345' }, '«Телефон»: нужен номер вида +7 900 123-45-67.'],
    [{ birth_date: '1990-02-30' }, '«Дата рождения»: нужна существующая дата вида ГГГГ-ММ-ДД.'],
    [{ birth_date: '0090-02-03' }, '«Дата рождения»: проверьте год.'],
    [{ company_id: 2 ** 31 }, '«Компания»: не больше 2147483647.'],
  ])('%j', async (changes, message) => {
    const { status, body } = await addLearner(changes);
    expect({ status, ...body }).toEqual({
      status: 422,
      message: `${message} #invalid`,
      messages: { [Object.keys(changes)[0]]: [expect.any(String)] },
    });
  });

  test('once, though several rows have the same fault', async () => {
    const members = COMMISSION.members.map((member) => ({ ...member, name: '' }));
    const { body } = await world.admin.post('/commissions').send({ ...COMMISSION, members });
    expect(body.message).toBe('«ФИО»: заполните это поле. #invalid');
    expect(Object.keys(body.messages)).toHaveLength(members.length);
  });

  test('inside a list', async () => {
    const members = COMMISSION.members.with(1, { role: 'member', name: '' });
    expect((await world.admin.post('/commissions').send({ ...COMMISSION, members })).body).toEqual({
      message: '«ФИО»: заполните это поле. #invalid',
      messages: { 'members.1.name': ['Заполните это поле'] },
    });
  });

  test.each([
    ['per_page=201', '«Размер страницы»: не больше 200.'],
    ['page=first', '«Страница»: нужно число.'],
    ['search=%00', '«Поиск»: уберите непечатаемые символы.'],
    ['search=a&search=b', '«Поиск»: нужен текст.'],
    ['order_by=password', '«Сортировка»: допустимые значения: id, -id, total, -total.'],
  ])('in the query %s', async (query, message) => {
    expect((await world.client.get(`/bids/paginated?${query}`)).body.message).toBe(`${message} #invalid`);
  });
});

test('pasted text is tidied', async () => {
  const pasted = {
    last_name: '\ufeff Заи\u0306цев\u00a0 Младший\t',
    middle_name: ' ',
    snils: '98765432183',
    phone: '8 (900) 123‑45‑67',
    email: ' Pasted@Example.Test ',
  };
  expect(await ok(addLearner(pasted))).toMatchObject({
    last_name: 'Зайцев Младший',
    middle_name: null,
    snils: '987-654-321 83',
    phone: '+79001234567',
    email: 'pasted@example.test',
  });
});

describe('an unreadable request', () => {
  test.each([
    ['broken JSON', 'json', '{"name":', '422 unreadable_request'],
    ['a list for an object', 'json', '[]', '422 invalid'],
    ['a body over 5 MB', 'json', JSON.stringify({ name: 'x'.repeat(5 * 1024 * 1024) }), '413 too_big'],
    ['another encoding', 'application/json; charset=windows-1251', '{}', '422 unreadable_request'],
    ['a form for JSON', 'form', 'name=Other', '422 unreadable_request'],
    ['JSON sent as text', 'text', '{"name":"Other"}', '422 unreadable_request'],
  ])('%s', async (_, type, body, expected) => {
    expect(await outcome(world.client.put(`/companies/${world.company.id}`).type(type).send(body))).toBe(expected);
  });

  test.each(['0', '-1', '1.5', '1e0', '0x1', 'abc', '2147483648', '9'.repeat(30), '%00'])('the id %s', async (id) => {
    expect(await outcome(world.admin.get(`/companies/${id}`))).toBe('404 not_found');
  });

  const logo = () => world.admin.post('/settings/logo');
  test.each([
    ['В адресе неверно закодирован знак', 422, () => world.admin.get('/companies/%E0%A4')],
    ['Адрес с заголовками длиннее 16 КБ', 413, () => world.admin.get('/companies').query({ name: 'я'.repeat(3000) })],
    ['Тело запроса — не объект JSON', 422, () => world.admin.put('/settings').type('json').send('{"name":')],
    [
      'больше 32 уровней',
      422,
      () =>
        world.admin
          .post('/bids')
          .type('json')
          .send(`{"a":${'['.repeat(20_000)}${']'.repeat(20_000)}}`),
    ],
    ['Отправьте данные как JSON', 422, () => world.admin.put('/settings').field('name', 'Центр')],
    ['Файл передан не в том поле', 422, () => logo().attach('logo', Buffer.from('1'), 'logo.png')],
    ['Форма с файлом повреждена', 422, () => logo().type('multipart/form-data; boundary=a').send('--a\r\n')],
  ])('is told its cause: %s', async (cause, status, send) => {
    expect(await send()).toMatchObject({ status, body: { message: expect.stringContaining(cause) } });
  });
});

describe('search', () => {
  let company;
  beforeAll(async () => {
    company = await world.addCompany();
    const people = [
      { last_name: 'Ёлкин', position: 'Мастер 100%', snils: '900-000-058 99' },
      { last_name: 'Семенов', position: 'Оператор_ЧПУ' },
      { last_name: "О'Нил", position: 'Слесарь\\наладчик' },
    ];
    for (const person of people) await world.addLearner(company, person);
  });

  test.each([
    ['елкин', 'Ёлкин'],
    ['СЕМЁНОВ петр', 'Семенов'],
    ['%', 'Ёлкин'],
    ['_', 'Семенов'],
    ['\\', "О'Нил"],
    ["'", "О'Нил"],
    ['90000005899', 'Ёлкин'],
    ['е\u0308лкин\u200b', 'Ёлкин'],
  ])('%s finds only %s', async (search, last_name) => {
    const found = await items(world.manager.get(`/companies/${company.id}/learners_paginated`).query({ search }));
    expect(found).toMatchObject([{ last_name }]);
  });
});

test('a material keeps its text and loses its scripts', async () => {
  const html = '<p onclick="x()">Текст</p><script>x()</script><a href="javascript:x()">ссылка</a><iframe></iframe>';
  const { materials } = await ok(
    world.admin.post('/courses').send(courseInput({ materials: [{ title: 'Урок', html }] })),
  );
  expect(await world.db.sql('SELECT html FROM materials WHERE id = $1', [materials[0].id])).toEqual([
    { html: '<p>Текст</p><a rel="noopener noreferrer" target="_blank">ссылка</a>' },
  ]);
});

describe('the logo', () => {
  const upload = (bytes, field = 'file') => world.admin.post('/settings/logo').attach(field, bytes, 'logo.png');
  const photo = () =>
    sharp({ create: { width: 2400, height: 600, channels: 3, background: 'teal' } })
      .jpeg()
      .toBuffer();

  test('is redrawn as a small PNG for everyone to see, until it is removed', async () => {
    const { logo_url } = await ok(upload(await photo()));
    const served = await sharp(await download(world.visitor(), logo_url)).metadata();
    expect(served).toMatchObject({ format: 'png', width: 600, height: 150 });
    await ok(world.admin.delete('/settings/logo'));
    expect(await outcome(world.visitor().get('/settings/logo'))).toBe('404 not_found');
  });

  test.each([
    ['text', Buffer.from('не картинка'), '422 not_an_image'],
    ['SVG', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'), '422 not_an_image'],
    ['an empty file', Buffer.alloc(0), '422 file_missing'],
    ['a file over the limit', Buffer.alloc(MAX_LOGO_BYTES + 1), '413 file_too_big'],
  ])('cannot be %s', async (_, bytes, expected) => {
    expect(await outcome(upload(bytes))).toBe(expected);
  });

  test('cannot be half a file, or come in another field', async () => {
    const bytes = await photo();
    expect(await outcome(upload(bytes.subarray(0, bytes.length / 2)))).toBe('422 not_an_image');
    expect(await outcome(upload(bytes, 'logo'))).toBe('422 unreadable_request');
  });
});
