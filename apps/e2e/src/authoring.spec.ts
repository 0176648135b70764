import sharp from 'sharp';
import { button, download, expect, field, fill, heading, inspect, link, PHONE, row, test } from './support/fixtures';

const NAME = 'Работа со стремянками';
const FROM_WORD = `<p>1. Кто осматривает стремянку?</p><p>а) <b>Сам работник</b></p><p>б) Никто</p>
  <p>2. Можно ли стоять на верхней ступени?</p><p>а) Да</p><p>б) Нет</p>`;
const TABLE = 'Вопрос;Ответ 1;Ответ 2;Правильный ответ\nСколько человек на стремянке?;Один;Двое;Один\n';

const file = (name, content) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
const tab = (page, name) => page.getByRole('navigation', { name: 'Части курса' }).getByRole('link', { name });

const pasteHtml = (input, html) =>
  input.evaluate((element, content) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/html', content);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, html);

test('an admin builds a course from nothing', async ({ signedIn }) => {
  test.slow();
  const page = await signedIn('admin');
  const dialog = page.getByRole('dialog');
  const picture = file(
    'знак.png',
    await sharp({ create: { width: 120, height: 60, channels: 3, background: 'teal' } })
      .png()
      .toBuffer(),
  );

  await test.step('a label, then a draft, with a warning about its hours', async () => {
    await link(page.getByRole('banner'), 'Все курсы').click();
    await button(page, 'Метки').click();
    await field(dialog, 'Новая метка').fill('Для склада');
    await button(dialog, 'Добавить').click();
    await expect(dialog.getByRole('group', { name: 'Для склада' })).toBeVisible();
    await inspect(page, 'course-labels');
    await button(dialog, 'Закрыть').click();
    await link(page, 'Создать курс').click();
    await expect(heading(page, 'Новый курс')).toBeVisible();
    await fill(page, { Название: NAME, Шифр: 'СТР-1', 'Цена за человека': '990,50', Часы: '8' });
    for (const [label, option] of [
      ['Метки', 'Для склада'],
      ['Программы в реестре Минтруда', /^4\. /],
    ]) {
      await field(page, label).click();
      await page.getByRole('option', { name: option }).click();
      await page.keyboard.press('Escape');
    }
    await expect(page.getByText('нужно не меньше 16 часов')).toBeVisible();
    await inspect(page, 'course-create');
    await fill(page, { Часы: '16' });
    await expect(page.getByText('Сверьтесь с правилами')).toHaveCount(0);
    await button(page, 'Создать черновик').click();
    await expect(heading(page, NAME)).toBeVisible();
    await expect(button(page, 'Опубликовать')).toBeDisabled();
  });

  await test.step('the preview of an empty course says so, and leads back', async () => {
    await link(page, 'Посмотреть как слушатель').click();
    await expect(heading(page, 'В курсе пока ничего нет')).toBeVisible();
    await expect(link(page, 'Перейти к тесту')).toHaveCount(0);
    await link(page, 'Редактор курса').click();
    await link(page, /^Материалы/).click();
  });

  await test.step('a text with a picture, which goes to a zip and back', async () => {
    const text = page.getByRole('textbox', { name: 'Текст материала' });
    await link(page, 'Добавить текст').click();
    await fill(page, { Название: 'Осмотр' });
    await text.fill('Осмотрите ступени перед работой.');
    await field(page, 'Название').focus();
    await page.locator('input[aria-label=Картинка]').setInputFiles(picture);
    await expect(text.locator('img[src]')).toHaveJSProperty('naturalWidth', 120);
    await text.locator('img[src]').click();
    await field(page, 'Что на картинке').pressSequentially('Знак');
    await inspect(page, 'course-text');
    const zip = await download(page, button(page, 'Скачать ZIP'));
    await link(page, 'К материалам').click();
    await button(dialog, 'Уйти').click();

    await link(page, 'Добавить текст').click();
    await button(page, 'Загрузить из ZIP').click();
    await dialog.locator('input[type=file]').setInputFiles(zip.path);
    await expect(text).toContainText('Осмотрите ступени');
    await button(page, 'Сохранить').click();
    await expect(row(page, 'Осмотр')).toContainText('Текст');

    await link(page, 'Изменить').click();
    await expect(text.getByAltText('Знак')).toHaveJSProperty('naturalWidth', 120);
    await button(page, 'Таблица').click();
    await page.getByRole('menuitem', { name: 'Вставить таблицу' }).click();
    await button(page, 'Сохранить').click();
    await expect(heading(page, 'Материалы')).toBeVisible();
    await link(page, 'Изменить').click();
    await expect(text.getByRole('row')).toHaveCount(3);
    await link(page, 'К материалам').click();
  });

  await test.step('a file, a link and a package, in order', async () => {
    await button(page, 'Файл или видео').click();
    await dialog.locator('input[type=file]').setInputFiles(file('Памятка.pdf', '%PDF-1.4'));
    await expect(row(page, 'Памятка')).toContainText('PDF');
    await button(page, 'Ссылка').click();
    await fill(dialog, { Название: 'Правила', Адрес: 'https://example.test/rules' });
    await button(dialog, 'Добавить').click();
    await button(page, 'SCORM-пакет').click();
    await field(dialog, 'Пакет').click();
    await page.getByRole('listbox').getByRole('option').first().click();
    await fill(dialog, { Название: 'Модуль' });
    await button(dialog, 'Добавить').click();
    await button(page, 'Выше: Правила').click();
    await expect(page.locator('tbody tr')).toContainText(['Осмотр', 'Правила', 'Памятка', 'Модуль']);
    await inspect(page, 'course-materials');
    await button(row(page, 'Модуль'), 'Удалить').click();
    await button(dialog, 'Удалить').click();
    await expect(tab(page, 'Материалы 3')).toBeVisible();
  });

  await test.step('questions by hand, from Word and from a table', async () => {
    await tab(page, 'Вопросы').click();
    await button(page, 'Добавить вопрос').click();
    await fill(dialog, { Вопрос: 'Что проверить?', 'Ответ 1': 'Ступени', 'Ответ 2': 'Цвет', 'Ответ 3': 'Опоры' });
    await dialog.locator('input[aria-label="Картинка к вопросу"]').setInputFiles(picture);
    await expect(dialog.getByAltText('Картинка к вопросу')).toBeVisible();
    await button(dialog, 'Сохранить').click();
    await expect(page.getByRole('alert').getByText('отметьте хотя бы один верный ответ')).toBeVisible();
    for (const number of [1, 3]) await field(dialog, `Ответ ${number} верный`).check();
    await inspect(page, 'course-question');
    await button(dialog, 'Сохранить').click();
    await expect(tab(page, 'Вопросы 1')).toBeVisible();

    await link(page, 'Вставить из Word').click();
    const pasted = field(page, 'Текст с вопросами');
    await pasteHtml(pasted, FROM_WORD);
    await expect(page.getByRole('region', { name: 'Предпросмотр' })).toContainText('Не отмечен верный ответ');
    await inspect(page, 'course-word');
    await page.getByRole('button', { name: /^Добавить 1/ }).click();
    await expect(tab(page, 'Вопросы 2')).toBeVisible();
    await tab(page, 'Правила теста').click();
    await button(page, 'Остаться').click();
    await pasted.fill((await pasted.inputValue()).replace('б) Нет', '* б) Нет'));
    await page.getByRole('button', { name: /^Добавить 2/ }).click();
    await expect(tab(page, 'Вопросы 3')).toBeVisible();

    await link(page, 'Загрузить таблицу').click();
    await page.locator('input[type=file]').setInputFiles(file('вопросы.csv', TABLE));
    await expect(page.getByRole('region', { name: 'Первые вопросы из таблицы' })).toContainText('Сколько человек');
    await inspect(page, 'course-table');
    await button(page, 'Загрузить').click();
    await expect(heading(page, 'Вопросы загружены')).toBeVisible();
    await link(page, 'К вопросам').click();
    await expect(tab(page, 'Вопросы 4')).toBeVisible();
    await expect(page.getByRole('img', { name: 'Верный ответ' })).toHaveCount(5);
    await button(page, 'Ниже: Что проверить?').click();
    await expect(page.getByText('2. Что проверить?')).toBeVisible();
    await inspect(page, 'course-questions');
  });

  await test.step('the rules, publication and the preview', async () => {
    await tab(page, 'Правила теста').click();
    await fill(page, { 'Вопросов в тесте': '4', 'Проходной балл, %': '75' });
    await expect(page.getByText('Нужно верных ответов: 3 из 4', { exact: true })).toBeVisible();
    await inspect(page, 'course-rules');
    await button(page, 'Сохранить').click();
    await expect(button(page, 'Опубликовать')).toBeEnabled();
    await fill(page, { 'Проходной балл, %': '74' });
    await button(page, 'Опубликовать').click();
    await button(dialog, 'Опубликовать').click();
    await expect(page.getByText('сначала сохраните изменения')).toBeVisible();
    await expect(dialog).toHaveCount(0);
    await fill(page, { 'Проходной балл, %': '75' });
    await button(page, 'Опубликовать').click();
    await button(dialog, 'Опубликовать').click();
    await expect(page.getByText('В каталоге', { exact: true })).toBeVisible();
    await link(page, 'Посмотреть как слушатель').click();
    await expect(page).toHaveURL(/preview/);
    await expect(page.getByText('Осмотр', { exact: true }).first()).toBeVisible();
    await expect(heading(page, 'В курсе пока ничего нет')).toHaveCount(0);
  });

  await test.step('the list finds it by its label; it is copied and archived', async () => {
    await page.goto('/list-courses');
    await field(page, 'Любые метки').selectOption('Для склада');
    await expect(page.locator('tbody tr')).toHaveText([/Работа со стремянками.*В каталоге.*990,50/]);
    await button(page, 'Переместить').click();
    await field(dialog, 'Поставить перед курсом').click();
    await page.getByRole('listbox').getByRole('option').first().click();
    await button(dialog, 'Переместить').click();
    await field(page, 'Любые метки').selectOption('');
    await expect(page.locator('tbody tr')).toHaveCount(5);
    await expect(page.locator('tbody tr').first()).toContainText(NAME);
    await link(page, NAME).click();
    await button(page, 'Убрать в архив').click();
    await button(dialog, 'Убрать в архив').click();
    await button(page, 'Сделать копию').click();
    await button(dialog, 'Сделать копию').click();
    await expect(heading(page, `${NAME} (копия)`)).toBeVisible();
    await expect(tab(page, 'Вопросы 4')).toBeVisible();
    await inspect(page, 'course-about');
    await button(page, 'Удалить').click();
    await button(dialog, 'Удалить').click();
    await expect(heading(page, 'Все курсы')).toBeVisible();
    await inspect(page, 'course-list');
    expect(await page.getByText('Курс не найден').count()).toBe(0);
    await link(page, /^Архив/).click();
    await expect(row(page, NAME)).toContainText('В архиве');
  });
});

test('a client errs in the first-aid trainer, saves the man and answers the poll', async ({ signedIn }) => {
  const page = await signedIn('client', PHONE);
  const choose = (name) => page.getByRole('button', { name }).click();
  await page.goto('/pmp');
  await link(page.getByRole('region', { name: 'Человек подавился' }), 'Начать').click();
  await choose('Дам запить водой');
  await expect(page.getByRole('alert')).toContainText('Вода только помешает');
  await inspect(page, 'first-aid-step');
  for (const action of ['Попрошу кашлять', 'нащупать кусок', 'начну реанимацию']) {
    await choose(action);
    await choose('Дальше');
  }
  await expect(page.getByRole('alert')).toContainText('Вы помогли, но были ошибки');
  await inspect(page, 'first-aid-ending');
  await choose('К ситуациям');
  await expect(page.getByRole('region', { name: 'Человек подавился' })).toContainText('2 ошибки');
  await page.getByRole('radio', { name: '5' }).check();
  await inspect(page, 'first-aid-poll');
  await choose('Отправить');
  await expect(page.getByText('Ваш ответ отправлен')).toBeVisible();
});
