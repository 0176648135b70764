import { button, field, fill, heading, link, signIn, signInAs } from './actions';

const COURSE = 'Безопасные методы выполнения земляных работ';
const LEARNER = {
  Фамилия: 'Ёлкин',
  Имя: 'Пётр',
  Должность: 'Землекоп',
  СНИЛС: '98765432183',
  Почта: 'elkin@example.com',
};
const DAY_MS = 24 * 60 * 60 * 1000;

const daysFromNow = (days: number) =>
  new Date(Date.now() + days * DAY_MS).toLocaleDateString('ru-RU', { timeZone: 'Europe/Moscow' });

// Each step goes on from the one before it, on a fresh demo.
describe('from an order to a certificate', () => {
  let bidTitle = '';
  let groupUrl = '';
  let letter = '';

  it('the admin adds a course whose right answers are known', () => {
    signInAs('admin');
    const answers = [
      { title: 'Так безопасно', is_right_answer: true },
      { title: 'Так опасно', is_right_answer: false },
    ];
    cy.request('POST', '/api/v1/courses', {
      name: COURSE,
      cipher: 'ОТ-ЗР',
      hours: 8,
      price: 125_025,
      validity_months: 36,
      mintrud_program_ids: [6],
      test_question_count: 1,
      test_pass_percent: 80,
      test_minutes: 10,
      test_attempts: 1,
      materials: [{ title: 'Откосы и крепления', html: '<p>Текст темы.</p>' }],
      questions: [{ title: 'Как поступить?', answers }],
    })
      .its('status')
      .should('equal', 201);
  });

  it('the client orders it and gets an invoice', () => {
    signInAs('client');
    link('Заказать обучение').click();
    cy.findByRole('searchbox').type('земляных');
    cy.findAllByRole('article').should('have.length', 1);
    button('В заявку').click();
    link('Добавить слушателей').click();
    link('Новый сотрудник').click();
    fill(LEARNER);
    button('Сохранить').click();
    cy.findByRole('checkbox', { name: /Ёлкин Пётр/ }).should('be.checked');
    link('Перейти к оформлению').click();
    button('Оформить и получить счёт').click();
    heading(/^Счёт № \d+ на 1\s250,25\s₽$/).should('be.visible');
    cy.findByRole('heading', { level: 1 }).then((title) => {
      bidTitle = title.text();
    });
  });

  it('the manager confirms payment', () => {
    signInAs('manager');
    cy.findByRole('navigation')
      .findByRole('link', { name: /Заявки/ })
      .click();
    link(bidTitle).click();
    button('Подтвердить оплату').click();
    fill({ 'Номер платёжки': '417' });
    button('Деньги получены').click();
    heading('Центр назначает даты').should('be.visible');
  });

  it('the admin sets the dates and commission, and the learner is sent a login', () => {
    signInAs('admin');
    link(/^Без даты/).click();
    link(COURSE).click();
    link(/Каркас-Монтаж/).click();
    fill({ Начало: daysFromNow(0), Окончание: `${daysFromNow(7)}{esc}` });
    button('Назначить даты').click();
    cy.contains('Писем слушателям: 1.').should('be.visible');
    field('Комиссия').type('{selectAll}Основная');
    cy.findByRole('option', { name: /Основная комиссия/ }).click();
    button('Сохранить комиссию').click();
    cy.contains('Комиссия назначена').should('be.visible');
    cy.url().then((url) => {
      groupUrl = url;
    });

    button('Другое').click();
    cy.findByRole('menuitem', { name: /^Исходящие/ }).click();
    cy.contains('tr', LEARNER.Почта)
      .findByRole('button', { name: /Открыть/ })
      .click();
    cy.findByRole('dialog')
      .findByText(/Пароль:/)
      .then((text) => {
        letter = text.text();
      });
  });

  it('the learner passes the test on a phone', () => {
    cy.viewport(360, 740);
    const [, login = '', password = ''] = /Логин: (\S+).*Пароль: (\S+)/s.exec(letter) ?? [];
    signIn(login, password);
    link('Начать обучение').click();
    link('Перейти к тесту').click();
    cy.findByLabelText(/Это я\./).check();
    button('Начать тест').click();
    cy.findByText('Так безопасно').click();
    button('Дальше').click();
    button('Завершить тест').click();
    heading('Тест сдан').should('be.visible');
  });

  it('the admin issues the certificate', () => {
    signInAs('admin');
    cy.visit(groupUrl);
    link('Документы').click();
    button('Выдать документы').click();
    button('Выдать').click();
    cy.contains('tr', 'Удостоверение').should('contain.text', 'Ёлкин Пётр');
  });
});
