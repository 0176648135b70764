import { BlobStore } from '#platform';
import { Erasure } from '#reports';
import { createHash } from 'node:crypto';
import sharp from 'sharp';
import { PLACES } from '../src/reports/personal-data/places';
import { confirmPhone, newPhone, PASSWORD, register, trySignIn } from './support/accounts';
import { work } from './support/bells';
import { addProgramme, plan, SCAN } from './support/briefings';
import { download, eventually, finishedJob, items, ok, outcome, race } from './support/http';
import { readPdf } from './support/pdf';
import { accountOf, erase, exportOf, previewOf, reportToMintrud, whereIs } from './support/personal-data';
import { newEmail, newSnils, RIGHT } from './support/samples';
import { enrol } from './support/second-factor';
import { paymentOrder, uploadStatement } from './support/statements';
import { Training } from './support/training';
import { useWorld } from './support/world';

const world = useWorld({ worker: true });

const expireOn = (day) => (world.travelTo(day), world.app.get(Erasure).eraseExpired());
const tablesIn = (places) => [...new Set(places.map((place) => place.split('.')[0]))];
const termsOf = ({ kept }) => Object.fromEntries(kept.map(({ title, until }) => [title, until]));
const actText = async ({ id }) => (await readPdf(await download(world.admin, `/personal-data/acts/${id}/file`))).text;

/** These name someone who did something to another's record, or hold no more than an id. */
const ONLY_IDS =
  `bank_receipts.uploaded_by bid_events.user_id bonus_entries.user_id bonus_resets.user_id enquiries.handled_by
  jobs.user_id occurrences.actor_id payments.confirmed_by poll_sessions.user_id scans.user_id tariff_entries.user_id
  tariffs.user_id waivers.user_id companies.manager_id managers.parent_id digests.user_id erasure_acts.user_id
  renewals.learner_id stale_standings.learner_id attempt_answers.attempt_id sessions.class_enrollment_id`.split(/\s+/);

/** Each of these goes with the row that it refers to, or is found by another column. */
const FOLLOWING =
  `scorm_launches.session_id scorm_launches.enrollment_id scorm_launches.participant_id push_messages.subscription_id
  documents.learner_id documents.enrollment_id protocol_results.enrollment_id mintrud_records.result_id`.split(/\s+/);

test('every reference to a person is known to export and erasure', async () => {
  const references = await world.db.sql(`
    SELECT conrelid::regclass::text AS owner, attname::text AS name FROM pg_constraint
    JOIN pg_attribute ON attrelid = conrelid AND attnum = conkey[1]
    WHERE confrelid = ANY('{users, learners, managers, sessions, enrollments, attempts, protocol_results,
      briefing_participants, push_subscriptions}'::regclass[])
    UNION SELECT table_name, column_name FROM information_schema.columns
    WHERE table_schema = 'public' AND column_name ~ '(user|learner|actor|enrollment)_ids?$'`);
  const isKnown = ({ owner, name }) =>
    PLACES.some(({ table, where }) => table === owner && where.includes(`it.${name}`));
  const unknown = references.filter((reference) => !isKnown(reference)).map(({ owner, name }) => `${owner}.${name}`);
  expect(unknown.sort()).toEqual([...ONLY_IDS, ...FOLLOWING].sort());

  const personal = await world.db.sql(`SELECT DISTINCT table_name AS name FROM information_schema.columns
    WHERE table_schema = 'public' AND column_name ~ '^(email|phone|recipient|contact|user_agent)$|snils|(^|_)ip$|(last|learner|payer)_name'`);
  const forgotten = personal.filter(({ name }) => !PLACES.some(({ table, erasing }) => table === name && erasing));
  expect(forgotten.map(({ name }) => name).sort()).toEqual(['audit_log', 'scorm_launches']);
});

describe('a worker', () => {
  const HIM = { last_name: 'Зюзюкин', first_name: 'Аполлинарий', middle_name: 'Ксенофонтович' };
  const DETAILS = { snils: newSnils(), birth_date: '1971-07-19', position: 'Трубоукладчик', department: 'Дальний цех' };
  const CONTACTS = { email: 'zyuz@example.test', phone: '+79007654321', personnel_number: 'Т-990011' };
  const VALUES = new RegExp(
    `Зюзюк|Перепёлкин|Перепелкин|Аполлинари|Ксенофонт|zyuz|7654321|${DETAILS.snils}|1971-07-19|19\\.07\\.1971|Трубоуклад|Дальний цех|990011|Особ(ый|ая) `,
    'i',
  );
  const DIPLOMA = Buffer.from('%PDF-1.4\nдиплом\n%%EOF');
  let training, card, classmate, account, browser, certificate, protocol, draft, password, act, before, sharedRecord;

  const figures = async () => ({
    stats: await Promise.all(
      ['dashboard', 'training', 'pass-rates', 'by-company'].map((name) => ok(world.admin.get(`/stats/${name}`))),
    ),
    bid: (({ total, paid_amount }) => ({ total, paid_amount }))(await ok(world.admin.get(`/bids/${training.bid.id}`))),
    numbers: await world.db.sql('SELECT id, kind, number, issued_on FROM documents ORDER BY id'),
  });

  beforeAll(async () => {
    const { admin, client, company } = world;
    const course = await world.addCourse();
    await ok(
      admin
        .put(`/courses/${course.id}/paper`)
        .send({ with_photo: true, fields: [{ label: 'Разряд', default_value: '1' }] }),
    );
    const first = { ...HIM, ...DETAILS, ...CONTACTS, last_name: 'Перепёлкин' };
    training = await world.training('dated', { course, learners: [first, { last_name: 'Соседов' }] });
    [card, classmate] = training.learners;
    await ok(client.post(`/learners/${card.id}/change_surname`).send({ last_name: HIM.last_name }));
    [account, password] = [await accountOf(world, card), await world.passwordOf(card)];
    await finishedJob(
      admin,
      (await ok(admin.post(`/edu-groups/${training.group.id}/send_learners_credentials`))).job_id,
    );
    const handover = admin.post(`/bids/${training.bid.id}/send_learners_credentials_to_manager_or_client`);
    await finishedJob(admin, (await ok(handover.send({}))).job_id);
    await ok(admin.post(`/edu-groups/${training.group.id}/class-codes`));

    for (const [index, { id }] of training.learners.entries()) {
      const background = index ? 'red' : 'teal';
      const photo = await sharp({ create: { width: 300, height: 400, channels: 3, background } })
        .jpeg()
        .toBuffer();
      await ok(admin.post(`/edu-groups/${training.group.id}/paper-details/${id}/photo`).attach('file', photo, 'ф.jpg'));
      await (await training.student(index)).pass();
    }
    await ok(
      admin.put(`/edu-groups/${training.group.id}/paper-details/${card.id}`).send({ fields: { Разряд: 'Особый 6' } }),
    );
    await ok(training.issue());
    const documents = await training.documents();
    [protocol, certificate] = [documents[0], documents.find(({ learner_id }) => learner_id === card.id)];
    await reportToMintrud(world, training);
    await ok(admin.post(`/edu-groups/${training.group.id}/scan`).attach('file', SCAN, 'протокол.pdf'));
    await ok(admin.put(`/bids/${training.bid.id}/spec`).send({}));
    await download(admin, protocol.file_url);

    browser = await world.as(card);
    await ok(browser.post(`/course/${course.id}/review`).send({ rating: 4, comment: 'Особый отзыв <b>' }));
    const questions = [
      { title: 'Оценка', kind: 'rating' },
      { title: 'Пожелания', kind: 'text' },
    ];
    const survey = await ok(admin.post('/survey').send({ title: 'Анкета', questions }));
    await ok(
      browser.post(`/survey/${survey.id}/answer`).send({
        answers: [
          { question_id: 1, value: '5' },
          { question_id: 2, value: 'Особая просьба' },
        ],
      }),
    );
    await world.db.sql(
      `INSERT INTO push_subscriptions (created_at, user_id, endpoint, p256dh, sealed_auth) VALUES ($1, $2, 'zyuz', '', '')`,
      [world.clock.now(), account.id],
    );
    const enquiry = { name: 'Аполлинарий', phone: CONTACTS.phone, message: 'Особая тема', consent: true };
    await ok(world.visitor().post('/systememails/backcalls').send(enquiry));

    await ok(admin.post(`/diplomas/${card.id}`).attach('file', DIPLOMA, 'Диплом Зюзюкина.pdf'));
    await ok(admin.put(`/frdo/learners/${card.id}`).send({ last_name: 'Перепёлкин', number: '990011' }));
    const record = (learner_id, kind) =>
      ok(client.post('/educations').send({ learner_id, kind, held_on: '2030-01-10' }));
    const records = [await record(card.id, 'internship'), await record(classmate.id, 'internship')];
    sharedRecord = records[1];
    const scan = client.post('/educations/scan').field('education_ids', records.map(({ id }) => id).join());
    await ok(scan.attach('file', SCAN, 'стажировка.pdf'));
    await record(card.id, 'medical');

    const session = await ok(plan(client, await addProgramme(client, {}, { questions: [] }), [card, classmate]));
    await ok(client.post(`/briefings/sessions/${session.id}/educated`).send({}));
    await ok(client.put(`/learners/update_responsible/${card.id}`));
    draft = await ok(client.post('/bids').send({ company_id: company.id }));
    await ok(client.post(`/courses/${world.course.id}/bids/${draft.id}/learners`).send({ learner_ids: [card.id] }));
    await ok(client.put(`/bids/${draft.id}`).send({ comment: 'Первым идёт Зюзюкин А. К., он торопится' }));
    await finishedJob(admin, (await ok(admin.post('/documents/export').send({ search: account.name }))).job_id);
    await ok(client.get('/admission').query({ company_id: company.id }));
    await work(world);
  }, 120_000);

  test('is exported whole, with nothing of anyone else, no password and no key', async () => {
    const { files, rows, page } = await exportOf(world.admin, `/personal-data/users/${account.id}/export`);
    expect(rows).toMatchObject({
      account: [{ login: card.login, email: CONTACTS.email }],
      employments: [{ ...HIM, ...DETAILS, ...CONTACTS, company: 'ООО «Ромашка»' }],
      employment_history: [{ kind: 'last_name', old_value: 'Перепёлкин' }],
      studies: [{ status: 'passed', score: 100 }],
      attempts: [{ passed: true, ip: '127.0.0.1' }],
      safety_documents: [
        { kind: 'protocol', ...HIM },
        { number: certificate.number, snils: DETAILS.snils },
      ],
      mintrud_records: [{ registry_number: expect.stringMatching(/^77/) }],
      paper_details: [{ values: ['Разряд: Особый 6'] }],
      survey_replies: [{ answers: ['Оценка — 5', 'Пожелания — Особая просьба'] }],
      briefings: [{ position: DETAILS.position }],
      records: [{ kind: 'internship' }, { kind: 'medical' }],
      enquiries: [{ message: 'Особая тема' }],
    });
    for (const name of ['letters', 'notifications', 'sessions', 'push_subscriptions', 'log', 'contracts'])
      expect([name, rows[name].length > 0]).toEqual([name, true]);
    for (const text of ['19.07.1971', 'Смена фамилии', 'Медосмотр', 'Оценка теста', 'Особый отзыв &lt;b&gt;'])
      expect(page).toContain(text);

    const papers = Object.keys(files).filter((path) => /Удостоверение|Выписка|Протокол/.test(path));
    expect([papers.length, Object.keys(files).length]).toEqual([2, 6]);
    const extract = (await readPdf(files[papers[1]])).text;
    expect(extract).toContain('Зюзюкин');
    const everything = [page, files['data.json'], extract].join();
    const others = ['Соседов', classmate.snils, classmate.email, 'Крылова', world.client.me.email];
    for (const secret of [...others, password, 'v1.', 'argon', RIGHT, 'is_right'])
      expect(everything).not.toContain(secret);
  });

  test('takes the same export for himself, ten times an hour at most', async () => {
    const { data, rows } = await exportOf(browser, '/personal-data/mine');
    expect([data.user_id, rows.employments.length]).toEqual([account.id, 1]);
    expect(await race(11, () => world.learner.get('/personal-data/mine'))).toEqual({
      200: 10,
      '429 too_many_tries': 1,
    });
  });

  test('is erased once, as the preview said, after a typed confirmation', async () => {
    before = await figures();
    const preview = await previewOf(world, account);
    expect(preview).toMatchObject({ obstacles: [], cautions: [{ code: 'still_working' }] });
    expect(termsOf(preview)).toEqual({
      'Протоколы и удостоверения по охране труда': '2035-12-31',
      'Результаты проверки знаний': '2035-12-31',
      'Фотографии для документов': '2035-12-31',
      'Записи для реестра Минтруда': '2035-12-31',
      'Сканы подписанных документов группы (целиком)': '2035-12-31',
      'Договоры со списком слушателей (целиком)': '2035-12-31',
      'Записи в журналах инструктажей': '2075-12-31',
    });
    expect(await whereIs(world, VALUES)).toEqual(
      expect.arrayContaining(['unsent letters', 'jobs.payload', 'bids.comment', 'standings.position', 'files.name']),
    );
    expect(await outcome(erase(world, account, { confirmation: 'Соседов Пётр Ильич' }))).toBe('422 name_mismatch');

    const request = () => erase(world, account, { grounds: 'Заявление № 7', confirmation: account.name.toUpperCase() });
    expect(await race(5, request)).toEqual({ 201: 1, '409 already_erased': 4 });
    [act] = await items(world.admin.get('/personal-data/acts').query({ search: 'зюзюкин' }));
    expect(act).toMatchObject({ number: 'ПД-1/2030', kept_until: '2033-03-11', review_on: '2036-01-01' });

    const [body, extract] = (await actText(act)).split('Приложение к акту');
    for (const text of [account.name, 'Требование субъекта данных. Заявление № 7', 'Dopusk', '11.03.2030'])
      expect([body, extract]).toEqual([expect.stringContaining(text), expect.stringContaining(text)]);
    for (const text of ['ИНН', 'Администратор', 'Способ уничтожения', '31.12.2075']) expect(body).toContain(text);
    for (const { title } of preview.erased)
      expect([body, extract]).toEqual(Array(2).fill(expect.stringContaining(title.slice(0, 30))));
  });

  test('is then named only in the papers that are kept, and in the act', async () => {
    expect(tablesIn(await whereIs(world, VALUES))).toEqual([
      'briefing_participants',
      'contracts',
      'documents',
      'erasure_acts',
      'files',
      'mintrud_records',
      'protocol_results',
    ]);
    expect(await whereIs(world, /Диплом Зюзюкина/)).toEqual([]);
    const sha256 = createHash('sha256').update(DIPLOMA).digest('hex');
    await eventually(() => expect(world.app.get(BlobStore).get(sha256)).rejects.toThrow());
    expect(await world.db.sql('SELECT FROM job_files')).toEqual([]);
    expect((await readPdf(await download(world.client, certificate.file_url))).text).toContain('Зюзюкин');
    expect(await download(world.client, `/educations/${sharedRecord.id}/scan`)).toEqual(SCAN);
  });

  test('changes no statistics, sum or number, and leaves a draft its place', async () => {
    expect(await figures()).toEqual(before);
    expect((await ok(world.client.get(`/bids/${draft.id}`))).basket.courses).toMatchObject([
      { learner_ids: [], vacant_places: 1 },
    ]);
  });

  test('does not lose his kept papers to a correction from the emptied card', async () => {
    const correction = world.admin.put(`/courseresults/certificates/${training.group.id}/${card.id}`).send({});
    expect(await outcome(correction)).toBe('409 already_erased');
    expect(await world.db.sql('SELECT FROM documents WHERE annulled_at IS NOT NULL')).toEqual([]);
  });

  test('cannot sign in, be brought back or be picked', async () => {
    const { admin, client, company } = world;
    expect(await outcome(browser.get('/users/me'))).toBe('401 not_signed_in');
    for (const login of [card.login, `№${account.id}`])
      expect(await outcome(trySignIn(world, { login, password }))).toMatch(/^4/);
    const requests = [
      admin.post(`/users/${account.id}/restore`),
      client.get(`/learners/${card.id}`),
      client.post(`/learners/${card.id}/rehire`).send({}),
      client.post(`/courses/${world.course.id}/bids/${draft.id}/learners`).send({ learner_ids: [card.id] }),
    ];
    for (const request of requests) expect(await outcome(request)).toBe('404 not_found');
    for (const path of [
      '/users',
      '/learners?status=all',
      `/companies/${company.id}/learners?status=all`,
      '/search?search=Обезличено',
    ])
      expect(JSON.stringify(await ok(admin.get(path)))).not.toContain('Обезличено');
  });

  test('loses each kept paper on the day after its term, under an act of its own', async () => {
    await expireOn('2033-03-11');
    expect(await actText(act)).toContain(account.name);
    await expireOn('2035-12-31');
    expect(await outcome(world.admin.get(`/personal-data/acts/${act.id}/file`))).toBe('409 act_expired');
    expect(tablesIn(await whereIs(world, VALUES))).toHaveLength(6);

    await expireOn('2036-01-01');
    await expireOn('2036-01-02');
    expect(await whereIs(world, VALUES)).toEqual(['briefing_participants.facts']);
    const { acts } = await previewOf(world, account);
    expect(acts).toMatchObject([
      { has_file: false, review_on: null },
      { number: 'ПД-1/2036', reason: 'term_ended', review_on: '2076-01-01' },
    ]);
    expect(await actText(acts[1])).toContain('названная в акте № ПД-1/2030');
    const redrawn = (await readPdf(await download(world.client, protocol.file_url))).text;
    expect([redrawn.includes('Соседов'), redrawn.includes('Обезличено'), VALUES.test(redrawn)]).toEqual([
      true,
      true,
      false,
    ]);
    expect((await readPdf(await download(world.client, certificate.file_url))).text).not.toMatch(VALUES);
    expect((await figures()).numbers).toEqual(before.numbers);
    expect(await world.db.sql(`SELECT FROM files WHERE type = 'image/jpeg'`)).toHaveLength(1);

    await expireOn('2076-01-01');
    expect(await whereIs(world, VALUES)).toEqual([]);
    expect(await previewOf(world, account)).toMatchObject({
      erased: [],
      kept: [],
      acts: [{}, {}, { review_on: null }],
    });
    await expect(world.db.sql(`UPDATE documents SET content = content || '{"a": 1}'`)).rejects.toThrow('never changes');
  });
});

describe('erasure is refused', () => {
  const refusal = async (person) => outcome(erase(world, await accountOf(world, person)));

  test('from the order to the registry, each time for its own cause, and changes nothing', async () => {
    const training = await world.training('registered');
    const [card] = training.learners;
    expect(await refusal(card)).toBe('409 in_training');
    await ok(training.pay());
    expect(await refusal(card)).toBe('409 in_training');
    await ok(training.setDates('2030-03-11', '2030-03-15'));
    await (await training.student()).pass();
    expect(await refusal(card)).toBe('409 papers_not_issued');
    await ok(training.prepareProtocol({ commission_id: world.commission.id }));
    await ok(training.issue());
    expect(await refusal(card)).toBe('409 owed_to_mintrud');
    await reportToMintrud(world, training);
    await ok(plan(world.client, await addProgramme(world.client), [card]));
    expect(await refusal(card)).toBe('409 briefing_unfinished');
    expect(await ok(world.client.get(`/learners/${card.id}`))).toMatchObject({ snils: card.snils });
    await ok(world.client.post('/learners/dismiss').send({ ids: [card.id] }));
    expect(await refusal(card)).toBe('201');
  });

  test('until ФРДО has the document, which is then kept for 50 years', async () => {
    const course = await world.addCourse({
      document_kind: 'qualification',
      mintrud_program_ids: [],
      validity_months: null,
    });
    const details = {
      last_name: 'Грамотеев',
      education_level: 'higher',
      birth_date: '1980-01-02',
      sex: 'male',
      citizenship: '643',
    };
    const { learners } = await world.training('issued', { course, learners: [details] });
    expect(await refusal(learners[0])).toBe('409 owed_to_frdo');
    await ok(
      world.admin.put(`/frdo/courses/${course.id}`).send({ study_form: 'Заочная', funding: 'Платное обучение' }),
    );
    await ok(world.admin.put(`/frdo/learners/${learners[0].id}`).send({ last_name: 'Грамотеев', number: '1' }));
    await ok(world.admin.put('/settings').send({ ogrn: '1020000000008' }));
    await ok(world.admin.post('/frdo/workbooks').send({ section: 'dpo' }));
    const [workbook] = await items(world.admin.get('/frdo/workbooks'));
    await ok(world.admin.put(`/frdo/workbooks/${workbook.id}/uploaded`));
    const account = await accountOf(world, learners[0]);
    await ok(erase(world, account));
    expect(new Set(Object.values(termsOf(await previewOf(world, account))))).toEqual(new Set(['2080-12-31']));
    await expireOn('2081-01-01');
    expect(await whereIs(world, /Грамотеев/i)).toEqual([]);
    expect(String(await download(world.admin, `/frdo/workbooks/${workbook.id}/file`))).toContain('уничтожен');
    expect(await previewOf(world, account)).toMatchObject({ erased: [], kept: [] });
  });

  test('for oneself, and for staff who still run companies or a team', async () => {
    expect(await outcome(erase(world, world.admin.me))).toBe('409 own_account');
    expect(await outcome(erase(world, world.manager.me))).toBe('409 has_companies');
    expect(await outcome(erase(world, world.mentor.me))).toBe('409 has_team');
  });
});

test('a member of staff is erased, and their actions stay in the log with no name', async () => {
  const director = await world.addStaff('komdir', {
    name: 'Кукушкина Элла',
    email: 'kukushkina@example.test',
    work_position: 'Кукловод',
  });
  const { me } = director;
  const { secret } = await enrol(world, director);
  const { rows, files } = await exportOf(director, '/personal-data/mine');
  expect(rows).toMatchObject({ second_factors: [{ enabled_at: expect.any(String) }], sessions: [{ ip: '127.0.0.1' }] });
  expect(String(files['data.json'])).not.toContain(secret);
  await world.addCompany({}, director);
  await ok(erase(world, me));
  expect(tablesIn(await whereIs(world, /Кукушкин|kukushkin|Кукловод/i))).toEqual(['erasure_acts']);
  expect(await items(world.admin.get('/audit-log').query({ user_id: me.id, action: 'created' }))).toMatchObject([
    { user_name: 'Обезличено', subject: 'companies' },
  ]);
  expect(JSON.stringify(await ok(world.admin.get('/managers')))).not.toContain('Обезличено');
  expect(await world.db.sql('SELECT FROM second_factors')).toEqual([]);
});

test('an imported document with no card is found by its СНИЛС, and goes at once if its term is over', async () => {
  const card = await world.addLearner(world.company, { last_name: 'Старожилов' });
  const row = (number, date) => `Старожилов Пётр Ильич;${card.snils};${world.course.cipher};${number};${date}`;
  const text = ['ФИО;СНИЛС;Шифр;Номер удостоверения;Дата выдачи', row('А-1', '30.12.2024'), row('А-2', '09.01.2025')];
  const upload = world.admin.post('/moving-in/documents').attach('file', Buffer.from(text.join('\n')), 'журнал.csv');
  await finishedJob(world.admin, (await ok(upload)).job_id);
  const holders = () =>
    world.db.sql(
      `SELECT learner_id, content #>> '{people,0,last_name}' AS name FROM documents WHERE imported ORDER BY number`,
    );
  const account = await accountOf(world, card);
  const papersIn = async (...request) => (await exportOf(...request)).rows.safety_documents;
  expect(await papersIn(world.admin, `/personal-data/users/${account.id}/export`)).toHaveLength(2);
  expect(await papersIn(await world.as(card), '/personal-data/mine')).toEqual([]);

  await ok(erase(world, account));
  expect(await holders()).toEqual([
    { learner_id: null, name: 'Обезличено' },
    { learner_id: null, name: 'Старожилов' },
  ]);
  await expireOn('2031-01-01');
  expect(tablesIn(await whereIs(world, /Старожилов/i))).toEqual(['erasure_acts']);
});

test("one's own export has a visitor's enquiry only once its phone is confirmed", async () => {
  const enquiry = { name: 'Прохожая', phone: newPhone(), message: 'Перезвоните', consent: true };
  await ok(world.visitor().post('/systememails/backcalls').send(enquiry));
  const browser = await register(world, { phone: enquiry.phone });
  const enquiries = async () => (await exportOf(browser, '/personal-data/mine')).rows.enquiries;
  expect(await enquiries()).toEqual([]);
  await confirmPhone(world, browser);
  expect(await enquiries()).toMatchObject([{ name: enquiry.name }]);
});

test("a client's contact is erased with their consent, and may register again", async () => {
  const person = { name: 'Журавлёва Нонна Игоревна', email: 'zhuravleva@example.test', phone: '+79005550199' };
  const { me } = await register(world, person);
  const { rows } = await exportOf(world.admin, `/personal-data/users/${me.id}/export`);
  expect(rows.consents).toMatchObject([{ ip: '127.0.0.1', text: expect.stringContaining('согласие') }]);
  expect((await previewOf(world, me)).cautions).toMatchObject([{ code: 'last_owner' }]);
  await ok(erase(world, me, { reason: 'consent_withdrawn' }));
  expect(tablesIn(await whereIs(world, /Журавл|zhuravl|555.?01.?99/i))).toEqual(['erasure_acts']);
  expect(await outcome(trySignIn(world, { login: person.email, password: PASSWORD }))).toMatch(/^4/);
  expect((await register(world, person)).me.id).not.toBe(me.id);
});

test('a private customer keeps their invoice and act for five years, and their money for good', async () => {
  const company = await world.addCompany({
    kind: 'person',
    name: 'Лукошкин Фрол',
    inn: null,
    email: 'lukoshkin@example.test',
  });
  const [{ id }] = await items(world.admin.get(`/companies/${company.id}/learners`));
  const card = await ok(world.admin.put(`/learners/${id}`).send({ position: 'Сторож', snils: newSnils() }));
  const bid = await ok(world.admin.post('/bids').send({ company_id: company.id }));
  await ok(world.admin.post(`/courses/${world.course.id}/bids/${bid.id}/learners`).send({ learner_ids: [id] }));
  const training = new Training(world, { bid, course: world.course, learners: [card] });
  await training.reach('registered', { delivery: 'post', postal_address: '101000, Москва, Лукошкин переулок, 5' });
  expect((await previewOf(world, await accountOf(world, card))).obstacles).toMatchObject([
    { code: 'in_training' },
    { code: 'accounts_unsettled' },
  ]);
  await ok(uploadStatement(world.admin, [paymentOrder({ Плательщик: 'Лукошкин Фрол', Плательщик1: 'Лукошкин Фрол' })]));
  const [receipt] = await items(world.admin.get('/bank-receipts'));
  const parts = [{ bid_id: bid.id, amount: receipt.amount, mode: 'payment' }];
  await ok(world.admin.post(`/bank-receipts/${receipt.id}/confirm`).send({ parts }));
  await ok(training.setDates('2030-03-11', '2030-03-15'));
  await ok(training.prepareProtocol({ commission_id: world.commission.id }));
  await (await training.student()).pass();
  await ok(training.issue());
  await ok(world.admin.put(`/bids/${bid.id}/spec`).send({}));
  await ok(world.admin.post(`/bids/${bid.id}/complete`).send({}));
  await reportToMintrud(world, training);
  const money = () =>
    world.db.sql(
      'SELECT total, paid_amount, (SELECT sum(total) FROM invoices), (SELECT count(*) FROM acts) FROM bids ORDER BY id',
    );
  const [account, before] = [await accountOf(world, card), await money()];

  await ok(erase(world, account));
  expect(tablesIn(await whereIs(world, /Лукошкин|lukoshkin/i)).join(' ')).toBe(
    'acts bank_receipts contracts documents erasure_acts files invoices mintrud_records payments protocol_results',
  );
  await expireOn('2036-01-01');
  expect(await whereIs(world, /Лукошкин|lukoshkin/i)).toEqual([]);
  expect(await money()).toEqual(before);
  expect((await readPdf(await download(world.admin, `/bids/${bid.id}/order/file`))).text).toContain('Обезличено');
});

test("a colleague keeps a shared address's letters and a shared name's mentions", async () => {
  const [email, last_name] = [newEmail(), 'Тёзкин'];
  const training = await world.training('paid', { learners: [{ email, last_name, first_name: 'Павел' }] });
  await finishedJob(
    world.admin,
    (await ok(world.admin.post(`/edu-groups/${training.group.id}/send_learners_credentials`))).job_id,
  );
  const draft = await ok(world.client.post('/bids').send({ company_id: world.company.id }));
  await ok(world.client.put(`/bids/${draft.id}`).send({ comment: 'Тёзкин П. И., он же не Тёзкин Пётр Ильич' }));
  const namesake = await world.addLearner(world.company, { email, last_name });
  const account = await accountOf(world, namesake);
  const elsewhere = await accountOf(world, await world.addLearner(world.otherCompany, { snils: namesake.snils }));
  expect((await previewOf(world, account)).other_accounts).toEqual([elsewhere]);
  expect((await exportOf(world.admin, `/personal-data/users/${account.id}/export`)).rows.letters).toEqual([]);

  await ok(erase(world, account));
  expect(await items(world.admin.get('/mail').query({ search: email }))).not.toEqual([]);
  expect((await ok(world.client.get(`/bids/${draft.id}`))).comment).toBe('Тёзкин П. И., он же не [данные уничтожены]');
});

test('a kept journal still has what it took from the card', async () => {
  const company = await world.addCompany();
  const card = await world.addLearner(company, { birth_date: '1971-07-19', position: null });
  await ok(plan(world.admin, await addProgramme(world.admin), [card], { briefed_on: '2030-03-01' }));
  await ok(world.admin.put(`/learners/${card.id}`).send({ birth_date: '1972-08-20', position: 'Бетонщик' }));
  await ok(erase(world, await accountOf(world, card)));
  const journal = await download(world.admin, `/companies/${company.id}/briefing-journal`);
  expect((await readPdf(journal)).text).toMatch(/20\.08\.1972.*Бетонщик|Бетонщик.*20\.08\.1972/);
});
