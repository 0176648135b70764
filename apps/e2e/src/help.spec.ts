import { button, DESKTOP, expect, field, fill, heading, inspect, link, PHONE, row, test } from './support/fixtures';
import { readOutbox } from './support/outbox';

test('the admin writes and orders an article, and a learner finds it', async ({ signedIn }) => {
  const admin = await signedIn('admin');
  await link(admin.getByRole('banner'), 'Помощь').click();
  await link(admin, 'Новая статья').click();
  await field(admin, 'Заголовок').fill('Где получить каску');
  await admin.getByRole('textbox', { name: 'Текст' }).fill('Каски выдают на складе.');
  await field(admin, 'Раздел').selectOption('О нашем центре');
  await admin.getByRole('checkbox', { name: 'Клиент' }).uncheck();
  await inspect(admin, 'help-editor');
  await button(admin, 'Сохранить').click();
  await admin.getByLabel('Все разделы').selectOption('О нашем центре');
  await expect(admin.getByRole('row')).toHaveCount(4);
  await button(admin, 'Выше: Где получить каску').click();
  await expect(admin.getByRole('row').nth(2)).toContainText('Где получить каску');

  const learner = await signedIn('learner', PHONE);
  await button(learner, 'Меню').click();
  await link(learner, 'Помощь').click();
  await button(learner, 'Почему тест закрыт?').click();
  await expect(learner.getByText('Причина написана на странице курса')).toBeVisible();
  await inspect(learner, 'help-contents');
  await learner.getByRole('searchbox').fill('каска');
  await expect(heading(learner, 'Найденные статьи')).toBeVisible();
  await link(learner, /Где получить каску/).click();
  await expect(heading(learner, 'Где получить каску')).toBeVisible();
  await expect(learner.getByText('Каски выдают на складе.')).toBeVisible();

  await link(admin, 'Где получить каску').click();
  await button(admin, 'Удалить').click();
  await button(admin.getByRole('dialog'), 'Удалить').click();
  await expect(row(admin, 'Как пройти курс')).toBeVisible();
  await expect(row(admin, 'Где получить каску')).toHaveCount(0);
});

test('a visitor gets a programme, checks a document and prints an instruction', async ({ visitor, demo }) => {
  const page = await visitor(PHONE);
  await page.goto('/');
  await page.getByRole('searchbox').fill('на высоте');
  await expect(page.getByRole('article')).toHaveCount(1);
  await page.getByRole('article').click();
  const dialog = page.getByRole('dialog');
  await button(dialog, 'Программа на почту').click();
  await field(page, 'Куда отправить программу').fill('reader@example.org');
  await dialog.getByRole('checkbox').check();
  await inspect(page, 'home-course');
  await button(dialog, 'Получить программу').click();
  await expect(dialog).toContainText('Программа отправлена на reader@example.org');
  await button(dialog, 'Закрыть').click();

  for (const [code, answer] of [
    ['№ 15', 'Номер документа не подойдёт'],
    [demo.samples.code.toUpperCase(), 'Кем выдан'],
  ]) {
    await page.getByLabel('Код документа').fill(code);
    await button(page, 'Проверить').click();
    await expect(page.getByText(answer)).toBeVisible();
  }

  for (const name of ['Инструкция для слушателя', 'Инструкция для работодателя']) {
    await link(page, name).click();
    await expect(button(page, 'Распечатать')).toBeVisible();
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('button').or(page.getByRole('banner')).or(page.getByRole('contentinfo'))).toHaveCount(
      0,
    );
    const pdf = await page.pdf({
      format: 'A4',
      path: process.env.SCREENSHOTS && `${process.env.SCREENSHOTS}/${name}.pdf`,
    });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
    await page.emulateMedia({ media: 'screen' });
  }

  await link(page, 'Политика обработки персональных данных').click();
  await expect(page.getByText(/^Оператор: .*Ориентир-Демо/)).toBeVisible();
  const { version } = await (await page.request.get('/api/v1/health')).json();
  await page.goto('/z/version');
  await expect(heading(page, `Версия ${version}`)).toBeVisible();
});

test.describe('with third-party scripts on', () => {
  const OFF = { chat_script_url: null, sales_script_url: null, metrica_counter_id: null, script_origins: [] };
  let admin;
  test.beforeEach(async ({ signedIn }) => void (admin = await signedIn('admin')));
  test.afterEach(async () => expect(await admin.request.put('/api/v1/site/settings', { data: OFF })).toBeOK());

  /** Stand-ins: a chat that calls home and elsewhere, a sales script that an ad blocker stops, and a counter that reports its calls. */
  async function standIns(page) {
    const seen = { hosts: new Set(), calls: [] };
    await page.exposeFunction('report', (call) => seen.calls.push(call));
    const scripts = {
      'chat.example.test': `window.chatAt = performance.now();
        for (const host of ['api', 'unnamed']) fetch('https://' + host + '.example.test/', { mode: 'no-cors' }).catch(() => {});`,
      'mc.yandex.ru': `const early = ym.a; window.ym = (...call) => report(call); early.forEach((call) => ym(...call));`,
    };
    await page.context().route(/^https:/, (route) => {
      const { hostname } = new URL(route.request().url());
      seen.hosts.add(hostname);
      if (hostname === 'sales.example.test') return route.abort('blockedbyclient');
      return route.fulfill({ contentType: 'text/javascript', body: scripts[hostname] ?? '' });
    });
    return seen;
  }

  test('they load late, goals carry nothing personal, and UTM tags reach the company', async ({ visitor }) => {
    await admin.goto('/settings/site');
    await fill(admin, {
      'Скрипт чата': 'https://chat.example.test/widget.js',
      'Скрипт аналитики продаж': 'https://sales.example.test/s.js',
      'Номер счётчика': '12345678',
      'Разрешённые адреса': 'https://api.example.test',
    });
    await button(admin, 'Сохранить').click();
    await expect(admin.getByText('Настройки сохранены')).toBeVisible();

    const page = await visitor({ ...DESKTOP, serviceWorkers: 'block' });
    const seen = await standIns(page);
    const sent = (method) => seen.calls.filter((call) => call[1] === method).map((call) => call.slice(2));
    await page.goto('/?utm_source=vk&utm_campaign=spring&email=lead@example.org');
    await expect
      .poll(() => [...seen.hosts].sort())
      .toEqual(['api.example.test', 'chat.example.test', 'mc.yandex.ru', 'sales.example.test']);
    expect(await page.evaluate(() => window.chatAt)).toBeGreaterThanOrEqual(1500);
    const origin = new URL(page.url()).origin;
    await expect
      .poll(() => sent('hit'))
      .toEqual([[`${origin}/?utm_source=vk&utm_campaign=spring`, { referer: `${origin}/` }]]);

    await link(page, 'Стать клиентом').click();
    const email = 'lead@example.org';
    await fill(page, { ФИО: 'Лидов Иван Ильич', Почта: email, 'Название компании': 'ООО «Метка»', ИНН: '5001007329' });
    await page.getByRole('checkbox').check();
    await button(page, 'Получить код').click();
    await expect(heading(page, 'Подтвердите почту')).toBeVisible();
    const { code } = await readOutbox(admin, email, 'код');
    await fill(page, { 'Код из письма': code, Пароль: 'жёлтая каска 7' });
    await button(page, 'Создать кабинет').click();
    await link(page, 'Сотрудники').click();
    await expect.poll(() => sent('reachGoal')).toEqual([['registration']]);
    await expect.poll(() => sent('hit').at(-1)[0]).toBe(`${origin}/company/:company_id/employees`);
    expect(JSON.stringify(seen.calls)).not.toMatch(/lead|Лидов|Метка|5001007329|company\/\d/);
    expect(seen.hosts).not.toContain('unnamed.example.test');
    expect(await page.evaluate(() => localStorage.getItem('promo'))).toBeNull();

    await admin.goto(page.url().replace(/employees$/, 'company'));
    await expect(admin.getByRole('region', { name: 'Откуда пришёл клиент' })).toContainText(
      /Источник\s*vk\s*Кампания\s*spring/,
    );
    await inspect(admin, 'company-promo');
  });
});
