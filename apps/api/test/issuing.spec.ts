import { IssuedDocument } from '#documents';
import { Events, JobWorker } from '#platform';
import PizZip from 'pizzip';
import sharp from 'sharp';
import { DocumentWriter } from '../src/documents/issued/document-writer';
import { RegistryNumbersWanted } from '../src/documents/issued/document.events';
import { readDocx, withBody } from './support/docx';
import { download, eventually, finishedJob, items, ok, outcome, race } from './support/http';
import { readPdf } from './support/pdf';
import { sheetRows } from './support/spreadsheets';
import { useWorld } from './support/world';

const world = useWorld();

const picture = (format = 'png') =>
  sharp({ create: { width: 900, height: 600, channels: 3, background: '#3355aa' } })
    .toFormat(format)
    .toBuffer();
const check = ({ verify_url }) => ok(world.visitor().get(new URL(verify_url).pathname));
const printPath = ({ bid, course }, doc) => `/print/bids/${bid.id}/courses/${course.id}/${doc}`;
/** What the papers say, without the cost of drawing them. */
const wording = async (training, doc, query = {}, user = world.admin) =>
  JSON.stringify((await ok(user.get(printPath(training, doc)).query(query))).sheets).replaceAll('\u00a0', ' ');
const correct = ({ group, learners }, body, index = 0, user = world.admin) =>
  user.put(`/courseresults/certificates/${group.id}/${learners[index].id}`).send(body);
const statement = ({ group, learners }, index) =>
  world.admin.post(`/edu-groups/${group.id}/learners/${learners[index].id}/statement`);
const kindsOf = (documents) => documents.map(({ kind }) => kind);

/** Two companies on one course of their own; everyone has passed. */
async function flowOfTwo(changes) {
  const course = await world.addCourse(changes);
  const ours = await world.training('tested', { course });
  const theirs = await world.training('tested', {
    course,
    company: world.otherCompany,
    learners: [{ last_name: 'Чужов' }],
  });
  const id = (await theirs.currentGroup()).flow_id;
  return {
    id,
    ours,
    theirs,
    issue: (options = {}) => world.admin.put(`/flows/${id}/documents`).send(options),
    order: (body) => world.admin.post(`/flows/${id}/orders`).send(body),
    documents: (query) => items(world.admin.get('/documents').query({ flow_id: id, ...query })),
  };
}

describe('a flow', () => {
  test('keeps its typed number when its last group moves to another branch', async () => {
    const { id, ours, theirs, issue, documents } = await flowOfTwo();
    const branch = await ok(world.admin.post('/branches').send({ geo: 'tula', name: 'Тульский', city: 'Тула' }));
    const type = (protocol_code, geo) =>
      ok(world.admin.put(`/flows/${id}/protocol_number`).send({ protocol_code, geo }));
    await type('Т-1');
    await ok(ours.prepareProtocol({ branch_id: branch.id }));
    await type('Т-2', 'tula');
    expect(await outcome(theirs.prepareProtocol({ branch_id: branch.id }))).toBe('409 two_flow_numbers');
    await type(null, 'tula');
    await ok(theirs.prepareProtocol({ branch_id: branch.id }));
    await ok(issue());
    expect(await documents({ kind: 'protocol' })).toMatchObject([{ number: 'Т-1' }]);
  });

  test('gets one protocol, of which each company sees only its extract', async () => {
    const { id, ours, theirs, issue, documents } = await flowOfTwo();
    const { protocols } = await ok(world.admin.put(`/flows/${id}/protocol_number`).send({ protocol_code: 'П-7' }));
    await ok(world.admin.put(`/protocols/${protocols.at(-1).id}`).send({ protocol_number: 'П-77' }));
    expect(await ok(world.admin.get(`/flows/${id}/issuance`))).toMatchObject({
      ready_count: 2,
      offices: [{ groups_count: 2, protocol_number: 'П-77' }],
    });
    expect(await race(5, () => issue())).toEqual({ 200: 1, '409 nothing_to_issue': 4 });

    const [whole] = await documents({ kind: 'protocol' });
    expect((await readPdf(await download(world.admin, whole.file_url))).text).toMatch(/П-77.*Антонов.*Чужов/);
    for (const user of [world.client, world.manager])
      expect(await outcome(user.get(`/documents/${whole.id}/file`))).toBe('404 not_found');
    const [extract, certificate] = await ours.documents(world.client);
    expect([extract, certificate]).toMatchObject([{ kind: 'extract', number: 'П-77' }, { kind: 'certificate' }]);
    const { text } = await readPdf(await download(world.client, extract.file_url));
    expect(text).toMatch(/ВЫПИСКА ИЗ ПРОТОКОЛА № П-77.*Антонов/);
    expect(text).not.toMatch(/Чужов|Василёк/);
    expect(kindsOf(await items(world.client.get('/documents').query({ flow_id: id })))).toEqual([
      'certificate',
      'extract',
    ]);
    expect(await theirs.currentGroup()).toMatchObject({
      status: 'delivered',
      protocols: [{ protocol_number: 'П-77' }],
    });
    expect((await ok(world.admin.get(`/flows/${id}`))).education_groups).toContainEqual(
      expect.objectContaining({
        excerpt_file_url: extract.file_url,
        excerpt_filename: 'Выписка из протокола № П-77.pdf',
      }),
    );
  });

  test('gets a protocol for each branch, or for each group when asked', async () => {
    const branch = await ok(
      world.admin.post('/branches').send({ geo: 'novosib', name: 'Сибирский филиал', city: 'Новосибирск' }),
    );
    const split = await flowOfTwo();
    await ok(split.theirs.prepareProtocol({ branch_id: branch.id }));
    await ok(
      world.admin
        .put(`/protocols/flow/${split.id}`)
        .send({ geo: 'novosib', protocol_number: 'Н-1', to_mintrud: false }),
    );
    await ok(split.issue());
    expect((await ok(world.admin.get(`/flows/${split.id}`))).protocols).toMatchObject([
      { geo: null, to_mintrud: true },
      { geo: 'novosib', to_mintrud: false, name: 'Протокол № Н-1' },
    ]);
    expect(await wording(split.theirs, 'protocol')).toMatch(/Сибирский филиал.*Новосибирск/);

    const apart = await flowOfTwo();
    await ok(apart.issue({ per_group: true }));
    expect(kindsOf(await apart.documents({ shared: true }))).toEqual(['protocol', 'protocol']);
  });

  test('can be numbered first, and issued once the registry has answered', async () => {
    const { id, ours, issue, documents } = await flowOfTwo();
    const { protocol_ids, job_id } = await ok(issue({ number_only: true }));
    const path = `/protocols/${protocol_ids[0]}`;
    expect([job_id, await documents(), (await ours.currentGroup()).status]).toEqual([null, [], 'scans']);
    expect((await ok(world.admin.get(`/flows/${id}/issuance`))).reserved).toHaveLength(1);
    expect(await outcome(world.admin.post(`/bids/status_change/${ours.group.id}`).send({ status: 'delivered' }))).toBe(
      '409 documents_not_issued',
    );
    expect(await outcome(world.admin.put(path).send({ protocol_number: 'другой' }))).toBe('409 protocol_numbered');
    expect(await outcome(world.client.put(`${path}/documents`))).toBe('403 forbidden');
    expect((await ok(correct(ours, { position: 'Мастер' }))).issued).toEqual([]);

    const events = world.app.get(Events);
    const emit = events.emit.bind(events);
    const registry = jest.spyOn(events, 'emit').mockImplementation(async (event) => {
      await emit(event);
      if (event instanceof RegistryNumbersWanted)
        event.numbers.set(event.results[0].id, [{ program_id: 3, number: '70001234' }]);
    });
    world.travelTo('2030-03-14');
    await ok(world.admin.put(`${path}/documents`));
    registry.mockRestore();
    expect(await wording(ours, 'protocol')).toMatch(/11 марта 2030.*Мастер.*70001234/);
    expect((await ours.currentGroup()).status).toBe('delivered');
    expect(await outcome(world.admin.put(`${path}/documents`))).toBe('409 already_issued');
  });

  test('has orders that decline names, and that no company sees', async () => {
    const { issue, order } = await flowOfTwo();
    world.travelTo('2030-03-13');
    const enrolment = await ok(order({ kind: 'enrollment_order' }));
    expect(enrolment).toMatchObject({ number: '1-зач/30', issued_on: '2030-03-11' });
    expect((await readPdf(await download(world.admin, enrolment.file_url))).text).toMatch(
      /Зачислить.*Антонова Петра Ильича.*Чужова Петра Ильича/,
    );
    expect(await outcome(world.client.get(`/documents/${enrolment.id}/file`))).toBe('404 not_found');
    expect(await outcome(order({ kind: 'enrollment_order' }))).toBe('409 nothing_to_issue');
    expect(await outcome(order({ kind: 'completion_order' }))).toBe('409 nothing_to_issue');
    await ok(issue());
    expect(await outcome(order({ kind: 'completion_order', date: '2030-03-10' }))).toBe('422 date_too_early');
    expect(await outcome(order({ kind: 'completion_order', date: '2030-03-14' }))).toBe('422 date_in_future');
    expect(await ok(order({ kind: 'completion_order' }))).toMatchObject({
      number: '1-отч/30',
      issued_on: '2030-03-13',
    });
  });
});

describe('ДПО and trades', () => {
  test('too little education holds back only that person, who can leave with a справка', async () => {
    const course = await world.addCourse({
      document_kind: 'diploma',
      qualification: 'Специалист',
      hours: 16,
      mintrud_program_ids: [],
    });
    const modules = (hours) =>
      world.admin.put(`/courses/${course.id}/paper`).send({ modules: [{ title: 'Право', hours }] });
    expect(await outcome(modules(15))).toBe('422 hours_differ');
    await ok(modules(16));
    const woman = { last_name: 'Алёшина', first_name: 'Любовь', middle_name: 'Ильинична', education_level: 'higher' };
    const training = await world.training('dated', { course, learners: [woman, { education_level: 'school' }, {}] });
    for (const index of [0, 1]) await (await training.student(index)).pass();
    await (await training.student(2)).fail();

    expect(await ok(training.issue())).toMatchObject({
      certificates_count: 1,
      held: [{ name: 'Борисов Пётр Ильич', lacks: ['нужно среднее профессиональное или высшее образование'] }],
    });
    expect(await outcome(training.issue())).toBe('409 data_missing');
    const documents = await training.documents();
    expect(kindsOf(documents)).toEqual(['protocol', 'diploma', 'statement']);
    const { pages } = await readPdf(await download(world.client, documents[1].file_url));
    expect(pages).toEqual([
      expect.stringMatching(/Алёшиной Любови Ильиничне в том, что она .* прошла обучение.*Специалист.*ПП-30-0001/),
      expect.stringMatching(/ПРИЛОЖЕНИЕ.*Право 16/),
    ]);

    expect(await outcome(statement(training, 0))).toBe('409 training_finished');
    expect(await outcome(statement(training, 2))).toBe('409 already_issued');
    await ok(statement(training, 1));
    expect(await wording(training, 'statement')).toMatch(
      /Волкову Петру Ильичу.*не пройдена.*Борисову Петру Ильичу.*не выдан/,
    );
    expect((await training.currentGroup()).status).toBe('delivered');
  });

  test("a course adds its fields, a photo and the centre's own form", async () => {
    const course = await world.addCourse({
      document_kind: 'worker',
      qualification: 'Стропальщик',
      mintrud_program_ids: [],
    });
    const paper = `/courses/${course.id}/paper`;
    await ok(
      world.admin.put(paper).send({ wording: 'Допущен к работам.', with_photo: true, fields: [{ label: 'Разряд' }] }),
    );
    const starter = await download(world.admin, `${paper}/form`);
    const upload = (file) => world.admin.post(`${paper}/form`).attach('file', file, 'Бланк.docx');
    await ok(upload(starter));
    expect(await outcome(upload(withBody(starter, [['{чепуха}']])))).toBe('422 bad_template');
    await ok(upload(withBody(starter, [['{фио_кому}, разряд {поле_1}, бланк {номер_бланка}']])));

    const copy = await ok(world.admin.post(`/courses/${course.id}/copy`).send({}));
    expect(await ok(world.admin.get(`/courses/${copy.id}/paper`))).toMatchObject({
      with_photo: true,
      form_name: 'Бланк.docx',
    });

    const training = await world.training('tested', { course });
    expect((await training.issue()).body.message).toMatch(
      /Антонов Пётр Ильич \(не заполнено поле «Разряд»; нет фотографии\)/,
    );
    const details = `/edu-groups/${training.group.id}/paper-details/${training.learners[0].id}`;
    const photo = async (user, file) => outcome(user.post(`${details}/photo`).attach('file', file, 'фото'));
    expect(await outcome(world.admin.put(details).send({ fields: { Класс: '1' } }))).toBe('422 unknown_field');
    await ok(world.admin.put(details).send({ fields: { Разряд: '<4>' } }));
    const jpeg = await picture('jpeg');
    for (const bad of [
      Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
      jpeg.subarray(0, 400),
    ])
      expect(await photo(world.admin, bad)).toBe('422 not_an_image');
    expect([await photo(world.otherClient, jpeg), await photo(world.client, jpeg)]).toEqual([
      '404 not_found',
      '403 forbidden',
    ]);
    for (const format of ['webp', 'png']) expect(await photo(world.admin, await picture(format))).toBe('204');
    expect(await sharp(await download(world.client, `${details}/photo`)).metadata()).toMatchObject({
      width: 354,
      height: 472,
    });
    await ok(training.issue());

    await ok(world.admin.delete(`${paper}/form`));
    await ok(world.admin.put(`/edu-groups/${training.group.id}/blanks`).send({ blank_number: '0099' }));
    const [, certificate] = await training.documents();
    expect(await wording(training, 'worker')).toMatch(/Стропальщик.*Допущен к работам.*Разряд.*<4>/);
    expect(readDocx(await download(world.client, certificate.docx_url))).toBe(
      'Антонову Петру Ильичу, разряд <4>, бланк 0099',
    );
    for (const path of [`/documents/${certificate.id}/docx`, `${details}/photo`])
      expect(await outcome(world.otherClient.get(path))).toBe('404 not_found');
  });
});

describe('after the issue', () => {
  test('a correction annuls and reissues each paper that had the mistake, and no other', async () => {
    const { ours, theirs, issue, order } = await flowOfTwo();
    await ok(issue());
    await ok(order({ kind: 'completion_order' }));
    const [extract, certificate] = await ours.documents();
    const duplicate = await ok(world.admin.post(`/documents/${certificate.id}/duplicate`).send({}));
    world.travelTo('2030-04-01');
    expect(await outcome(correct(ours, { last_name: 'Антипов' }, 0, world.client))).toBe('403 forbidden');
    expect(await race(4, () => correct(ours, { last_name: 'Антипов', reason: 'Опечатка' }))).toEqual({
      200: 1,
      '409 nothing_to_correct': 3,
    });

    const [successor, newExtract] = (await ours.documents()).filter(({ status }) => status === 'valid');
    expect(successor).toMatchObject({
      learner_name: 'Антипов Пётр Ильич',
      issued_on: '2030-04-01',
      expires_on: certificate.expires_on,
    });
    expect(successor.number).not.toBe(certificate.number);
    expect(newExtract).toMatchObject({ kind: 'extract', number: extract.number });
    for (const annulled of [certificate, duplicate])
      expect(await check(annulled)).toMatchObject({
        status: 'annulled',
        annulled_on: '2030-04-01',
        replaced_by: { number: successor.number },
      });
    expect(await check(successor)).toMatchObject({
      status: 'valid',
      instead_of: { number: certificate.number, is_duplicate: false },
    });
    expect((await theirs.documents()).map(({ status }) => status)).toEqual(['valid', 'valid']);
    expect((await readPdf(await download(world.client, certificate.file_url))).text).toMatch(
      /Антонов.*АННУЛИРОВАН|АННУЛИРОВАН.*Антонов/,
    );
    expect(await ok(world.client.get(`/learners/${ours.learners[0].id}`))).toMatchObject({ last_name: 'Антипов' });
    expect(await items((await ours.student()).browser.get('/documents/mine'))).toMatchObject([{ id: successor.id }]);
    expect(await outcome(world.admin.post(`/documents/${certificate.id}/duplicate`).send({}))).toBe(
      '409 document_annulled',
    );

    // The order does not print positions, and with nothing typed the card is the source.
    await ok(world.admin.put(`/learners/${theirs.learners[0].id}`).send({ position: 'Токарь' }));
    expect(kindsOf((await ok(correct(theirs, {}))).issued)).toEqual(['certificate', 'extract', 'protocol']);
    expect(kindsOf((await ok(correct(theirs, { first_name: 'Павел', update_card: false }))).issued).sort()).toEqual([
      'certificate',
      'completion_order',
      'extract',
      'protocol',
    ]);
    expect(await ok(world.admin.get(`/learners/${theirs.learners[0].id}`))).toMatchObject({ first_name: 'Пётр' });
  });

  test('a run of blanks passes over one that is being typed at that moment', async () => {
    const training = await world.training('issued', { learners: 2 });
    const [, , typed] = await training.documents();
    const waiting = 'SELECT FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))';
    const { run } = await world.db.transaction(async () => {
      await world.db.sql(`UPDATE documents SET blank_series = 'ББ', blank_number = '7' WHERE id = $1`, [typed.id]);
      const sent = ok(world.admin.put(`/edu-groups/${training.group.id}/blanks`).send({ blank_number: '0500' }));
      await eventually(async () => expect(await world.db.sql(waiting)).toHaveLength(1));
      return { run: sent };
    });
    expect(await run).toEqual({ count: 1, last_number: '0500' });
    expect(await check(typed)).toMatchObject({ blank_number: '7' });
  });

  test('a duplicate has its own number and blank, and annuls nothing', async () => {
    const training = await world.training('issued', { learners: 2 });
    const [protocol, original, second] = await training.documents();
    const duplicate = ({ id }) => world.admin.post(`/documents/${id}/duplicate`).send({ reason: 'damaged' });
    const run = await ok(
      world.admin.put(`/edu-groups/${training.group.id}/blanks`).send({ blank_series: 'АА', blank_number: '0099' }),
    );
    expect(run).toEqual({ count: 2, last_number: '0100' });
    world.travelTo('2031-01-20');
    const copy = await ok(duplicate(original));
    expect(copy).toMatchObject({ number: '31-00001', expires_on: original.expires_on, blank_number: null });
    expect([await outcome(duplicate(copy)), await outcome(duplicate(protocol))]).toEqual([
      '409 duplicate_exists',
      '409 no_duplicate',
    ]);
    expect(await check(original)).toMatchObject({ status: 'valid', number: original.number, blank_number: '0099' });
    expect(await wording(training, 'certificate')).toContain(`ДУБЛИКАТ документа № ${original.number} от 11.03.2030`);
    expect(
      await outcome(world.admin.put(`/documents/${copy.id}/blank`).send({ blank_series: 'АА', blank_number: '0100' })),
    ).toBe('409 blank_taken');
    expect(second.is_annullable).toBe(false);
    expect(await outcome(world.admin.put(`/documents/${second.id}/annul`).send({ reason: 'Так' }))).toBe(
      '409 correction_needed',
    );
  });

  test('an imported record gets a duplicate, and can be annulled with it', async () => {
    const [, { id }] = await (await world.training('issued')).documents();
    const { kind, issuer, content, learner_id, company_id } = await world.db
      .repo(IssuedDocument)
      .findOneByOrFail({ id });
    const old = await world.app.get(DocumentWriter).add({
      ...{ kind, issuer, learner_id, company_id, number: '15', issued_on: '2028-05-06', imported: true },
      content: { ...content, commission: null, protocol: null },
    });
    const duplicate = (user) => user.post(`/documents/${old.id}/duplicate`).send({});
    expect(await outcome(duplicate(world.client))).toBe('403 forbidden');
    const copy = await ok(duplicate(world.admin));
    expect((await readPdf(await download(world.client, copy.file_url))).text).toMatch(
      /ДУБЛИКАТ документа № 15 от 06.05.2028.*Директор/,
    );
    await ok(world.admin.put(`/documents/${old.id}/annul`).send({ reason: 'Чужая запись' }));
    expect(await check(copy)).toMatchObject({ status: 'annulled', replaced_by: null });
  });

  test('print pages need a session with access or a link, which opens one page for a week', async () => {
    const training = await world.training('issued', { learners: 2 });
    const [own, other] = training.learners.map(({ id }) => ({ learner_id: id }));
    const { browser } = await training.student(0);
    const path = printPath(training, 'all');
    expect(await wording(training, 'all', own, browser)).toMatch(/ВЫПИСКА.*Антонов.*УДОСТОВЕРЕНИЕ/);
    for (const query of [own, {}]) expect(await wording(training, 'all', query, browser)).not.toContain('Борисов');
    expect(await outcome(browser.get(path).query(other))).toBe('404 not_found');
    const [{ extract_url }] = await items(browser.get('/documents/mine'));
    const extract = await readPdf(await download(browser, extract_url));
    expect(extract.text).toMatch(/ВЫПИСКА.*Антонов/);
    expect(extract.text).not.toMatch(/Борисов|УДОСТОВЕРЕНИЕ/);
    const target = { bid_id: training.bid.id, course_id: training.course.id, doc: 'all', ...own };
    for (const request of [
      world.otherClient.get(path),
      world.otherManager.get(`${path}/file`),
      world.otherClient.post('/print-links').send(target),
    ])
      expect(await outcome(request)).toBe('404 not_found');
    expect(await outcome(world.visitor().get(path))).toBe('401 not_signed_in');

    const token = new URL((await ok(world.client.post('/print-links').send(target))).url).searchParams.get('token');
    const open = (query) =>
      outcome(
        world
          .visitor()
          .get(path)
          .query({ token, ...query }),
      );
    const file = await download(world.visitor(), `${path}/file?learner_id=${own.learner_id}&token=${token}`);
    expect((await readPdf(file)).pages).toEqual([
      expect.stringContaining('ВЫПИСКА'),
      expect.stringContaining('УДОСТОВЕРЕНИЕ'),
    ]);
    expect([await open(other), await open({}), await open({ ...own, token: token.slice(0, -4) })]).toEqual(
      Array(3).fill('403 forbidden'),
    );
    world.travelTo('2030-03-19');
    expect(await open(own)).toBe('403 forbidden');
  });
});

test('a company that trains its own staff issues under its own name and numbers', async () => {
  const company = await world.addCompany({ name: 'ООО «Своими силами»' });
  const client = await world.addClient(company);
  await ok(world.admin.put(`/companies/${company.id}`).send({ free_education: true }));
  const training = await world.training('tested', {
    company,
    course: await world.addCourse(),
    checkout: { free_education: true },
  });
  const issue = (user, { bid, course }) =>
    user.put(`/courseresults/certificates/bids/${bid.id}/courses/${course.id}`).send({});
  expect(await ok(issue(client, training))).toMatchObject({ protocol_number: '1/30' });
  expect((await ok(client.get(printPath(training, 'certificate')))).sheets).toMatchObject([
    { issuer: { name: 'ООО «Своими силами»', credentials: [] }, title: 'УДОСТОВЕРЕНИЕ № 30-00001' },
  ]);
  expect(await outcome(issue(world.client, await world.training('tested')))).toBe('403 forbidden');
});

test('settings give new papers their numbers, stamp and signature; samples get none of them', async () => {
  const series = (body) => world.admin.put('/settings/papers/series/certificate').send(body);
  world.travelTo('2035-12-20');
  for (const pattern of ['УД', '{n}-{month}', '{n}{n}']) expect((await series({ pattern })).status).toBe(422);
  expect((await ok(series({ pattern: 'УД-{n:4}', next_number: 500 }))).series).toContainEqual(
    expect.objectContaining({ example: 'УД-0500' }),
  );
  for (const name of ['stamp', 'signature'])
    await ok(world.admin.post(`/settings/papers/pictures/${name}`).attach('file', await picture(), 'a.png'));
  const sheetOf = async () =>
    (await ok(world.admin.get(printPath(await world.training('issued'), 'certificate')))).sheets[0];
  const anId = expect.any(Number);
  expect(await sheetOf()).toMatchObject({
    title: 'УДОСТОВЕРЕНИЕ № УД-0500',
    stamp: anId,
    signers: [{ signature: anId }],
  });
  const samples = await ok(world.visitor().get(`/print/samples/${world.course.id}`));
  expect(samples.sheets).toMatchObject(Array(2).fill({ watermark: 'ОБРАЗЕЦ', stamp: null, qr: null }));
  expect(samples.pictures).toEqual({});

  await ok(world.admin.delete('/settings/papers/pictures/stamp'));
  world.travelTo('2036-02-01');
  expect(await sheetOf()).toMatchObject({ title: 'УДОСТОВЕРЕНИЕ № УД-0501', stamp: null });
  await ok(series({ next_number: 500 }));
  expect(await sheetOf()).toMatchObject({ title: 'УДОСТОВЕРЕНИЕ № УД-0502' });
});

test('a flow comes as one PDF or a zip, and the register as a spreadsheet or a book', async () => {
  // The files of the tests above are not worth drawing.
  await world.db.sql(`UPDATE jobs SET status = 'done', finished_at = created_at`);
  const { id, ours, issue } = await flowOfTwo();
  await world.app.get(JobWorker).start();
  await ok(issue());
  async function fileOf(user, path, body) {
    const job = await finishedJob(user, (await ok(user.post(path).send(body))).job_id);
    expect(job).toMatchObject({ status: 'done', progress: 100 });
    return download(user, job.result.file_url);
  }
  const { pages } = await readPdf(await fileOf(world.admin, `/flows/${id}/documents/bundle`, {}));
  const heads = [/ПРОТОКОЛ №/, /ВЫПИСКА.*Антонов/, /УДОСТОВЕРЕНИЕ.*Антонов/, /ВЫПИСКА.*Чужов/, /УДОСТОВЕРЕНИЕ.*Чужов/];
  expect(pages).toEqual(heads.map((head) => expect.stringMatching(head)));
  const zip = new PizZip(
    await fileOf(world.client, `/edu-groups/${ours.group.id}/documents/bundle`, { format: 'zip' }),
  );
  expect(Object.keys(zip.files)).toEqual([
    expect.stringMatching(/^ООО «Ромашка», группа \d+\/Выписка из протокола № \d+-30\.pdf$/),
    expect.stringMatching(/\/Удостоверение № .* Антонов Пётр Ильич\.pdf$/),
  ]);

  const ofCompany = await items(world.admin.get('/documents').query({ flow_id: id, search: 'ромашка' }));
  expect(ofCompany.map(({ kind }) => kind).sort()).toEqual(['certificate', 'extract']);

  const wish = { flow_id: id, kind: 'certificate', status: 'valid', from: '2030-03-11', to: '2030-03-11' };
  const rows = sheetRows(await fileOf(world.client, '/documents/export', wish));
  expect(rows.map((row) => row[5])).toEqual(['Кому выдан', 'Антонов Пётр Ильич']);
  const book = await readPdf(
    await fileOf(world.admin, '/documents/export', { ...wish, search: 'чужов петр', format: 'pdf' }),
  );
  expect(book.text).toMatch(/Подпись получателя.*Чужов/);
  expect(book.text).not.toContain('Антонов');
  expect(await outcome(world.admin.post('/documents/export').send({ ...wish, status: 'annulled' }))).toBe(
    '409 nothing_to_export',
  );
});
