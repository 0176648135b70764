import { printedVerifyCode, readVerifyCode } from '@dopusk/ru';
import { HelpInstaller } from '../src/outreach/help/help-installer';
import { SHIPPED_HELP } from '../src/outreach/help/shipped';
import { tutorial } from '../src/outreach/help/shipped/writing';
import { register, registrationForm } from './support/accounts';
import { download, items, ok, outcome, times } from './support/http';
import { openPage } from './support/pages';
import { readPdf } from './support/pdf';
import { useWorld } from './support/world';

const world = useWorld();

const list = (user, path, query = {}) => items(user.get(path).query({ per_page: 200, ...query }));
const titles = async (...asked) => (await list(...asked)).map(({ title }) => title);
const addCategory = (name) => ok(world.admin.post('/tutorials_categories').send({ name }));

describe('the shipped help', () => {
  const start = (shipped = SHIPPED_HELP) => world.app.get(HelpInstaller).install(shipped);
  const named = async (title) => (await list(world.admin, '/tutorials')).find((article) => article.title === title);
  const everything = () =>
    Promise.all(['/tutorials', '/faq_article', '/tutorials_categories'].map((path) => list(world.admin, path)));

  test('is in a production install, each role with its own articles', async () => {
    const [tutorials, faq] = await everything();
    expect(tutorials.length + faq.length).toBe(SHIPPED_HELP.flatMap(({ articles }) => articles).length);
    const tasks = ['Как сдать итоговый тест', 'Как заказать обучение и получить счёт', 'Как учесть оплату'];
    const known = async (role) => (await titles(world[role], '/tutorials')).filter((title) => tasks.includes(title));
    expect(await known('learner')).toEqual([tasks[0]]);
    expect(await known('client')).toEqual([tasks[1], tasks[0]]);
    expect(await known('manager')).toEqual([tasks[2]]);
  });

  test("the admin's edits, deletions and order survive restarts, even simultaneous ones", async () => {
    const { admin } = world;
    await ok(admin.put(`/tutorials/${(await named('Как пройти курс')).id}`).send({ html: '<p>По-нашему.</p>' }));
    await ok(admin.delete(`/tutorials/${(await named('Как пройти инструктаж')).id}`));
    await ok(admin.put('/tutorials/ordering').send({ tutorial_id: (await named('Как учесть оплату')).id }));
    const [first, second] = await list(admin, '/tutorials_categories');
    await ok(admin.put(`/tutorials_categories/${first.id}`).send({ name: 'Заказчикам' }));
    await ok(admin.delete(`/tutorials_categories/${second.id}`));
    const before = await everything();
    await times(3, () => start());
    expect(await everything()).toEqual(before);
  });

  test('an upgrade rewrites only untouched texts, and adds new articles once', async () => {
    const { admin } = world;
    const release = (version, keys) => [
      { key: 'next', name: 'Новое', articles: keys.map((key) => tutorial(key, ['client'], key, `Версия ${version}.`)) },
    ];
    await start(release(1, ['plain', 'hidden', 'edited', 'deleted']));
    const hidden = await ok(admin.get(`/tutorials/${(await named('hidden')).id}`));
    await ok(admin.put(`/tutorials/${hidden.id}`).send({ ...hidden, draft: true, audience: ['learner'] }));
    await ok(admin.put(`/tutorials/${(await named('edited')).id}`).send({ html: '<p>Своё.</p>' }));
    await ok(admin.delete(`/tutorials/${(await named('deleted')).id}`));

    await times(2, () => start(release(2, ['plain', 'hidden', 'edited', 'deleted', 'added'])));
    expect(await list(admin, '/tutorials', { category_id: hidden.category_id })).toMatchObject([
      { title: 'plain', excerpt: 'Версия 2.', is_shipped: true },
      { title: 'hidden', excerpt: 'Версия 2.', is_shipped: true, draft: true, audience: ['learner'] },
      { title: 'edited', excerpt: 'Своё.', is_shipped: false },
      { title: 'added', excerpt: 'Версия 2.' },
    ]);

    await ok(admin.delete(`/tutorials_categories/${hidden.category_id}`));
    await start(release(3, ['late']));
    expect(await named('late')).toMatchObject({ category_id: null });
  });
});

describe.each([
  ['/tutorials', 'tutorial_id', '/faq_article'],
  ['/faq_article', 'faq_article_id', '/tutorials'],
])('%s', (path, idField, otherPath) => {
  const post = (fields) => world.admin.post(path).send({ title: 'Заголовок', html: '<p>Текст.</p>', ...fields });
  const add = (fields) => ok(post(fields));

  test('is read only by its audience, and a draft only by the admin', async () => {
    const { id: category_id } = await addCategory(`Кому ${path}`);
    const forStaff = await add({ category_id, title: 'своим', audience: ['manager', 'admin', 'manager'] });
    const draft = await add({ category_id, title: 'черновик', audience: ['manager', 'client'], draft: true });
    await add({ category_id, title: 'клиентам', audience: ['manager', 'client'] });
    expect(forStaff.audience).toEqual(['admin', 'manager']);

    const seen = (role, query) => titles(world[role], path, { category_id, ...query });
    expect(await seen('admin')).toEqual(['своим', 'черновик', 'клиентам']);
    expect(await seen('admin', { role: 'client' })).toEqual(['клиентам']);
    expect(await seen('admin', { staff_only: true })).toEqual(['своим']);
    expect(await seen('manager')).toEqual(['своим', 'клиентам']);
    expect(await seen('client', { role: 'manager' })).toEqual(['клиентам']);
    expect(await seen('client', { staff_only: true })).toEqual([]);
    expect(await seen('learner')).toEqual([]);
    for (const { id } of [forStaff, draft])
      expect(await outcome(world.client.get(`${path}/${id}`))).toBe('404 not_found');
    const categories = (role) => list(world[role], '/tutorials_categories', { search: `Кому ${path}` });
    expect([await categories('client'), await categories('learner')]).toMatchObject([[{ id: category_id }], []]);
  });

  test('is edited field by field, cleaned of scripts, and deleted', async () => {
    const { admin, learner } = world;
    const { id, html } = await add({ html: '<p onclick="x()">Раз &amp; два.</p><script>x()</script><p>Три</p>' });
    expect(html).toBe('<p>Раз &amp; два.</p><p>Три</p>');
    await ok(admin.put(`${path}/${id}`).send({ title: '<b>Новый</b>' }));
    expect(await ok(learner.get(`${path}/${id}`))).toMatchObject({
      title: '<b>Новый</b>',
      html,
      excerpt: 'Раз & два.',
    });
    expect(await outcome(admin.delete(`${otherPath}/${id}`))).toBe('404 not_found');
    await ok(admin.delete(`${path}/${id}`));
    expect(await outcome(learner.get(`${path}/${id}`))).toBe('404 not_found');
  });

  test('refuses an empty text, no audience and an unknown category', async () => {
    expect(await outcome(post({ html: '<p> </p><script>x()</script>' }))).toBe('422 text_missing');
    expect((await post({ audience: [] })).body.messages).toEqual({ audience: ['Отметьте хотя бы одну роль'] });
    expect(await outcome(post({ category_id: 999_999 }))).toBe('422 unknown_category');
  });

  test('is ordered within its category, and categories among themselves', async () => {
    const [first, second] = [await addCategory(`Первый ${path}`), await addCategory(`Второй ${path}`)];
    const [a, , c] = [
      await add({ title: 'а', category_id: first.id }),
      await add({ title: 'б', category_id: first.id }),
      await add({ title: 'в', category_id: first.id }),
      await add({ title: 'г', category_id: second.id }),
    ];
    const order = async () => (await titles(world.learner, path)).filter(({ length }) => length === 1).join('');
    const move = (id, next) => world.admin.put(`${path}/ordering`).send({ [idField]: id, [`next_${idField}`]: next });
    await ok(move(c.id, a.id));
    expect(await order()).toBe('вабг');
    await ok(move(a.id, null));
    expect(await order()).toBe('вбаг');
    expect(await outcome(move(a.id, 999_999))).toBe('404 not_found');
    await ok(
      world.admin.put('/tutorials_categories/ordering').send({ category_id: second.id, next_category_id: first.id }),
    );
    expect(await order()).toBe('гвба');
    await ok(world.admin.delete(`/tutorials_categories/${second.id}`));
    expect(await order()).toBe('вбаг');
  });

  test('is searched by any form of a word, titles first, and never by its markup', async () => {
    const { id: category_id } = await addCategory(`Поиск ${path}`);
    await add({
      category_id,
      title: 'Спецодежда',
      html: '<p>Жёлтые <strong>кас</strong>ки</p><p>выдают на складе</p>',
    });
    await add({ category_id, title: 'Каска' });
    const found = (search) => titles(world.learner, path, { category_id, search });
    expect(await found('каску')).toEqual(['Каска', 'Спецодежда']);
    for (const search of ['где ЖЕЛТАЯ каска?', 'спецод', "склад' & !(:*"])
      expect(await found(search)).toEqual(['Спецодежда']);
    for (const search of ['strong', 'каска сапоги']) expect(await found(search)).toEqual([]);
    for (const search of ['как', '%']) expect(await found(search)).toEqual(['Спецодежда', 'Каска']);
  });
});

test("a category's name is unique", async () => {
  await addCategory('Один');
  expect(await outcome(world.admin.post('/tutorials_categories').send({ name: 'Один' }))).toBe('409 category_exists');
});

describe('the public site', () => {
  const OFF = {
    shows_prices: false,
    privacy_policy: null,
    chat_script_url: null,
    sales_script_url: null,
    metrica_counter_id: null,
    script_origins: [],
  };
  const NO_SCRIPTS = { urls: [], metrica: null };
  const configure = (changes) => world.admin.put('/site/settings').send(changes);
  const scripts = (user, path) => ok(user.get('/site/scripts').query({ path }));
  const policy = async (user, path) => (await openPage(user, world.url + path)).headers['content-security-policy'];
  afterEach(() => ok(configure(OFF)));

  test('everything is off after installing', async () => {
    const [row] = await world.db.sql(`SELECT count(*) FROM audit_log WHERE subject = 'site_settings'`);
    expect(row.count).toBe(0);
    expect(await ok(world.admin.get('/site/settings'))).toEqual(OFF);
    expect(await scripts(world.visitor(), '/')).toEqual(NO_SCRIPTS);
    expect(await policy(world.visitor(), '/')).not.toMatch(/https:|wss:/);
  });

  test('the catalogue has only courses on sale, with prices only if the centre shows them', async () => {
    const { admin, course } = world;
    const section = await ok(admin.post('/groups').send({ name: 'Высота' }));
    const unused = await ok(admin.post('/groups').send({ name: 'Черновики' }));
    const height = await world.addCourse({ name: 'Работы на высоте', group_id: section.id });
    const draft = await world.addCourse({ draft: true, group_id: unused.id });
    const archived = await world.addCourse();
    await world.db.sql('UPDATE courses SET archive = true WHERE id = $1', [archived.id]);
    const visitor = world.visitor();
    expect(await list(visitor, '/site/courses')).toMatchObject([{ id: course.id, price: null }, { id: height.id }]);
    expect(await list(visitor, '/site/sections')).toEqual([section]);
    for (const query of [{ group_id: section.id }, { search: 'ВЫСОТЕ' }])
      expect(await list(visitor, '/site/courses', query)).toMatchObject([{ id: height.id }]);
    for (const { id } of [draft, archived])
      expect(await outcome(visitor.get(`/site/courses/${id}`))).toBe('404 not_found');

    await ok(configure({ shows_prices: true }));
    const topics = course.materials.map(({ title }) => title);
    expect(await ok(visitor.get(`/site/courses/${course.id}`))).toMatchObject({ price: course.price, topics });
    const closed = await world.addClient(await world.addCompany({ prices_are_available: false }));
    expect(await ok(closed.get(`/site/courses/${course.id}`))).toMatchObject({ price: null });
  });

  test('the security policy is widened by exactly what the settings name, and only where scripts run', async () => {
    const strict = await policy(world.visitor(), '/');
    await ok(configure({ script_origins: ['https://*.CDN.example.test/', 'wss://live.example.test'] }));
    expect(await policy(world.visitor(), '/')).toBe(strict);

    await ok(configure({ chat_script_url: '//chat.example.test/w.js?id=1;2' }));
    const named = 'https://chat.example.test https://*.cdn.example.test';
    const directives = (await policy(world.visitor(), '/')).split(';');
    expect(directives).toEqual(
      expect.arrayContaining([
        "default-src 'self'",
        "form-action 'self'",
        `script-src 'self' ${named}`,
        `connect-src 'self' ${named} wss://live.example.test`,
        `img-src 'self' data: ${named}`,
      ]),
    );

    await ok(configure({ metrica_counter_id: 12345678 }));
    for (const [user, path] of [
      [world.visitor(), '/registration'],
      [world.client, '/start-education'],
      [world.learner, '/courses'],
    ]) {
      expect(await policy(user, path)).toContain('https://mc.yandex.ru');
      expect(await scripts(user, path)).toEqual({
        urls: ['https://chat.example.test/w.js?id=1;2'],
        metrica: { id: 12345678, url: 'https://mc.yandex.ru/metrika/tag.js' },
      });
    }
    const secret = [
      '/password_recovery',
      '/email-auth',
      '/activation-by-phone',
      '/email-unsubscribe',
      '/verify/abc',
      '/class',
      '/no-such-page',
    ];
    const closed = [
      [world.admin, '/'],
      [world.manager, '/company-list'],
      ...secret.map((path) => [world.visitor(), path]),
    ];
    for (const [user, path] of closed) {
      expect(await policy(user, path)).toBe(strict);
      expect(await scripts(user, path)).toEqual(NO_SCRIPTS);
    }
    expect((await world.client.get('/users/me')).headers['content-security-policy']).not.toMatch(/https:|wss:/);
  });

  test.each([
    ['chat_script_url', 'http://chat.example.test/w.js'],
    ['chat_script_url', '<script src="https://chat.example.test/w.js"></script>'],
    ['sales_script_url', 'https://a.example.test;b/w.js'],
    ['sales_script_url', 'https://a.example.test:99999/w.js'],
    ['script_origins', ['https://*']],
    ['script_origins', ['https://*.test']],
    ['script_origins', ["https://a.example.test 'unsafe-inline'"]],
  ])('%s refuses %j', async (name, value) => {
    const { status, body } = await configure({ [name]: value });
    expect([status, Object.keys(body.messages)]).toEqual([422, [name]]);
  });

  test("the privacy policy names the centre and the scripts that are on, or is the centre's own text", async () => {
    const read = async () => (await ok(world.visitor().get('/site/privacy'))).sections;
    const { inn } = await ok(world.admin.get('/settings'));
    expect(JSON.stringify(await read())).toContain(`ИНН ${inn}`);
    expect(JSON.stringify(await read())).not.toMatch(/Метрика|Чат|null/);
    await ok(configure({ metrica_counter_id: 1, chat_script_url: 'https://chat.example.test/w.js' }));
    expect(JSON.stringify(await read())).toMatch(/Яндекс Метрика.*chat\.example\.test/);
    await ok(configure({ privacy_policy: 'Редакция 2\r\n\r\n# Цели\r\nРаз\r\nДва' }));
    expect(await read()).toEqual([
      { title: null, paragraphs: ['Редакция 2'] },
      { title: 'Цели', paragraphs: ['Раз', 'Два'] },
    ]);
  });

  test('the code printed on a certificate finds it', async () => {
    const certificate = (await (await world.training('issued')).documents()).find(({ kind }) => kind === 'certificate');
    const { text } = await readPdf(await download(world.admin, certificate.file_url));
    const [printed] = /(\w{5}-\w{5}\s*){2}/.exec(text);
    expect(printed.replace(/\s/g, '')).toBe(printedVerifyCode(certificate.verify_url).replace('\n', ''));
    expect(await ok(world.visitor().get(`/verify/${readVerifyCode(printed)}`))).toMatchObject({
      number: certificate.number,
    });
  });

  test("promo data reaches the new company, for staff's eyes, and never changes a known one", async () => {
    const promo = { utm_source: 'yandex', utm_term: 'охрана труда' };
    const client = await register(world, { promo: { ...promo, password: 'лишнее' } });
    const read = (user) => ok(user.get(`/companies/${client.me.org_id}`));
    expect((await read(client)).promo).toBeNull();
    await register(world, { inn: (await read(client)).inn, promo: { utm_source: 'vk' } });
    expect((await read(world.mentor)).promo).toEqual(promo);
    const tooLong = await registrationForm(world, { promo: { utm_source: 'я'.repeat(201) } });
    expect((await world.visitor().post('/registration').send(tooLong)).status).toBe(422);
  });
});
