import { PdfRenderer } from '#platform';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { DOCUMENT_KINDS, isAward } from '../src/documents/issued/document-kinds';
import { PaperRenderer } from '../src/documents/papers/paper-renderer';
import { sheetsOf } from '../src/documents/papers/paper-sheets';
import { sheetLayouts } from '../src/documents/papers/sheet-pdf';
import { invoicePdf } from '../src/orders/invoices/invoice-pdf';
import { download, ok } from './support/http';
import { readPdf } from './support/pdf';
import { CENTRE } from './support/samples';
import { useWorld } from './support/world';

const world = useWorld();

/** Set PAPERS_DIR to keep the PDFs and look at them. */
function read(name, file, options) {
  if (process.env.PAPERS_DIR) writeFileSync(join(process.env.PAPERS_DIR, `${name}.pdf`), file);
  return readPdf(file, options);
}

const fetchAndRead = async (name, { file_url }) => read(name, await download(world.client, file_url), { qr: true });
const drawAndRead = async (name, layout) => read(name, (await world.app.get(PdfRenderer).render(name, layout)).body);
const lacking = (text, phrases) => phrases.filter((phrase) => !text.includes(phrase));
const words = (length) =>
  'Производственно-технического обслуживания и ремонта оборудования '.repeat(9).slice(0, length);

let training, protocol, certificate, logo;
beforeAll(async () => {
  const png = await sharp({ create: { width: 480, height: 160, channels: 3, background: '#14594a' } })
    .png()
    .toBuffer();
  logo = `data:image/png;base64,${png.toString('base64')}`;
  await ok(world.admin.post('/settings/logo').attach('file', png, 'logo.png'));
  await ok(world.admin.put('/settings').send({ vat_rate: 22, licence_issuer: 'Министерство образования области' }));
  const branch = await ok(
    world.admin.post('/branches').send({ geo: 'novosib', name: 'Сибирский филиал', city: 'Новосибирск' }),
  );
  training = await world.training('dated', { learners: 2 });
  await (await training.student(0)).pass();
  await (await training.student(1)).fail();
  await ok(training.prepareProtocol({ branch_id: branch.id }));
  await ok(training.issue());
  [protocol, certificate] = await training.documents();
});

test('the invoice has the bank block, the total in words and a payment QR code', async () => {
  const { pages, text, qr } = await fetchAndRead('invoice', training.bid.order);
  expect(pages).toHaveLength(1);
  expect(
    lacking(text, [
      ...[CENTRE.bank_name, CENTRE.bik, CENTRE.correspondent_account, CENTRE.settlement_account],
      ...[`ИНН ${CENTRE.inn}`, `КПП ${CENTRE.kpp}`, `ООО «Ромашка», ИНН ${world.company.inn}`],
      'Счёт на оплату № 1 от 11 марта 2030 г.',
      '2 чел. 1 250,50 2 501,00',
      'В том числе НДС 22%: 451,00',
      'Две тысячи пятьсот один рубль 00 копеек',
      'Оплатить не позднее 21.03.2030',
    ]),
  ).toEqual([]);
  expect(qr.split('|')).toEqual([
    'ST00012',
    'Name=АНО ДПО «Опора»',
    `PersonalAcc=${CENTRE.settlement_account}`,
    'BankName=АО «Пробный банк»',
    `BIC=${CENTRE.bik}`,
    `CorrespAcc=${CENTRE.correspondent_account}`,
    `PayeeINN=${CENTRE.inn}`,
    `KPP=${CENTRE.kpp}`,
    `PayerINN=${world.company.inn}`,
    'Sum=250100',
    'Purpose=Оплата обучения по счёту № 1 от 11.03.2030. В т. ч. НДС 22% 451.00 руб.',
  ]);
});

test('the protocol has each field of п. 92, and no СНИЛС', async () => {
  const { pages, text, qr } = await fetchAndRead('protocol', protocol);
  expect(pages).toHaveLength(1);
  expect(
    lacking(text, [
      ...[CENTRE.full_name, 'Сибирский филиал', 'Новосибирск', 'ПРОТОКОЛ № 1/30'],
      'Приказ о создании комиссии от 15.01.2029 № 7-ОТ',
      'Председатель комиссии Орлова Мария Сергеевна',
      'Заместитель председателя Громов Илья Петрович',
      'Член комиссии Зайцева Ольга Львовна',
      '«Общие вопросы охраны труда», 16 часов',
      'Антонов Пётр Ильич Электросварщик ООО «Ромашка» удовлетворительно 11.03.2030',
      'Борисов Пётр Ильич Электросварщик ООО «Ромашка» неудовлетворительно 11.03.2030',
      ...['Номер записи в реестре обученных лиц', 'Подпись работника', 'Зайцева О. Л.'],
    ]),
  ).toEqual([]);
  expect(text).not.toContain(training.learners[0].snils);
  expect(qr).toBe(protocol.verify_url);
});

test('the certificate is one page, and its QR code leads to its check page', async () => {
  const { pages, text, qr } = await fetchAndRead('certificate', certificate);
  expect(pages).toHaveLength(1);
  const phrases = ['УДОСТОВЕРЕНИЕ № 30-00001', 'Антонов Пётр Ильич', '№ 1/30 от 11.03.2030', 'до 11.03.2033'];
  expect(lacking(text, phrases)).toEqual([]);
  expect(qr).toMatch(/^http:\/\/dopusk\.test\/verify\/\w{20}$/);
  expect(await ok(world.visitor().get(new URL(qr).pathname))).toMatchObject({ number: '30-00001', status: 'valid' });
});

test('a download carries a Russian name that a file system accepts', async () => {
  const { headers } = await world.client.get(`/documents/${protocol.id}/file`);
  expect(decodeURIComponent(headers['content-disposition'])).toContain("filename*=UTF-8''Протокол № 1-30.pdf");
});

describe('long papers', () => {
  async function paperOf({ id, verify_url }, change) {
    const [document] = await world.db.sql('SELECT * FROM documents WHERE id = $1', [id]);
    change(document.content);
    return { ...document, verify_url };
  }

  const layoutOf = (paper) =>
    sheetLayouts(sheetsOf(paper)[0], { [paper.content.trainer.logo_file_id]: logo }).map((layout) => layout());

  /** Each text takes this share of the length that its field allows. */
  function lengthen({ trainer, course, people, commission }, share) {
    Object.assign(trainer, { name: words(500 * share), branch: words(300 * share) });
    trainer.credentials[0] = words(430 * share);
    Object.assign(course, { name: words(500 * share), is_sample: true });
    for (const { employer } of people) employer.name = words(300 * share);
    for (const person of people)
      Object.assign(person, { position: words(300 * share), last_name: 'Щ'.padEnd(100 * share, 'о') });
    for (const member of commission.members) member.position = words(200 * share);
  }

  test.each([0.35, 1])('a certificate with %d of the longest texts is still one page', async (share) => {
    const paper = await paperOf(certificate, (content) => lengthen(content, share));
    const { pages } = await drawAndRead(`certificate-${share}`, layoutOf(paper));
    expect(pages).toEqual([expect.stringContaining('Орлова М. С.')]);
  });

  test.each(DOCUMENT_KINDS.flatMap((kind) => [0.2, 1].map((share) => [kind, share])))(
    'a %s with %d of the longest texts keeps its signers, and an award its one page',
    async (kind, share) => {
      const paper = await paperOf(certificate, (content) => {
        lengthen(content, share);
        const { trainer, course, people } = content;
        Object.assign(trainer, { stamp_file_id: trainer.logo_file_id, signature_file_id: trainer.logo_file_id });
        const courseKind = kind === 'certificate' ? 'labor_safety' : isAward(kind) ? kind : 'diploma';
        const modules = Array(3).fill({ title: words(300 * share), hours: 8 });
        Object.assign(course, {
          kind: courseKind,
          qualification: words(300 * share),
          wording: words(500 * share),
          modules,
        });
        const fields = Array(5 * share).fill({ label: words(60 * share), value: words(100 * share) });
        Object.assign(people[0], { fields, photo_file_id: trainer.logo_file_id });
        content.instead_of = { number: '29-00007', issued_on: '2029-05-06', is_duplicate: true };
      });
      const sheets = sheetsOf({ ...paper, kind });
      const { pages } = await read(
        `${kind}-long-${share}`,
        (await world.app.get(PaperRenderer).render(kind, sheets)).body,
      );
      expect(pages[isAward(kind) ? 0 : pages.length - 1]).toContain('Орлова М. С.');
      if (isAward(kind) && sheets.length === 1) expect(pages).toHaveLength(1);
    },
  );

  test.each([10, 60])('a protocol of %i is signed on a page with headings and its last person', async (count) => {
    const paper = await paperOf(protocol, (content) => {
      content.people = Array.from({ length: count }, (_, n) => ({
        ...content.people[0],
        last_name: `Иванов-${n + 1}`,
      }));
    });
    const { pages, text } = await drawAndRead(`protocol-${count}`, layoutOf(paper));
    expect(text.match(/Иванов-\d+/g)).toEqual(paper.content.people.map(({ last_name }) => last_name));
    expect(lacking(pages.at(-1), ['Подпись работника', `Иванов-${count}`, 'Орлова М. С.', 'Зайцева О. Л.'])).toEqual(
      [],
    );
  });

  test('a row taller than a page is not lost', async () => {
    const paper = await paperOf(protocol, (content) => {
      content.people[0].fields = Array(5).fill({ label: words(60), value: words(100) });
    });
    expect((await drawAndRead('protocol-tall-row', layoutOf(paper))).text).toMatch(/Антонов.*Борисов/);
  });

  test('a protocol with the longest texts and the largest commission loses no signature', async () => {
    const paper = await paperOf(protocol, (content) => {
      content.commission.members.push(...Array.from({ length: 17 }, () => ({ role: 'member', name: 'Седов Юрий' })));
      lengthen(content, 1);
    });
    const { text } = await drawAndRead('protocol-longest', layoutOf(paper));
    expect(text).toContain('неудовлетворительно');
    expect(text.match(/Седов Ю\./g)).toHaveLength(17);
  });

  test('an invoice of 60 lines repeats its headings and numbers its sheets', async () => {
    const [invoice] = await world.db.sql('SELECT * FROM invoices');
    const { content } = invoice;
    content.lines = Array.from({ length: 60 }, (_, n) => ({ ...content.lines[0], title: `Курс-${n} ${words(n * 3)}` }));
    content.lines[1].title += 'о'.repeat(150);
    Object.assign(content.payer, { name: words(300), legal_address: 'о'.repeat(150) });
    Object.assign(content.payee, { name: words(160), bank_name: words(200) });
    const { pages, text } = await drawAndRead(
      'invoice-60',
      invoicePdf({ ...invoice, total: 60 * invoice.total }, logo),
    );
    expect(text.match(/Курс-\d+/g)).toHaveLength(60);
    expect(text.match(/1 250,50 2 501,00/g)).toHaveLength(60);
    expect(lacking(pages[1], ['Наименование услуги', `Лист 2 из ${pages.length}`])).toEqual([]);
    expect(pages.at(-1)).toContain('Сто пятьдесят тысяч шестьдесят рублей 00 копеек');
  });
});
