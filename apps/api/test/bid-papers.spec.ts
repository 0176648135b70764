import { Files, MailMessage, PdfRenderer } from '#platform';
import { actPdf } from '../src/orders/acts/act-pdf';
import { Act } from '../src/orders/acts/act.entity';
import { invoicePdf } from '../src/orders/invoices/invoice-pdf';
import { Invoice } from '../src/orders/invoices/invoice.entity';
import { Settlement } from '../src/orders/billing/settlement';
import { AccountsService } from '#people';
import { Bid } from '#orders';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { messagesTo } from './support/accounts';
import { readDocx, withBody } from './support/docx';
import { download, items, ok, outcome, race, times } from './support/http';
import { readPdf } from './support/pdf';
import { CENTRE, newEmail } from './support/samples';
import { sheetRows } from './support/spreadsheets';
import { TODAY, useWorld } from './support/world';

const world = useWorld();

/** Set PAPERS_DIR to keep the files and look at them. */
function kept(name, file) {
  if (process.env.PAPERS_DIR) writeFileSync(join(process.env.PAPERS_DIR, name), file);
  return file;
}

const papersOf = ({ id }, user = world.admin) => items(user.get(`/bids/${id}/papers`));
const paperOf = async (bid, kind) => (await papersOf(bid)).find((paper) => paper.kind === kind);
const pdfText = async ({ file_url }) => (await readPdf(await download(world.admin, file_url))).text;
const docxText = async ({ file_url }, user = world.admin) => readDocx(await download(user, file_url));
const drawUp = ({ id }, terms = {}) => world.manager.put(`/bids/${id}/spec`).send(terms);
const request = ({ id }, user = world.client) => ok(user.put(`/bids/${id}/docxrequest`).responseType('blob'));
const complete = ({ id }) => ok(world.manager.post(`/bids/${id}/complete`));
const lacking = (text, phrases) => phrases.filter((phrase) => !text.includes(phrase));
const cancelPlace = ({ bid, course, learners }) =>
  ok(world.manager.post(`/bids/${bid.id}/cancel_places`).send({ course_id: course.id, learner_ids: [learners[0].id] }));

describe('the invoice', () => {
  test('is voided and issued anew under the next number, once however many ask', async () => {
    const { bid } = await world.training('registered');
    const path = `/bids/${bid.id}/order`;
    expect(await ok(world.client.post(path))).toEqual(bid.order);
    await ok(world.manager.delete(path));
    expect(await outcome(world.client.get(path))).toBe('404 not_found');
    expect(await race(20, () => world.client.post(path))).toEqual({ 200: 20 });
    expect(await papersOf(bid)).toMatchObject([
      { number: String(Number(bid.order.number) + 1), voided_at: null },
      { number: bid.order.number, voided_at: expect.any(String) },
    ]);
  });

  test('takes new details only as a new paper, which keeps the term', async () => {
    const company = await world.addCompany({ name: 'ООО «Прежнее»' });
    const training = await world.training('registered', { company });
    const { bid } = training;
    world.travelTo('2030-03-15');
    await ok(world.manager.put(`/companies/${company.id}`).send({ name: 'ООО «Новейшее»' }));
    const renewed = await ok(world.manager.post(`/bids/${bid.id}/order`));
    expect(renewed).toMatchObject({ issued_on: '2030-03-15', due_on: bid.order.due_on });
    const [current, old] = await papersOf(bid);
    expect(lacking(await pdfText(current), ['Новейшее', `Взамен счёта № ${old.number} от 11.03.2030`])).toEqual([]);
    expect(await pdfText(old)).toContain('Прежнее');

    await ok(training.pay({ amount: 100 }));
    expect(await outcome(world.manager.delete(`/bids/${bid.id}/order`))).toBe('409 bid_paid');
  });

  test('stays overdue when it is replaced', async () => {
    const company = await world.addCompany({ name: 'ООО «Должник»' });
    const training = await world.training('registered', { company, learners: 2 });
    world.travelTo('2030-06-01');
    await cancelPlace(training);
    const [current, old] = await papersOf(training.bid);
    expect([current.issued_on, old.issued_on]).toEqual(['2030-06-01', '2030-03-11']);
    expect(await pdfText(current)).toContain('Срок оплаты истёк');
    const { email } = await ok(world.admin.post(`/bids/${training.bid.id}/order/send`).send({ email: newEmail() }));
    expect(await messagesTo(world, email)).toEqual([expect.stringMatching(/\(срок истёк \d\d\.03\.2030\)/)]);
    expect(await items(world.admin.get('/debts').query({ state: 'overdue', search: 'Должник' }))).toMatchObject([
      { due_on: training.bid.order.due_on },
    ]);
  });

  test("is numbered from 1 each year, by the centre's clock", async () => {
    const invoiceAt = async (time) => {
      world.travelTo(time);
      const { number, issued_on } = (await world.training('registered')).bid.order;
      return `${number} ${issued_on}`;
    };
    expect([
      await invoiceAt('2034-12-30T12:00+03:00'),
      await invoiceAt('2034-12-31T23:30+03:00'),
      await invoiceAt('2035-01-01T00:30+03:00'),
    ]).toEqual(['1 2034-12-30', '2 2034-12-31', '1 2035-01-01']);
  });

  test('is refused for a draft and for a bid that costs nothing', async () => {
    const draft = await world.training('draft');
    const free = await world.training('registered', { course: await world.addCourse({ price: 0 }) });
    expect(await outcome(world.client.post(`/bids/${draft.bid.id}/order`))).toBe('409 bid_draft');
    expect(await outcome(world.client.post(`/bids/${free.bid.id}/order`))).toBe('409 nothing_to_bill');
  });

  test('goes by e-mail with its PDF, at a limited rate', async () => {
    const company = await world.addCompany({ email: 'books@example.test' });
    const client = await world.addClient(company);
    const { bid } = await world.training('registered', { company });
    const send = (body = {}) => client.post(`/bids/${bid.id}/order/send`).send(body);
    expect(await ok(send())).toEqual({ email: 'books@example.test' });
    const letter = await world.db.repo(MailMessage).findOneByOrFail({ recipient: 'books@example.test' });
    const attached = await world.app.get(Files).read(letter.attachment_id);
    expect(attached.body.equals(await download(client, bid.order.file_url))).toBe(true);
    expect(await outcome(send({ email: 'a@example.test, b@example.test' }))).toBe('422 invalid');
    expect(await race(21, () => send({ email: newEmail() }))).toEqual({ 200: 19, '429 too_many_tries': 2 });
  });

  test('goes to the asking client when the payer has no address, and else asks for one', async () => {
    const { bid } = await world.training('registered');
    const send = (user) => user.post(`/bids/${bid.id}/order/send`).send({});
    expect(await outcome(send(world.manager))).toBe('422 no_email');
    expect(await ok(send(world.client))).toEqual({ email: world.client.me.email });
  });
});

describe('the contract', () => {
  test('names the parties, the programmes, the dates and the people', async () => {
    const director = { director_name: 'Ершова Анна Петровна', director_position: 'Генеральный директор' };
    const company = await world.addCompany({ name: 'ООО «Б&Ко <1>»', ...director });
    const { bid } = await world.training('dated', { company, learners: [{ last_name: 'Ёлкин' }, {}] });
    const contract = await ok(drawUp(bid, { specification: 'Оплата {total} частями.\nБез выезда.' }));
    expect(contract).toMatchObject({ number: expect.stringMatching(/^\d+\/30$/), issued_on: TODAY, total: 250_100 });
    expect(
      lacking(await docxText(contract), [
        `${CENTRE.full_name} (далее — Исполнитель) в лице директора Орловой Марии Сергеевны`,
        'ООО «Б&Ко <1>» (далее — Заказчик) в лице генерального директора Ершовой Анны Петровны',
        ...[CENTRE.licence_number, CENTRE.settlement_account, world.course.name, '15.03.2030', 'Ёлкин'],
        'Итого: 2 501,00 руб. (Две тысячи пятьсот один рубль 00 копеек). Без НДС',
        'Особые условия: Оплата {total} частями. Без выезда.',
      ]),
    ).toEqual([]);
    expect((await ok(drawUp(bid))).id).toBe(contract.id);
  });

  test('is personal for a private person', async () => {
    const company = await world.addCompany({ kind: 'person', name: 'Сомов Илья Львович', inn: null });
    const { bid } = await world.training('registered', { company });
    const text = await docxText(await ok(drawUp(bid)));
    expect(lacking(text, ['с физическим лицом', 'Сомов Илья Львович (далее — Заказчик), с другой'])).toEqual([]);
  });

  test("is numbered per year without gaps, around typed numbers, which are one payer's", async () => {
    const bids = [];
    for (let count = 0; count < 6; count++) bids.push((await world.training('registered')).bid);
    const date = '2029-12-30';
    await ok(drawUp(bids[0], { number: '2/29', date }));
    const drawn = await times(4, (index) => ok(drawUp(bids[index + 1], { date })));
    expect(drawn.map(({ number }) => number).sort()).toEqual(['1/29', '3/29', '4/29', '5/29']);

    expect(await outcome(drawUp(bids[5], { number: '2/29', date: '2029-01-01' }))).toBe('422 contract_date_differs');
    await ok(drawUp(bids[5], { number: '2/29', date }));
    for (const each of [bids[0], bids[5]])
      expect(await ok(drawUp(each, { date: '2029-12-29' }))).toMatchObject({ number: '2/29', issued_on: '2029-12-29' });
    const { bid } = await world.training('registered', { company: await world.addCompany() });
    expect(await outcome(drawUp(bid, { number: '2/29', date }))).toBe('409 contract_number_taken');
  });

  test('is voided with its bid', async () => {
    const { bid } = await world.training('registered');
    await ok(drawUp(bid));
    await ok(world.manager.delete(`/bids/${bid.id}`));
    expect((await papersOf(bid)).map(({ voided_at }) => voided_at)).toEqual([expect.any(String), expect.any(String)]);
    expect(await outcome(drawUp(bid))).toBe('409 bid_cancelled');
  });
});

test('the training request keeps an edition for each list of people', async () => {
  const { bid, course, learners } = await world.training('draft');
  expect(lacking(readDocx(await request(bid)), [learners[0].last_name, learners[0].snils, course.name])).toEqual([]);
  await request(bid);
  const added = await world.addLearner(world.company, { last_name: 'Добавленный' });
  await ok(world.client.post(`/courses/${course.id}/bids/${bid.id}/learners`).send({ learner_ids: [added.id] }));
  expect(await papersOf(bid)).toMatchObject([{ kind: 'request', is_outdated: true }]);
  expect(readDocx(await request(bid))).toContain('Добавленный');
  expect(await papersOf(bid)).toMatchObject([
    { is_outdated: false, voided_at: null },
    { voided_at: expect.any(String) },
  ]);
});

test("a foreman finds no other shop's people in a paper, old editions included", async () => {
  const invitation = { name: 'Мастеров Иван', email: newEmail(), departments: ['Цех'] };
  const foreman = await world.as(
    await ok(world.client.post(`/companies/${world.company.id}/colleagues`).send(invitation)),
  );
  const learners = [
    { last_name: 'Чужаков', department: 'Склад' },
    { last_name: 'Свойский', department: 'Цех' },
  ];
  const training = await world.training('registered', { learners });
  const { bid } = training;
  const first = await ok(drawUp(bid));
  await request(bid);
  const extract = readDocx(await request(bid, foreman));
  expect([extract.includes('Свойский'), extract.includes('Чужаков')]).toEqual([true, false]);
  expect(await papersOf(bid, foreman)).toEqual([]);
  expect(await ok(foreman.get(`/bids/${bid.id}`))).toMatchObject({
    total: world.course.price,
    order: null,
    paid_amount: null,
  });
  for (const path of ['order', 'order/file'])
    expect(await outcome(foreman.get(`/bids/${bid.id}/${path}`))).toBe('403 forbidden');

  await cancelPlace(training);
  const named = (await papersOf(bid, foreman)).filter(({ kind }) => kind !== 'invoice');
  expect(named).toMatchObject([{ kind: 'contract', voided_at: null }]);
  expect(await docxText(named[0], foreman)).not.toContain('Чужаков');
  expect(await outcome(foreman.get(first.file_url.replace('/api/v1', '')))).toBe('404 not_found');
  expect(await outcome(foreman.get(`/companies/${world.company.id}/reconciliation`))).toBe('403 forbidden');
});

describe('when the bill changes', () => {
  test('after a part payment, the new invoice asks only for the rest, and the contract keeps its number', async () => {
    const training = await world.training('registered', { learners: 3 });
    const contract = await ok(drawUp(training.bid));
    await ok(training.pay({ amount: 100_000 }));
    await cancelPlace(training);
    const papers = await papersOf(training.bid);
    expect(papers.map(({ kind, total, voided_at }) => [kind, total, Boolean(voided_at)])).toEqual([
      ['invoice', 250_100, false],
      ['contract', 250_100, false],
      ['invoice', 375_150, true],
      ['contract', 375_150, true],
    ]);
    expect(papers[1].number).toBe(contract.number);
    const { text, qr } = await readPdf(await download(world.admin, papers[0].file_url), { qr: true });
    expect(text).toContain('Оплачено ранее: 1 000,00 Всего к оплате: 1 501,00');
    expect(qr).toContain('|Sum=150100|');
  });

  test('an invoice that counted an undone payment is replaced, and any other is kept', async () => {
    const training = await world.training('registered', { learners: 3 });
    const path = `/bids/${training.bid.id}`;
    async function undoLast() {
      const { payments } = await ok(world.manager.get(`${path}/billing`));
      await ok(world.manager.post(`${path}/payments/${payments.at(-1).id}/undo`).send({ reason: 'Ошибка' }));
      return ok(world.client.get(`${path}/order`));
    }
    await ok(training.pay());
    expect(await undoLast()).toEqual(training.bid.order);

    await ok(training.pay());
    await cancelPlace(training);
    expect(await pdfText(await paperOf(training.bid, 'invoice'))).toContain('Счёт уже оплачен');
    expect(await pdfText(await undoLast())).toContain('Всего к оплате: 2 501,00');
  });

  test('after the act, it is replaced at its own VAT rate, and a reconciled period keeps its figures', async () => {
    const company = await world.addCompany();
    const { bid } = await world.training('issued', { company });
    await complete(bid);
    world.travelTo('2030-04-02');
    await ok(world.admin.put('/settings').send({ vat_rate: 22 }));
    const actor = await world.app.get(AccountsService).actorFor(world.admin.me.id);
    await world.db.transaction(async () => {
      await world.db.sql('UPDATE basket_lines SET price = 100000 WHERE bid_id = $1', [bid.id]);
      await world.app.get(Settlement).reprice(actor, await world.db.lock(Bid, bid.id));
    });
    await ok(world.admin.put('/settings').send({ vat_rate: null }));
    const [act, old] = (await papersOf(bid)).filter(({ kind }) => kind === 'act');
    expect([act.total, old.total]).toEqual([100_000, 125_050]);
    expect(lacking(await pdfText(act), [`взамен акта № ${old.number}`, 'Без НДС'])).toEqual([]);
    expect(await pdfText(await paperOf(bid, 'invoice'))).toContain('платить по нему не нужно');

    const reconcile = (period) => ok(world.manager.get(`/companies/${company.id}/reconciliation`).query(period));
    expect(await reconcile({ to: '2030-03-31' })).toMatchObject({ debit: 125_050, closing_balance: 0 });
    expect(await reconcile({ from: '2030-04-01' })).toMatchObject({
      entries: [{ debit: -125_050 }, { debit: 100_000 }],
      closing_balance: -25_050,
    });
  });
});

describe('the act', () => {
  const withoutAct = async () => (await items(world.manager.get('/accounting/without-act'))).map(({ id }) => id);

  test('closes finished training, with the details and VAT of its day', async () => {
    const company = await world.addCompany({ name: 'ООО «Былое»' });
    const running = await world.training('dated');
    const { bid } = await world.training('issued', { company });
    expect(await outcome(world.manager.post(`/bids/${running.bid.id}/complete`))).toBe('409 training_not_over');
    expect(await outcome(world.manager.post(`/bids/${bid.id}/act`))).toBe('409 bid_not_completed');
    expect(await withoutAct()).toEqual([bid.id]);

    world.travelTo('2031-01-09');
    await ok(world.admin.put('/settings').send({ vat_rate: 22 }));
    await complete(bid);
    await ok(world.admin.put('/settings').send({ vat_rate: null }));
    await ok(world.manager.put(`/companies/${company.id}`).send({ name: 'ООО «Грядущее»' }));
    expect(await withoutAct()).not.toContain(bid.id);
    expect(
      lacking(await pdfText(await paperOf(bid, 'act')), [
        ...['Акт об оказании услуг № 1 от 9 января 2031 г.', 'ООО «Былое»', `счёт № ${bid.order.number} от 11.03.2030`],
        ...['В том числе НДС 22%: 225,50', 'Одна тысяча двести пятьдесят рублей 50 копеек', 'Орлова М. С.'],
      ]),
    ).toEqual([]);
    expect(await race(5, () => world.manager.post(`/bids/${bid.id}/act`))).toEqual({ 200: 5 });
    expect(await paperOf(bid, 'act')).toMatchObject({ number: '2' });
  });

  test.each(['acts', 'contracts', 'training_requests'])('the database refuses to change %s', async (table) => {
    for (const sql of [`UPDATE ${table} SET content = '{}'`, `DELETE FROM ${table}`])
      await expect(world.db.sql(sql)).rejects.toThrow('never changes');
  });
});

describe('for the accountant', () => {
  let company, manager, bid;
  const MAY = { from: '2032-05-01', to: '2032-05-31' };
  const register = async (name, user = manager) =>
    sheetRows(await download(user, `/accounting/export?${new URLSearchParams({ register: name, ...MAY })}`)).slice(1);

  beforeAll(async () => {
    manager = await world.addStaff('manager');
    company = await world.addCompany({ name: '=СУММ(1)' }, manager);
    world.travelTo('2032-04-30');
    await ok((await world.training('registered', { company })).pay({ amount: 50_000 }));
    world.travelTo('2032-05-10');
    const training = await world.training('issued', { company });
    ({ bid } = training);
    await ok(manager.post(`/bids/${bid.id}/complete`));
    await ok(training.pay({ amount: 7000, reference: '15' }));
    await ok(manager.post(`/bids/${bid.id}/refund`).send({ amount: 2000 }));
    await ok(training.pay({ amount: 999 }));
    const [{ id }] = await world.db.sql('SELECT max(id) AS id FROM payments');
    await ok(world.admin.post(`/bids/${bid.id}/payments/${id}/undo`).send({ reason: 'Ошибка' }));
  });

  test("the registers hold the period's rows of one's own companies", async () => {
    const paper = [expect.any(String), '5/10/32', '=СУММ(1)', company.inn];
    expect((await register('counterparties')).map((row) => row.slice(0, 2))).toEqual([['=СУММ(1)', company.inn]]);
    for (const name of ['invoices', 'acts']) {
      const rows = await register(name);
      expect(rows.map((row) => [...row.slice(0, 4), row[6]])).toEqual([[...paper, '1,250.50']]);
    }
    expect((await register('payments')).map((row) => [row[1], row[7]])).toEqual([
      ['Поступление', '1,250.50'],
      ['Поступление', '70.00'],
      ['Возврат', '-20.00'],
    ]);
    for (const name of ['counterparties', 'invoices', 'acts', 'payments'])
      expect(await register(name, world.otherManager)).toEqual([]);
  });

  test("the centre's registers keep the rows of a deleted company", async () => {
    world.travelTo('2032-05-20');
    const gone = await world.addCompany({ name: 'ООО Ушедшее' });
    const training = await world.training('registered', { company: gone });
    await ok(training.pay({ amount: 7000 }));
    await cancelPlace(training);
    await ok(world.admin.post(`/bids/${training.bid.id}/refund`).send({ amount: 7000 }));
    await ok(world.admin.delete(`/companies/${gone.id}`));
    const counts = [];
    for (const name of ['counterparties', 'invoices', 'payments'])
      counts.push((await register(name, world.admin)).filter((row) => row.includes(gone.inn)).length);
    expect(counts).toEqual([1, 1, 2]);
  });

  test('the reconciliation act carries the balance through the period', async () => {
    const path = `/companies/${company.id}/reconciliation`;
    expect(await ok(manager.get(path).query(MAY))).toMatchObject({
      opening_balance: -50_000,
      debit: 127_050,
      credit: 132_050,
      closing_balance: -55_000,
    });
    const { text } = await readPdf(await download(manager, `${path}/file?${new URLSearchParams(MAY)}`));
    expect(lacking(text, ['Сальдо начальное 500,00', 'в пользу заказчика: 550,00 руб.'])).toEqual([]);
    expect(await outcome(manager.get(path).query({ from: MAY.to, to: MAY.from }))).toBe('422 period_reversed');
  });
});

describe('a template', () => {
  const PATH = '/docx-templates/contract';
  const builtIn = (kind = 'contract') => download(world.admin, `/docx-templates/${kind}/file?built_in=true`);
  const upload = (file, path = PATH) => world.admin.post(path).attach('file', file, 'Наш договор.docx');
  const refusal = async (file) => (await upload(file)).body.message;

  test('of each kind is taken back as it was downloaded', async () => {
    const templates = await items(world.admin.get('/docx-templates'));
    expect(templates.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['contract', 'training_request']));
    for (const { kind } of templates) {
      await ok(upload(await builtIn(kind), `/docx-templates/${kind}`));
      await ok(world.admin.delete(`/docx-templates/${kind}`));
    }
  });

  test('serves new papers, with tags that Word has split, until it is restored', async () => {
    const { bid } = await world.training('registered', { learners: [{ last_name: 'Ёлкин' }] });
    const before = await ok(drawUp(bid));
    const body = [
      ['Наш № {', 'num', 'ber}'],
      ['{#lear', 'ners}{ name }', ' за {total}{/learners}'],
    ];
    await ok(upload(withBody(await builtIn(), body)));
    expect(await items(world.admin.get('/docx-templates'))).toContainEqual(
      expect.objectContaining({
        kind: 'contract',
        replacement: expect.objectContaining({ file_name: 'Наш договор.docx' }),
      }),
    );
    expect(await docxText(await ok(drawUp(bid)))).toMatch(new RegExp(`^Наш № ${before.number} Ёлкин .+ за 1 250,50$`));
    expect(await docxText(before)).toContain('Предмет договора');
    await ok(world.admin.delete(PATH));
    expect(await docxText(await ok(drawUp(bid)))).toContain('Предмет договора');
  });

  test.each([
    [['{cust', 'omer_nmae}'], 'Метка {customer_nmae} неизвестна'],
    [['{snils}'], 'Метка {snils} неизвестна или стоит вне своего списка'],
    [['{constructor}'], 'Метка {constructor} неизвестна'],
    [['{#learners}{#lines}{title}{/lines}{/learners}'], 'Метка {#lines} неизвестна'],
    [['{learners}'], 'Метка {learners} — список'],
    [['{#learners}{name}'], 'Метка {#learners} не закрыта'],
    [['{#learners}{name}{/lines}'], 'Метка {#learners} не закрыта'],
    [['{number}{/lines}'], 'Метке {/lines} не предшествует'],
    [['№ {number'], 'У метки «{number»'],
    [['number} от {date}'], 'У метки «number}»'],
    [['{{num', 'ber}}'], 'В метке {{number}} двойные скобки'],
    [['{@specification}'], 'Метка {@specification} не поддерживается'],
  ])('with %j is refused', async (runs, message) => {
    expect(await refusal(withBody(await builtIn(), [runs]))).toContain(message);
  });

  test('is refused for a bad tag in its footer, and when it is no plain DOCX', async () => {
    const good = await builtIn();
    const withPart = (path, content) => withBody(good, [['{number}']], { [path]: content });
    const footer = '<w:ftr xmlns:w="urn:w"><w:p><w:r><w:t>{page}</w:t></w:r></w:p></w:ftr>';
    expect(await refusal(withPart('word/footer1.xml', footer))).toContain('Метка {page} неизвестна');
    const bare = withBody(good, [['Просто текст']], { 'word/footer1.xml': footer.replace('{page}', '') });
    expect(await refusal(bare)).toContain('нет ни одной метки');
    expect(await refusal(withPart('word/vbaProject.bin', 'x'))).toMatch(/#macros_in_template$/);
    expect(await refusal(withPart('word/media/big.bin', Buffer.alloc(31 * 2 ** 20)))).toMatch(/#unpacked_too_big$/);
    expect(await refusal(withPart('word/styles.xml', '<a><b></a>'))).toMatch(/#not_docx$/);
    expect(await refusal(Buffer.from('d0cf11e0a1b11ae1', 'hex'))).toMatch(/#old_word_file$/);
    expect(await refusal(good.subarray(0, 3000))).toMatch(/#not_docx$/);
    expect(await refusal(await download(world.admin, '/accounting/export?register=acts'))).toMatch(/#not_docx$/);
    expect((await items(world.admin.get('/docx-templates'))).filter(({ replacement }) => replacement)).toEqual([]);
  });
});

test('with a long name and 60 lines, every paper holds them all', async () => {
  const name =
    'Общество с ограниченной ответственностью «Северо-Западное производственно-техническое объединение по обслуживанию и ремонту нефтегазоперерабатывающего оборудования»';
  const company = await world.addCompany({
    name,
    legal_address:
      '190000, г. Санкт-Петербург, внутригородская территория Адмиралтейский округ, наб. Обводного канала, д. 118, литера Б, пом. 14-Н',
    director_name: 'Константинопольская Александра Вячеславовна',
    director_position: 'Исполняющий обязанности генерального директора',
  });
  const courses = [];
  for (let line = 1; line <= 60; line++) {
    const name = `Безопасные методы выполнения работ повышенной опасности, часть ${line}`;
    courses.push(await world.addCourse({ name, price: 98_765_432 }));
  }
  async function orderAll(customer) {
    const learner_ids = [(await world.addLearner(customer)).id];
    const draft = await ok(world.admin.post('/bids').send({ company_id: customer.id }));
    for (const { id } of courses)
      await ok(world.admin.post(`/courses/${id}/bids/${draft.id}/learners`).send({ learner_ids }));
    return ok(world.admin.put(`/bids/${draft.id}/registration`).send({}));
  }
  const bid = await orderAll(company);
  await ok(
    world.admin
      .post(`/bids/${bid.id}/spend_bonuses`)
      .send({ bonus_spent_amount: 123_456_789, is_bonus_internal: true }),
  );
  await ok(drawUp(bid));
  await request(bid, world.admin);
  for (let part = 1; part <= 60; part++)
    await ok(world.admin.put(`/bids/${bid.id}/confirmpayment`).send({ amount: 50_000_000, reference: String(part) }));
  await world.db.sql(`UPDATE bids SET status = 'completed' WHERE id = $1`, [bid.id]);
  expect(await items(world.manager.get('/accounting/without-act').query({ search: 'Северо' }))).toMatchObject([
    { id: bid.id, is_completed: true },
  ]);
  await ok(world.manager.post(`/bids/${bid.id}/act`));

  for (const { kind, file_url } of (await papersOf(bid)).filter(({ voided_at }) => !voided_at)) {
    const isPdf = kind === 'invoice' || kind === 'act';
    const file = kept(`long-${kind}.${isPdf ? 'pdf' : 'docx'}`, await download(world.admin, file_url));
    const text = isPdf ? (await readPdf(file)).text : readDocx(file);
    expect([kind, lacking(text, ['нефтегазоперерабатывающего', 'часть 60'])]).toEqual([kind, []]);
  }
  const reconciliation = await download(world.admin, `/companies/${company.id}/reconciliation/file`);
  expect((await readPdf(kept('long-reconciliation.pdf', reconciliation))).text).toContain('п/п № 60');

  const person = { kind: 'person', name: 'Константинопольская-Преображенская Александра Вячеславовна', inn: null };
  const contract = await ok(drawUp(await orderAll(await world.addCompany(person))));
  const personal = readDocx(kept('long-personal.docx', await download(world.admin, contract.file_url)));
  expect(lacking(personal, [person.name, 'часть 60'])).toEqual([]);
});

test('however long an invoice or an act is, its totals and signatures share a page with its last line', async () => {
  const { bid } = await world.training('issued');
  await complete(bid);
  const contents = [];
  for (const [entity, layoutOf] of [
    [Invoice, invoicePdf],
    [Act, actPdf],
  ]) {
    const paper = await world.db.repo(entity).findOneByOrFail({ bid_id: bid.id });
    for (let count = 16; count <= 40; count += 4) {
      const lines = await times(count, () => ({ ...paper.content.lines[0], title: 'Услуга' }));
      lines[count - 1].title = 'Последняя';
      const { content } = layoutOf({ ...paper, content: { ...paper.content, lines } });
      contents.push({ stack: content, pageBreak: 'after' });
    }
  }
  const { body } = await world.app.get(PdfRenderer).render('Бумаги', { content: contents });
  const endings = (await readPdf(kept('endings.pdf', body))).pages.filter((page) => page.includes('Итого:'));
  expect(endings.map((page) => lacking(page, ['Наименование услуги', 'Последняя', 'Орлова']))).toEqual(
    Array(14).fill([]),
  );
});
