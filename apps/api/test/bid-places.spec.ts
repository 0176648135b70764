import { GroupLifecycle } from '#learning';
import { MailMessage } from '#platform';
import { EnquiryList } from '#orders';
import { download, eventually, finishedJob, items, ok, outcome, race, times } from './support/http';
import { readPdf } from './support/pdf';
import { newEmail } from './support/samples';
import { sheetRows } from './support/spreadsheets';
import { TODAY, useWorld } from './support/world';

const world = useWorld({ worker: true });

const placesOf = ({ bid, course }) => `/courses/${course.id}/bids/${bid.id}/learners`;
const place = (training, ...learners) =>
  world.admin.post(placesOf(training)).send({ learner_ids: learners.map(({ id }) => id) });
const free = (training, { id }) => world.admin.delete(`${placesOf(training)}/${id}`);
const setCount = ({ bid, course }, count_of_places) =>
  world.admin.put(`/bids/${bid.id}/count_of_places`).send({ course_id: course.id, count_of_places });
const current = ({ bid }, user = world.admin) => ok(user.get(`/bids/${bid.id}`));
const lineOf = async (training) => (await current(training)).basket.courses[0];
async function withPlaces(count, stage, options) {
  const training = await world.training('draft', options);
  await ok(setCount(training, count));
  return training.reach(stage);
}
async function lettersTo(recipient) {
  const letters = await world.db.repo(MailMessage).find({ where: { recipient }, order: { id: 'ASC' } });
  const opened = await Promise.all(letters.map(({ id }) => ok(world.admin.get(`/mail/${id}`))));
  return opened.map(({ subject, text }) => `${subject}\n${text}`);
}

describe('places without names', () => {
  test("are billed, and a draft's names take them first", async () => {
    const training = await withPlaces(3, 'draft');
    const learner = await world.addLearner();
    await ok(place(training, learner));
    expect(await lineOf(training)).toMatchObject({ quantity: 3, vacant_places: 1, amount: 3 * world.course.price });
    expect(await outcome(setCount(training, 1))).toBe('422 fewer_than_named');
    await ok(free(training, learner));
    expect((await ok(training.checkout())).order.total).toBe(3 * world.course.price);
    expect(await outcome(setCount(training, 5))).toBe('409 bid_registered');
    const waiting = await items(world.client.get('/bids?has_vacant_places=true'));
    expect(waiting).toMatchObject([{ id: training.bid.id, vacant_places: 2, total: 3 * world.course.price }]);
  });

  test('enroll on payment if filled before it, and at once, with a login, after it', async () => {
    const training = await withPlaces(3, 'registered');
    await ok(place(training, await world.addLearner()));
    expect(await training.currentGroup()).toMatchObject({ learners_count: 0 });
    await ok(training.pay());
    await ok(training.setDates(TODAY, TODAY));
    const late = await world.addLearner();
    await ok(place(training, late));
    expect(await training.currentGroup()).toMatchObject({ learners_count: 3, status: 'inprogress' });
    await eventually(async () => expect((await lettersTo(late.email)).join()).toContain(late.login));
    const { total, history } = await current(training);
    expect([total, history.at(-1).kind]).toEqual([3 * world.course.price, 'places_filled']);
  });

  test("filled after the group's dates, are reported to the manager, and taught once the dates are extended", async () => {
    const training = await withPlaces(2, 'issued');
    world.travelTo('2030-04-10');
    const late = await world.addLearner();
    await ok(place(training, late));
    expect((await lettersTo(world.manager.me.email)).at(-1)).toMatch(/нужно продлить[^]*15\.03\.2030/);
    await ok(training.setDates(TODAY, '2030-04-20'));
    training.learners.push(late);
    await (await training.student(1)).pass();
    await ok(training.issue());
    expect((await training.documents()).filter(({ kind }) => kind === 'certificate')).toHaveLength(2);
  });

  test('of a finished group are filled, freed and cancelled by the admin alone', async () => {
    const training = await withPlaces(2, 'dated');
    const [[absent], late] = [training.learners, await world.addLearner()];
    world.travelTo('2030-03-18');
    await world.app.get(GroupLifecycle).advanceByDate();
    const fill = (user) => user.post(placesOf(training)).send({ learner_ids: [late.id] });
    for (const user of [world.client, world.manager, world.komdir]) {
      expect(await outcome(fill(user))).toBe('403 forbidden');
      expect(await outcome(user.delete(`${placesOf(training)}/${absent.id}`))).toBe('403 forbidden');
    }
    const cancellation = { course_id: training.course.id, learner_ids: [absent.id] };
    expect(await outcome(world.manager.post(`/bids/${training.bid.id}/cancel_places`).send(cancellation))).toBe(
      '403 forbidden',
    );
    expect(await lineOf(training)).toMatchObject({ quantity: 2, vacant_places: 1 });
    await ok(fill(world.admin));
    await ok(free(training, absent));
  });

  test("can be renamed within the group's dates, though all the others have their papers", async () => {
    const training = await world.training('dated', { learners: 2 });
    await (await training.student(0)).pass();
    await ok(training.issue());
    await ok(world.client.delete(`${placesOf(training)}/${training.learners[1].id}`));
    await ok(world.client.post(placesOf(training)).send({ learner_ids: [(await world.addLearner()).id] }));
    expect(await training.currentGroup()).toMatchObject({ status: 'inprogress', learners_count: 2 });
  });

  test('20 people at once get exactly the 2 that there are', async () => {
    const training = await withPlaces(3, 'paid');
    const people = await times(20, () => world.addLearner());
    expect(await race(20, (index) => place(training, people[index]))).toEqual({ 204: 2, '409 no_vacant_places': 18 });
    expect(await training.currentGroup()).toMatchObject({ learners_count: 3 });
  });

  test('a place is freed until its learner starts, and a vacant one keeps the bid open', async () => {
    const training = await world.training('dated', { learners: 2 });
    await (await training.student(0)).pass();
    expect(await outcome(free(training, training.learners[0]))).toBe('409 learner_started');
    await ok(free(training, training.learners[1]));
    expect(await lineOf(training)).toMatchObject({ quantity: 2, vacant_places: 1 });
    await ok(training.issue());
    expect(await outcome(world.admin.post(`/bids/${training.bid.id}/complete`))).toBe('409 places_vacant');
    await ok(place(training, training.learners[1]));
    expect(await training.currentGroup()).toMatchObject({ learners_count: 2, status: 'inprogress' });
  });

  test("a completed bid's learners are edited by the admin alone", async () => {
    const training = await world.training('issued');
    const edit = (user, { id } = training.learners[0]) =>
      user.put(`${placesOf(training)}/${id}`).send({ position: 'Маляр' });
    expect(await ok(edit(world.client))).toMatchObject({ position: 'Маляр' });
    expect(await outcome(edit(world.client, await world.addLearner()))).toBe('404 not_found');
    await ok(world.admin.post(`/bids/${training.bid.id}/complete`));
    expect([await outcome(edit(world.manager)), await outcome(edit(world.admin))]).toEqual([
      '409 bid_completed',
      '200',
    ]);
  });
});

describe('a bid', () => {
  test('changes its delivery, and its group follows', async () => {
    const training = await world.training('issued');
    const edit = (body) => world.client.put(`/bids/${training.bid.id}`).send(body);
    expect(await outcome(edit({ delivery: 'post' }))).toBe('422 address_missing');
    await ok(edit({ delivery: 'post', postal_address: 'Тверь' }));
    expect(await ok(edit({ comment: 'Срочно' }))).toMatchObject({ postal_address: 'Тверь', comment: 'Срочно' });
    expect((await training.currentGroup()).status).toBe('scans');
  });

  test('is found by its tags, which a client neither sees nor searches, and by the other filters', async () => {
    const course = await world.addCourse();
    const training = await world.training('draft', { course });
    await ok(world.manager.put(`/bids/${training.bid.id}/tags`).send({ tags: ['Должник', 'должник'] }));
    const found = async (user, filters) => (await items(user.get('/bids').query(filters))).map(({ tags }) => tags);
    const own = { course_id: course.id };
    expect(await items(world.manager.get('/bids/tags'))).toEqual([{ name: 'Должник', bids_count: 1 }]);
    expect((await current(training, world.client)).tags).toEqual([]);
    expect(await found(world.client, own)).toEqual([[]]);
    for (const filters of [{ tag: 'Должник' }, { search: 'должн' }])
      expect([await found(world.manager, filters), await found(world.client, filters)]).toEqual([[['Должник']], []]);
    const exported = async (user) => sheetRows(await download(user, `/bids/export?course_id=${course.id}`));
    // The reader shows any date cell month first.
    const cells = [String(training.bid.id), '3/11/30', 'ООО «Ромашка»', course.name, '1', '0', '1,250.50'];
    expect((await exported(world.manager))[1]).toEqual([...cells, 'Черновик', 'Не оплачена', 'Должник']);
    expect((await exported(world.client)).flat()).not.toContain('Должник');
    expect(await exported(world.otherClient)).toHaveLength(1);
    const pairs = {
      manager_id: [world.manager.me.manager_id, world.otherManager.me.manager_id],
      mentor_id: [world.mentor.me.manager_id, world.otherMentor.me.manager_id],
      company_id: [world.company.id, world.otherCompany.id],
      created_from: [TODAY, '2030-03-12'],
      created_to: [TODAY, '2030-03-10'],
    };
    for (const [name, [hit, miss]] of Object.entries(pairs)) {
      expect(await found(world.admin, { ...own, [name]: hit })).toHaveLength(1);
      expect(await found(world.admin, { ...own, [name]: miss })).toHaveLength(0);
    }
  });

  test("counts in the month of its checkout, by the centre's clock", async () => {
    const company = await world.addCompany();
    const [first, second, cancelled] = await times(3, () => world.training('draft', { company }));
    world.travelTo('2030-03-31T20:59:00Z');
    await ok(first.checkout());
    world.travelTo('2030-03-31T21:01:00Z');
    for (const each of [second, cancelled]) await ok(each.checkout());
    await ok(world.admin.delete(`/bids/${cancelled.bid.id}`));
    const { count, months } = await ok(world.manager.get(`/bids/month_count?company_id=${company.id}`));
    expect([count, months.slice(-3).map((month) => month.count)]).toEqual([1, [0, 1, 1]]);
    expect((await ok(world.otherClient.get('/bids/month_count'))).count).toBe(0);
  });

  test('is repeated without those who have left', async () => {
    const { bid, learners } = await world.training('paid', { learners: 2 });
    await ok(world.admin.post('/learners/dismiss').send({ ids: [learners[1].id] }));
    const repeat = (body) => ok(world.client.post(`/bids/${bid.id}/repeat`).send(body));
    expect(await repeat({})).toMatchObject({
      status: 'draft',
      basket: { courses: [{ learner_ids: [learners[0].id], quantity: 1 }] },
      history: [{ detail: `Повтор заявки № ${bid.id}. Не перенесено уволенных: 1` }],
    });
    expect((await repeat({ with_learners: false })).basket.courses).toMatchObject([{ quantity: 0 }]);
  });
});

describe('warnings', () => {
  async function warningsFor(course, learner) {
    const training = { course, bid: await ok(world.client.post('/bids').send({ company_id: world.company.id })) };
    await ok(place(training, learner));
    return (await items(world.client.get(`/bids/${training.bid.id}/warnings`))).map(
      (each) => `${each.kind}: ${each.message}`,
    );
  }

  test('name a valid document, also of a course that covers the programme, until it expires', async () => {
    const combined = await world.addCourse({ mintrud_program_ids: [3, 4] });
    const { bid, learners } = await world.training('issued', { course: combined });
    expect(await items(world.client.get(`/bids/${bid.id}/warnings`))).toEqual([]);
    expect(await warningsFor(world.course, learners[0])).toEqual([
      expect.stringMatching(/^valid_document: .*до \d\d\.03\.2033/),
    ]);
    expect(await warningsFor(await world.addCourse({ mintrud_program_ids: [] }), learners[0])).toEqual([]);
    world.travelTo('2033-04-01');
    expect(await warningsFor(world.course, learners[0])).toEqual([]);
  });

  test('name those who are busy', async () => {
    const { bid, learners, group } = await world.training('dated');
    expect(await warningsFor(world.course, learners[0])).toEqual([`busy: Этот курс уже заказан в заявке № ${bid.id}.`]);
    expect(await warningsFor(await world.addCourse(), learners[0])).toEqual([expect.stringMatching(/^busy: Учится/)]);
    const busy = (start, end, user = world.client) =>
      items(user.post('/course/busy_learners').send({ learners: [learners[0].id], start, end }));
    expect(await busy('2030-03-15', '2030-03-20')).toMatchObject([{ edu_group_id: group.id }]);
    for (const args of [
      ['2030-03-16', '2030-03-20'],
      ['2030-03-01', '2030-03-10'],
      [TODAY, TODAY, world.otherClient],
    ])
      expect(await busy(...args)).toEqual([]);
  });

  test('name the data and education that a diploma needs', async () => {
    const course = await world.addCourse();
    await world.db.sql(`UPDATE courses SET document_kind = 'diploma', hours = 256 WHERE id = $1`, [course.id]);
    const learner = await world.addLearner(world.company, { snils: null, sex: 'male', education_level: 'school' });
    expect(await warningsFor(course, learner)).toEqual([
      expect.stringMatching(/^education: /),
      'missing_data: Для документов не хватает данных: СНИЛС, дата рождения.',
    ]);
  });
});

describe('logins', () => {
  let company, client, training, writable, silent;
  beforeEach(async () => {
    company = await world.addCompany();
    client = await world.addClient(company);
    training = await world.training('paid', { company, learners: [{}, { email: null }] });
    [writable, silent] = training.learners;
  });
  const run = async (path, body) => finishedJob(client, (await ok(client.post(path).send(body))).job_id);
  const send = (route = '', body = {}) => run(`/bids/${training.bid.id}/send_learners_credentials${route}`, body);
  /** Whose logins the learner and the employer have got. */
  const reached = () =>
    Promise.all(
      [writable.email, client.me.email].map(async (address) => {
        const text = (await lettersTo(address)).join();
        return training.learners.filter(({ login }) => text.includes(login));
      }),
    );

  test('go to learners by e-mail, and the rest to the employer', async () => {
    await send();
    expect(await reached()).toEqual([[writable], [silent]]);
  });

  test('all go to the employer where the company has chosen so', async () => {
    await ok(client.put(`/companies/${company.id}/credentials_channel`).send({ channel: 'employer' }));
    await send();
    expect(await reached()).toEqual([[], [writable, silent]]);
  });

  test('go to the learners alone, or to one of them, ten times an hour at most', async () => {
    await run('/bids/send_creds_email', { learner_id: writable.id });
    expect(await outcome(client.post('/bids/send_creds_email').send({ learner_id: silent.id }))).toBe(
      '409 email_missing',
    );
    expect((await send('_to_learners')).result).toEqual({ to_learners: 1, without_email: 1 });
    expect([await reached(), (await lettersTo(writable.email)).length]).toEqual([[[writable], []], 2]);
    const tally = await race(11, () => client.post(`/bids/${training.bid.id}/send_learners_credentials_to_learners`));
    expect(tally[202]).toBe(9);
  });

  test('make one sheet of slips, and one letter', async () => {
    const { result } = await send('_to_manager_or_client', { to: 'manager' });
    const sheet = await readPdf(await download(client, result.file_url));
    const letter = (await lettersTo(world.manager.me.email)).at(-1);
    for (const learner of training.learners) {
      for (const text of [sheet.text.replaceAll(' ', ''), letter]) {
        expect(text).toContain(learner.login);
        expect(text).toContain(await world.passwordOf(learner));
      }
    }
    expect([sheet.pages.length, await reached()]).toEqual([1, [[], []]]);
    const unpaid = await world.training('registered', { company });
    expect(await outcome(client.post(`/bids/${unpaid.bid.id}/credentials_sheet`))).toBe('409 nobody_enrolled');
  });

  test('a lone slip has a QR that opens the sign-in page', async () => {
    await ok(free(training, silent));
    const { result } = await run(`/bids/${training.bid.id}/credentials_sheet`);
    expect((await readPdf(await download(client, result.file_url), { qr: true })).qr).toBe('http://dopusk.test/auth');
  });
});

describe('enquiries', () => {
  let hour = 0;
  beforeEach(() => world.travelTo(`2030-04-01T${String((hour += 2)).padStart(2, '0')}:00:00Z`));
  const visit = (path, body) =>
    world
      .visitor()
      .post(path)
      .send({ consent: true, ...body });
  const seenBy = (user, search) => items(user.get('/enquiries').query({ search }));

  test("a client's reach their manager, who marks them as handled", async () => {
    const training = await world.training('draft');
    expect(await outcome(world.client.post('/systememails/backcalls').send({}))).toBe('422 phone_missing');
    const call = { phone: '8 900 123-45-67', message: 'Про скидку' };
    await ok(world.client.post('/systememails/backcalls').send(call));
    await ok(world.client.post('/systememails/bid_backcalls').send({ ...call, bid_id: training.bid.id }));
    expect((await lettersTo(world.manager.me.email)).at(-1)).toMatch(/по заявке № \d+[^]*Ромашка[^]*Про скидку/);
    expect((await current(training)).history.at(-1).kind).toBe('callback');
    expect(await seenBy(world.otherMentor, 'скидку')).toEqual([]);
    const [latest] = await seenBy(world.manager, 'скидку');
    await ok(world.manager.put(`/enquiries/${latest.id}`).send({ is_handled: true, outcome: 'Дали 5%' }));
    expect(await seenBy(world.manager, 'скидку')).toMatchObject([
      { kind: 'callback', handled_at: null },
      { kind: 'bid_callback', outcome: 'Дали 5%', handler: { name: world.manager.me.name } },
    ]);
  });

  test("a visitor's need consent, find the manager by ИНН, else go to the director, and last a year", async () => {
    const email = newEmail();
    expect(await outcome(visit('/systememails/training', { email, consent: false }))).toBe('422 consent_missing');
    await ok(visit('/systememails/training', { email, inn: world.otherCompany.inn, message: 'Знакомый' }));
    await ok(visit('/systememails/training', { email, message: 'Прохожий' }));
    expect((await lettersTo(world.otherManager.me.email)).at(-1)).toContain('Знакомый');
    expect((await lettersTo(world.komdir.me.email)).at(-1)).toContain('Прохожий');
    expect(await lettersTo(email)).toEqual([]);
    const counts = () =>
      Promise.all(['manager', 'mentor', 'komdir'].map(async (who) => (await seenBy(world[who], email)).length));
    expect(await counts()).toEqual([0, 1, 2]);
    const [{ id }] = await seenBy(world.admin, 'Знакомый');
    await ok(world.admin.delete(`/enquiries/${id}`));
    await world.app.get(EnquiryList).purge();
    expect(await counts()).toEqual([0, 1, 1]);
    world.travelTo('2031-04-03');
    await world.app.get(EnquiryList).purge();
    expect(await counts()).toEqual([0, 0, 0]);
  });

  test("the programme's letter has none of the sender's words, and a mailbox gets ten a day", async () => {
    const email = newEmail();
    const ask = { email, course_id: world.course.id, name: 'Спам', message: 'Спам' };
    await ok(visit('/emails/training_lead_magnet', ask));
    const [letter] = await lettersTo(email);
    expect(letter).toContain('1. Права работника');
    expect(letter).not.toContain('Спам');
    const tagged = (index) => ({ ...ask, email: email.replace('@', `+${index}@`) });
    expect(
      (await race(12, (index) => world.client.post('/emails/training_lead_magnet').send(tagged(index))))[204],
    ).toBe(9);
  });

  test('one address sends ten an hour', async () => {
    const tally = await race(12, () => visit('/systememails/backcalls', { phone: '+79001112233' }));
    expect(Object.entries(tally)).toEqual([
      ['204', 10],
      [expect.stringMatching(/^429/), 2],
    ]);
  });
});

test("a line's people are filtered as employees are", async () => {
  const training = await world.training('draft', { learners: [{ position: 'Маляр' }, { position: 'Токарь' }] });
  const found = await items(world.admin.get(placesOf(training)).query({ position: 'Токарь' }));
  expect(found).toMatchObject([{ id: training.learners[1].id }]);
});
