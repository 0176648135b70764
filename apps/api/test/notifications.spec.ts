import { Deliveries } from '#documents';
import { GroupLifecycle } from '#learning';
import { Announcer, Digests, EmailChoices } from '#outreach';
import { HOUR, MINUTE } from '#platform';
import { addDays } from '@dopusk/ru';
import { createECDH, randomBytes } from 'node:crypto';
import { JobRunner } from '../src/platform/jobs/job-runner';
import { bellOf, Cast, digestsTo, startWorker, work } from './support/bells';
import { addProgramme, plan } from './support/briefings';
import { Customer } from './support/customer';
import { download, items, ok, outcome, times } from './support/http';
import { publishedPoll } from './support/safety';
import { newEmail } from './support/samples';
import { csv } from './support/spreadsheets';
import { statementsOf } from './support/statement-count';
import { Training } from './support/training';
import { TODAY, useWorld } from './support/world';

// The demo has push on, and takes a push address on loopback.
const world = useWorld({ isDemo: true });
beforeEach(async () => {
  await world.app.get(Announcer).announce();
  await world.db.sql('DELETE FROM notifications; DELETE FROM digests');
});

const day = (offset) => addDays(TODAY, offset);
async function goTo(when) {
  world.travelTo(when);
  await world.app.get(GroupLifecycle).advanceByDate();
}
async function workAfter(ms) {
  await work(world);
  world.clock.advance(ms);
  await work(world);
}
async function runJob(request) {
  const { job_id } = await ok(request);
  const [{ queue_key }] = await world.db.sql('SELECT queue_key FROM jobs WHERE id = $1', [job_id]);
  await world.app.get(JobRunner).run(job_id, queue_key);
  return ok(world.admin.get(`/jobs/${job_id}`));
}
const lettersTo = (user) => digestsTo(world, user.me.email);
const record = (learner, details) =>
  ok(
    world.admin
      .post('/educations')
      .send({ learner_id: learner.id, kind: 'training', program_ids: [3], held_on: '2027-06-01', ...details }),
  );

describe('events', () => {
  test('each step from a bid to its delivered papers reaches its own people', async () => {
    const cast = await Cast.of(world);
    const training = await cast.training('draft');
    expect(await cast.told()).toEqual({});

    const { id } = await ok(training.checkout({ delivery: 'post', postal_address: 'Тверь, Полевая, 1' }, cast.owner));
    expect(await cast.told()).toEqual({ new_bid: 'manager mentor', invoice: 'owner' });
    expect(cast.read['manager new_bid']).toMatchObject({
      bucket: 'empty',
      link: `/bid/${id}`,
      company_name: 'ООО «Новая»',
    });
    expect(cast.read['owner invoice'].message).toMatch(/^Счёт № \S+ на 2 501 ₽ по заявке/);

    await ok(training.pay({ amount: 501_00 }, world.manager));
    expect(await cast.told()).toEqual({ payment: 'komdir owner' });
    expect(cast.read['owner payment'].message).toBe(`По заявке № ${id} поступило 501 ₽. Осталось оплатить 2 000 ₽.`);
    await ok(training.pay());
    expect(await cast.told()).toEqual({ payment: 'komdir manager owner', dates_needed: 'admin' });
    expect(cast.read['admin dates_needed']).toMatchObject({ bucket: 'withoutdate', is_read: false });

    [training.group] = await items(world.admin.get('/edu-groups').query({ bid_id: id }));
    await ok(training.setDates(TODAY, day(4)));
    expect(await cast.told()).toEqual({ access_opened: 'clerk foreman owner welder' });
    expect(cast.read['foreman access_opened'].message).toMatch(/: Сварщиков \S+\.$/);
    expect(cast.read['owner access_opened'].message).toMatch(/Сварщиков \S+, Конторский/);
    expect(await bellOf(world.admin, { bucket: 'withoutdate' })).toMatchObject([{ is_read: true }]);

    await (await training.student(1)).sit(0);
    expect(await cast.told()).toEqual({});
    await (await training.student(0)).pass();
    await (await training.student(1)).fail();
    expect(await cast.told()).toEqual({ passed: 'foreman owner welder', failed: 'clerk manager owner' });
    expect(cast.read['owner failed']).toMatchObject({ bucket: 'inprogress', link: '/retakes' });

    await ok(training.prepareProtocol({ commission_id: world.commission.id }));
    await ok(training.issue());
    expect(await cast.told()).toEqual({ documents_ready: 'foreman owner welder' });
    expect(cast.read['welder documents_ready']).toMatchObject({ bucket: 'scans', link: '/my-documents' });

    const input = { company_id: cast.company.id, bid_id: id, number: 'RA123456785RU' };
    const parcel = await ok(world.komdir.post('/pochta/tracking').send(input));
    expect(await cast.told()).toEqual({ parcel_sent: 'owner' });
    const history = [{ type: 2, attribute: 1, at: world.clock.now().toISOString() }];
    await times(2, () => world.app.get(Deliveries).record(parcel.id, history));
    expect(await cast.told()).toEqual({ parcel_delivered: 'manager owner' });
    expect(cast.read['owner parcel_delivered']).toMatchObject({
      bucket: 'delivered',
      message: 'Отправление RA123456785RU вручено.',
    });
  });

  test('a failure entered in person, or made final by the protocol, is told too', async () => {
    const cast = await Cast.of(world);
    const training = await cast.training('dated');
    await (await training.student(1)).sit(0);
    await cast.told();
    const results = [{ learner_id: training.learners[0].id, passed: false }];
    await ok(world.admin.put(`/edu-groups/${training.group.id}/results`).send({ date: TODAY, results }));
    expect(await cast.told()).toEqual({ failed: 'foreman manager owner welder' });
    await goTo(day(5));
    await ok(training.issue());
    expect(await cast.told()).toEqual({ failed: 'clerk manager owner' });
  });

  test('an invoice made after a part payment is announced with the rest', async () => {
    const cast = await Cast.of(world);
    const training = await cast.training('registered');
    await ok(training.pay({ amount: 501_00 }));
    await cast.told();
    await ok(world.admin.put(`/companies/${cast.company.id}`).send({ name: 'ООО «Иная»' }));
    await ok(world.admin.post(`/bids/${training.bid.id}/order`));
    await cast.told();
    expect(cast.read['owner invoice'].message).toMatch(/^Счёт № \S+ на 2\s000\s₽/);
  });

  test('a company with no manager is followed by the commercial director', async () => {
    const cast = await Cast.of(world, {}, world.admin);
    await cast.training('registered');
    expect(await cast.told()).toEqual({ new_bid: 'komdir owner', invoice: 'owner' });
  });

  test('with no commercial director either, the admin follows it', async () => {
    const cast = await Cast.of(world, {}, world.admin);
    const setActive = (active) => world.db.sql(`UPDATE users SET active = $1 WHERE 'komdir' = ANY(roles)`, [active]);
    await setActive(false);
    try {
      await ok((await cast.training('draft')).checkout({}, cast.owner));
      expect(await cast.told()).toEqual({ new_bid: 'admin', invoice: 'owner' });
    } finally {
      await setActive(true);
    }
  });

  test("a holding's owner hears of every member, and a colleague only of their own", async () => {
    const cast = await Cast.of(world);
    const head = await world.addCompany();
    cast.people.head = await world.addClient(head);
    const { holding_id } = await ok(world.manager.put(`/companies/${head.id}/to_holding`));
    await ok(world.manager.put(`/companies/${cast.company.id}/to_holding`).send({ holding_id }));
    await world.db.sql('UPDATE users SET holding_id = $1 WHERE id = $2', [holding_id, cast.people.head.me.id]);
    await ok(
      cast.people.head
        .post(`/companies/${head.id}/colleagues`)
        .send({ name: 'Иная Ольга', email: newEmail(), company_ids: [head.id] }),
    );
    await cast.training('registered');
    expect((await cast.told()).invoice).toBe('head owner');
    expect(cast.read['head invoice'].company_name).toBe('ООО «Новая»');
  });

  test('a request for past dates waits for the admin until it is answered', async () => {
    const cast = await Cast.of(world);
    const { group } = await cast.training('paid');
    await cast.told();
    const path = `/edu-groups/${group.id}/backdates`;
    await ok(world.manager.put(path).send({ start_date: day(-7), end_date: day(-6), reason: 'Учились очно' }));
    expect(await cast.told()).toEqual({ backdates_requested: 'admin' });
    expect(cast.read['admin backdates_requested'].message).toContain('Причина: Учились очно');
    await ok(world.admin.put(`${path}/approve`));
    expect(await cast.told()).toEqual({});
    expect(await bellOf(world.admin, { bucket: 'withoutdate' })).toMatchObject([{ is_read: true }, { is_read: true }]);
  });

  test.each([
    ['the centre', false, 'admin'],
    ['a company that trains in-house', true, 'owner'],
  ])('an unsigned and then refused export of %s', async (_, free_education, reader) => {
    const cast = await Cast.of(world, { free_education });
    const { group } = await cast.training('issued', { checkout: { free_education } });
    const exporter = cast.people[reader];
    const file = free_education
      ? `/edu-groups/mintrud_educated_person_inner?edu_group_id=${group.id}`
      : `/edu-groups/${group.id}/mintrud_educated_person`;
    await download(exporter, file);
    await cast.told();
    await goTo(day(2));
    expect(await cast.told()).toEqual({});
    await goTo(day(3));
    expect(await cast.told()).toEqual({ export_unsigned: reader });
    await goTo(day(4));
    expect(await cast.told()).toEqual({});
    const [{ id }] = await items(exporter.get('/mintrud/records').query({ edu_group_id: group.id }));
    await ok(exporter.post(`/mintrud/records/${id}/return`).send({ refusal: 'Неверный СНИЛС', whole_set: true }));
    expect(await cast.told()).toEqual({ export_refused: reader });
    expect(cast.read[`${reader} export_refused`].message).toContain('Неверный СНИЛС');
    expect(await cast.told()).toEqual({});
  });

  test('finishing a test spends one statement on its notifications', async () => {
    const student = await (await world.training('dated')).student();
    const statements = await statementsOf(() => student.pass());
    expect(statements.filter((sql) => /occurrences|notifications/.test(sql))).toHaveLength(1);
  });
});

describe('reminders', () => {
  test('not started and test closing go once, to those whom they concern', async () => {
    const cast = await Cast.of(world);
    const training = await cast.training('dated');
    const welder = await training.student(0);
    await welder.sit(0);
    expect(await cast.told()).not.toHaveProperty('not_started');
    await goTo(`${day(1)}T03:00+03:00`);
    expect(await cast.told()).toEqual({});
    await goTo(day(1));
    expect(await cast.told()).toEqual({ not_started: 'clerk owner' });
    await goTo(day(2));
    expect(await cast.told()).toEqual({});
    await (await training.student(1)).pass();
    await cast.told();
    await goTo(day(3));
    expect(await cast.told()).toEqual({ test_closing: 'foreman owner welder' });
    expect(cast.read['welder test_closing'].message).toContain('15.03.2030');
    await goTo(day(4));
    expect(await cast.told()).toEqual({});
    await ok(training.setDates(TODAY, day(10)));
    await goTo(day(9));
    expect(await cast.told()).toEqual({ test_closing: 'foreman owner welder' });
  });

  test('a briefing is announced a week ahead and once more when overdue, but not for the dismissed', async () => {
    const cast = await Cast.of(world);
    const { learners } = await cast.training('draft');
    await ok(plan(cast.owner, await addProgramme(world.admin), learners, { due_on: day(8) }));
    expect(await cast.told()).toEqual({});
    await goTo(day(1));
    expect(await cast.told()).toEqual({ briefing_due: 'clerk foreman owner welder' });
    await ok(cast.owner.post('/learners/dismiss').send({ ids: [learners[0].id] }));
    await goTo(day(8));
    expect(await cast.told()).toEqual({});
    await goTo(day(9));
    expect(await cast.told()).toEqual({ briefing_due: 'clerk owner' });
    expect(cast.read['clerk briefing_due'].message).toBe('Пройдите инструктаж «Работа в цехе»: срок истёк 19.03.2030.');
  });

  test('a planned poll is recalled on its day to the owner, and to a foreman only if it is his', async () => {
    const cast = await Cast.of(world);
    const poll = await publishedPoll(world, ['Есть ли журнал?']);
    await ok(cast.owner.post('/polls/sessions').send({ poll_id: poll.id, planned_on: day(1) }));
    await ok(cast.foreman.post('/polls/sessions').send({ poll_id: poll.id, planned_on: day(2) }));
    const told = [];
    for (const offset of [0, 1, 2, 3]) told.push((await goTo(day(offset)).then(() => cast.told())).poll_due);
    expect(told).toEqual([undefined, 'owner', 'foreman owner', undefined]);
  });

  test("the centre's certificate is announced 60, 30 and 7 days before its end", async () => {
    const cast = await Cast.of(world);
    const training = await cast.training('issued', { course: await world.addCourse({ validity_months: 12 }) });
    const [{ expires_on }] = await world.db.sql('SELECT expires_on FROM documents WHERE learner_id = $1', [
      training.learners[0].id,
    ]);
    await cast.told();
    const heardAt = [];
    for (const left of [61, 60, 59, 31, 30, 8, 7, 0, -1]) {
      await goTo(addDays(expires_on, -left));
      const { training_expiring } = await cast.told();
      if (training_expiring)
        heardAt.push([left, training_expiring, /\d+/.exec(cast.read['owner training_expiring'].message)[0]]);
    }
    expect(heardAt).toEqual([60, 30, 7].map((left) => [left, 'clerk foreman manager owner welder', String(left)]));
  });

  test('training that is renewed, ordered, planned, waived or of a dismissed worker is not announced', async () => {
    const cast = await Cast.of(world, {}, world.mentor);
    const [ordered] = (await world.training('registered', { company: cast.company })).learners;
    const [renewed, planned, dismissed, waived, halfRenewed] = await times(5, (index) =>
      world.addLearner(cast.company, index === 4 ? { last_name: 'Половинкин' } : {}, index),
    );
    for (const learner of [ordered, renewed, planned, dismissed, waived])
      await record(learner, { expires_on: day(20) });
    await record(halfRenewed, { program_ids: [3, 4], expires_on: day(20) });
    for (const learner of [renewed, halfRenewed]) await record(learner, { held_on: TODAY, expires_on: day(900) });
    await record(planned, { status: 'planned', held_on: day(10) });
    await ok(cast.owner.post('/learners/dismiss').send({ ids: [dismissed.id] }));
    await ok(
      cast.owner.post(`/admission/learners/${waived.id}/requirements`).send({ kind: 'training', program_id: 3 }),
    );
    await ok(cast.owner.post(`/admission/learners/${waived.id}/waivers`).send({ key: 'program:3', reason: 'Офис' }));
    expect((await cast.told()).training_expiring).toBe('mentor owner');
    expect(cast.read['owner training_expiring'].message).toMatch(
      /^До конца срока не больше чем 30 дней: Половинкин \S+\.$/,
    );
  });

  test('an examination is announced by stages, unless it is repeated, planned, waived or of a dismissed worker', async () => {
    const cast = await Cast.of(world);
    const [due, repeated, planned, waived, dismissed] = await times(5, (index) =>
      world.addLearner(cast.company, index === 0 ? { last_name: 'Осмотров', department: 'Цех' } : {}, index),
    );
    const examine = (learner, details) => record(learner, { kind: 'medical', program_ids: [], ...details });
    for (const learner of [due, repeated, planned, waived, dismissed]) await examine(learner, { expires_on: day(61) });
    await examine(due, { kind: 'psychiatric', held_on: TODAY });
    await examine(repeated, { held_on: TODAY });
    await examine(planned, { status: 'planned', held_on: day(61) });
    await ok(cast.owner.post(`/admission/learners/${waived.id}/requirements`).send({ kind: 'medical' }));
    await ok(cast.owner.post(`/admission/learners/${waived.id}/waivers`).send({ key: 'medical', reason: 'Офис' }));
    await ok(cast.owner.post('/learners/dismiss').send({ ids: [dismissed.id] }));
    const heardAt = [];
    for (const left of [61, 60, 59, 30, 7, 0, -1]) {
      await goTo(day(61 - left));
      const { examination_expiring } = await cast.told();
      if (examination_expiring)
        heardAt.push([left, examination_expiring, cast.read['owner examination_expiring'].message]);
    }
    expect(heardAt).toEqual(
      [60, 30, 7].map((left) => [left, 'foreman owner', expect.stringMatching(` ${left} дней: Осмотров \\S+$`)]),
    );
  });

  test('other dated records are announced by subject, unless something has taken their place', async () => {
    const cast = await Cast.of(world);
    const names = ['Срочный', 'Повышенный', 'Пониженный', 'Несдавший', 'Плановый', 'Освобождённый', 'Вновьнизший'];
    const people = await times(names.length, (index) =>
      world.addLearner(cast.company, { last_name: names[index] }, index),
    );
    const [due, renewed, lowered, failed, planned, waived, onceLower] = people;
    const ending = { program_ids: [], held_on: day(-300), expires_on: day(20) };
    const check = (learner, details) =>
      record(learner, { kind: 'electrical', electrical_group: 3, ...ending, ...details });
    const anew = { held_on: TODAY, expires_on: day(365) };
    for (const learner of people) await check(learner);
    await check(renewed, { ...anew, electrical_group: 4 });
    await check(lowered, { ...anew, electrical_group: 2 });
    await check(failed, { status: 'failed', held_on: TODAY, expires_on: null });
    await check(planned, { status: 'planned', held_on: day(10), expires_on: null });
    await check(onceLower, { held_on: day(-310), expires_on: day(365), electrical_group: 2 });
    const personal = `/admission/learners/${waived.id}`;
    await ok(cast.owner.post(`${personal}/requirements`).send({ kind: 'electrical', electrical_group: 3 }));
    await ok(cast.owner.post(`${personal}/waivers`).send({ key: 'electrical', reason: 'Офис' }));

    for (const own_kind_name of ['Права', 'Пропуск'])
      await ok(cast.owner.post(`/admission/learners/${due.id}/requirements`).send({ kind: 'own', own_kind_name }));
    const [licence, pass] = (await ok(cast.owner.get(`/educations/company/${cast.company.id}/subjects`))).own_kinds;
    await record(due, { ...ending, kind: 'own', own_kind_id: licence.id });
    await record(due, { ...ending, ...anew, kind: 'own', own_kind_id: pass.id });

    for (const learner of [due, renewed]) await record(learner, { ...ending, kind: 'fire_briefing' });
    await ok(plan(cast.owner, await addProgramme(cast.owner, { fire_safety: true }), [renewed], { briefed_on: TODAY }));

    expect((await cast.told()).record_expiring).toBe('owner owner owner');
    const entries = (await bellOf(cast.owner)).filter(({ kind }) => kind === 'record_expiring');
    expect(entries.map(({ message }) => message.replaceAll('\u00a0', ' ')).sort()).toEqual([
      '«Группа по электробезопасности». До конца срока не больше чем 30 дней: Срочный Пётр, Вновьнизший Пётр.',
      '«Права». До конца срока не больше чем 30 дней: Срочный Пётр.',
      '«Противопожарный инструктаж». До конца срока не больше чем 30 дней: Срочный Пётр.',
    ]);
    expect(await cast.told()).toEqual({});
  });

  test('ФРДО is recalled a week ahead and once more when overdue, until it has taken the file', async () => {
    const cast = await Cast.of(world);
    const learners = (count) => Array(count).fill({ birth_date: '1990-02-03', sex: 'male', education_level: 'higher' });
    const trade = await world.addCourse({
      document_kind: 'worker',
      qualification: 'Стропальщик',
      mintrud_program_ids: [],
    });
    const refresher = await world.addCourse({ document_kind: 'qualification', mintrud_program_ids: [] });
    await world.training('issued', { company: cast.company, course: trade, learners: learners(2) });
    await world.training('issued', { company: cast.company, course: refresher, learners: learners(1) });
    const heardOn = async (offset) => {
      await goTo(day(offset));
      return (await cast.told()).frdo_due && cast.read['admin frdo_due'].message;
    };
    expect(await heardOn(0)).toBe('Осталось передать 2 документа от 11.03.2030: срок — 14.03.2030.');

    await ok(world.admin.put('/settings').send({ ogrn: '1020000000008' }));
    const programme = { study_form: 'Очная', trade_programme: 'Программа переподготовки рабочих, служащих' };
    await ok(world.admin.put(`/frdo/courses/${trade.id}`).send(programme));
    const { workbooks } = await ok(world.admin.post('/frdo/workbooks').send({ section: 'po' }));
    await ok(world.admin.put(`/frdo/workbooks/${workbooks[0].id}/uploaded`));
    const heard = [];
    for (const offset of [4, 22, 23, 30, 31, 32]) heard.push(await heardOn(offset));
    expect(heard).toEqual([
      undefined,
      undefined,
      'Осталось передать 1 документ от 11.03.2030: срок — 10.04.2030.',
      undefined,
      'Осталось передать 1 документ от 11.03.2030: срок истёк 10.04.2030.',
      undefined,
    ]);
  });

  test('an imported register makes one letter, and the sample company none', async () => {
    const cast = await Cast.of(world);
    cast.awaitsDigest = true;
    await ok(cast.owner.get('/demo-company'));
    expect(await cast.told()).toEqual({});

    const people = await times(12, (index) => world.addLearner(cast.company, { email: newEmail() }, index));
    const ends = [-400, -1, 5, 25, 55, 500];
    const rows = people.map(({ last_name, first_name, middle_name, snils }, index) => [
      `С-${index}`,
      '01.02.2027',
      [last_name, first_name, middle_name].join(' '),
      snils,
      cast.company.inn,
      world.course.name,
      day(ends[index % 6]),
    ]);
    const file = csv([['Рег. номер', 'Дата выдачи', 'ФИО', 'СНИЛС', 'ИНН', 'Курс', 'Действует до'], ...rows]);
    const job = await runJob(world.admin.post('/moving-in/documents').attach('file', file, 'журнал.csv'));
    expect(job).toMatchObject({ result: { created: 12, errors: [] } });

    expect(await cast.told()).toEqual({ training_expiring: 'manager manager manager owner owner owner' });
    await workAfter(11 * MINUTE);
    expect(await lettersTo(cast.owner)).toHaveLength(1);
    for (const { email } of people) expect(await digestsTo(world, email)).toEqual([]);
  });
});

describe('digests', () => {
  test('200 results and 12 bids make one letter and one push', async () => {
    const { company, client } = await Customer.of(world);
    const browser = createECDH('prime256v1');
    const keys = { p256dh: browser.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') };
    // No worker runs here, so nothing is sent to this address.
    await ok(client.post('/web_push/subscriptions').send({ endpoint: `${world.url}/push`, keys }));
    const list = csv([['ФИО', 'Табельный номер'], ...Array.from({ length: 200 }, (_, n) => ['Иванов Пётр', `Т-${n}`])]);
    await runJob(client.post(`/companies/${company.id}/learners/upload`).attach('learners_file', list, 'список.csv'));
    const learners = await world.db.sql('SELECT id FROM learners WHERE company_id = $1', [company.id]);
    const bid = await ok(world.admin.post('/bids').send({ company_id: company.id }));
    const learner_ids = learners.map(({ id }) => id);
    await ok(world.admin.post(`/courses/${world.course.id}/bids/${bid.id}/learners`).send({ learner_ids }));
    const { group } = await new Training(world, { bid, course: world.course, learners }).reach('dated');
    for (const half of [learners.slice(0, 100), learners.slice(100)]) {
      const results = half.map(({ id }) => ({ learner_id: id, passed: true }));
      await ok(world.admin.put(`/edu-groups/${group.id}/results`).send({ date: TODAY, results }));
      await work(world);
    }
    for (let count = 0; count < 12; count++) await world.training('registered', { company });
    await workAfter(5 * MINUTE);
    expect(await lettersTo(client)).toEqual([]);
    await workAfter(6 * MINUTE);
    await workAfter(4 * HOUR);

    expect(await bellOf(client, { bucket: 'inprogress' })).toMatchObject([
      { message: expect.stringMatching(/и ещё 197\.$/) },
    ]);
    const [letter, ...more] = await lettersTo(client);
    expect(more).toEqual([]);
    expect(letter.subject).toMatch(/^Новая заявка и ещё \d+/);
    expect(letter.text).toContain('и ещё 197');
    expect(letter.text).toContain('И ещё 3\u00a0уведомления');
    expect(letter.text).toContain(`http://dopusk.test/edit_edu_group/${group.id}`);
    expect(await world.db.sql(`SELECT content ->> 'link' AS link FROM push_messages`)).toEqual([
      { link: '/start-education#notifications' },
    ]);
  }, 120_000);

  test('events that never pause are sent after an hour, and the next letter three hours later', async () => {
    const { company, client } = await Customer.of(world);
    const counts = [];
    for (let step = 0; step < 8; step++) {
      await world.training('registered', { company });
      await workAfter(9 * MINUTE);
      counts.push((await lettersTo(client)).length);
    }
    expect(counts).toEqual([0, 0, 0, 0, 0, 0, 1, 1]);
    await workAfter(2 * HOUR);
    expect(await lettersTo(client)).toHaveLength(1);
    await workAfter(HOUR);
    expect(await lettersTo(client)).toHaveLength(2);
  });

  test("letters wait for the day in the centre's own time zone", async () => {
    await ok(world.admin.put('/settings').send({ time_zone: 'Asia/Vladivostok' }));
    try {
      const { company, client } = await Customer.of(world);
      world.travelTo(`${TODAY}T19:55+10:00`);
      await world.training('registered', { company });
      const counts = [];
      for (const time of [`${TODAY}T19:56`, `${TODAY}T20:10`, `${day(1)}T08:59`, `${day(1)}T09:00`]) {
        world.travelTo(`${time}+10:00`);
        await work(world);
        counts.push((await lettersTo(client)).length);
      }
      expect(counts).toEqual([0, 0, 0, 1]);
    } finally {
      await ok(world.admin.put('/settings').send({ time_zone: 'Europe/Moscow' }));
    }
  });

  test('nothing is mailed that was read, settled, or switched off by the company', async () => {
    const [reader, canceller, muter] = await times(3, () => Customer.of(world));
    await ok(
      muter.client.post(`/email_notifications/update/${muter.company.id}`).send({ notifications_list: ['payment'] }),
    );
    const [, cancelled] = [await reader.order(), await canceller.order(), await muter.order()];
    await work(world);
    await ok(reader.client.post('/notifications/read').send({}));
    await ok(canceller.client.delete(`/bids/${cancelled}`));
    await workAfter(11 * MINUTE);
    for (const { client } of [reader, canceller, muter]) expect(await lettersTo(client)).toEqual([]);
    expect(await bellOf(muter.client)).toMatchObject([{ kind: 'invoice', is_read: false }]);
  });

  test('what another letter has said is in the bell, and is not mailed again', async () => {
    const manager = await world.addStaff('manager');
    const cast = await Cast.of(world, { prices_are_available: false }, manager);
    await ok(cast.owner.put(`/companies/${cast.company.id}/credentials_channel`).send({ channel: 'employer' }));
    const training = await cast.training('draft');
    const { id } = await ok(training.checkout({}, cast.owner));
    await ok(manager.put(`/bids/${id}/prices`).send({ lines: [{ course_id: world.course.id, price: 900_00 }] }));
    await ok(manager.put(`/bids/${id}/credit`).send({ on_credit: true }));
    [training.group] = await items(world.admin.get('/edu-groups').query({ bid_id: id }));
    await ok(training.setDates(TODAY, day(4)));
    await workAfter(11 * MINUTE);
    const kindsOf = async (user) => (await bellOf(user)).map(({ kind }) => kind);
    const readers = [manager, cast.owner, cast.people.welder];
    expect(await Promise.all(readers.map(kindsOf))).toEqual([
      ['new_bid'],
      ['access_opened', 'invoice'],
      ['access_opened'],
    ]);
    for (const user of readers) expect(await lettersTo(user)).toEqual([]);
    expect(await lettersTo(cast.foreman)).toMatchObject([{ subject: 'Открыт доступ к обучению' }]);
  });

  test("a tariff's invoice is mailed only to a client who has no letter of approval", async () => {
    const [asker, offered] = await times(2, () => Customer.of(world));
    const { id } = await ok(asker.client.post('/tariffs/request').send({ count_of_diplomas: 1 }));
    await ok(world.manager.post(`/tariffs/${id}/approve`).send({ diploma_price: 5_000_00 }));
    await offered.sellTariff(1);
    await workAfter(11 * MINUTE);
    const subjectsTo = async ({ client }) =>
      (await world.db.sql('SELECT subject FROM mail_messages WHERE recipient = $1', [client.me.email]))
        .map(({ subject }) => subject)
        .filter((subject) => /Тариф|счёт/.test(subject));
    expect(await bellOf(asker.client)).toMatchObject([{ kind: 'invoice' }]);
    expect(await subjectsTo(asker)).toEqual([`Тариф № ${id} согласован`]);
    expect(await subjectsTo(offered)).toEqual(['Выставлен счёт']);
  });
});

describe('the bell', () => {
  test('counts its buckets, and its owner alone reads, removes and clears entries', async () => {
    const { company, client } = await Customer.of(world);
    await world.training('tested', { company });
    await work(world);
    const counts = async () =>
      (await ok(client.get('/notifications'))).buckets
        .map(({ bucket, unread, total }) => `${bucket} ${unread}/${total}`)
        .join(', ');
    expect(await counts()).toBe(
      'empty 2/3, withoutdate 0/0, planned 0/0, inprogress 1/1, scans 0/0, delivered 0/0, reminders 0/0, news 0/0',
    );
    const [passed, payment] = await bellOf(client);
    await ok(world.otherClient.post('/notifications/read').send({ id: passed.id }));
    expect(await outcome(world.admin.delete(`/notifications/${passed.id}`))).toBe('404 not_found');
    expect(await outcome(world.admin.delete(`/notifications/${client.me.id}/empty`))).toBe('404 not_found');
    expect(await outcome(client.delete(`/notifications/${client.me.id}/other`))).toMatch(/^4(04|22)/);
    await ok(client.post('/notifications/read').send({ id: payment.id }));
    expect(await ok(client.get('/notifications/unread'))).toEqual({ unread: 2 });
    await ok(client.post('/notifications/read').send({ bucket: 'empty' }));
    expect(await counts()).toMatch(/^empty 0\/3.*inprogress 1\/1/);
    await ok(client.delete(`/notifications/${client.me.id}/empty`));
    expect(await bellOf(client)).toEqual([passed]);
    await ok(client.delete(`/notifications/${passed.id}`));
    await work(world);
    expect(await bellOf(client)).toEqual([]);
  });

  test('a manager who has lost a company neither sees its entries nor is mailed them', async () => {
    const manager = await world.addStaff('manager');
    const company = await world.addCompany({}, manager);
    await world.training('registered', { company });
    await work(world);
    expect(await bellOf(manager)).toHaveLength(1);
    await ok(world.admin.put(`/companies/${company.id}/manager`).send({ manager_id: world.manager.me.manager_id }));
    await workAfter(11 * MINUTE);
    expect([await bellOf(manager), await lettersTo(manager)]).toEqual([[], []]);
  });

  test('events over a week old are not announced, and entries go after 180 days', async () => {
    const { company, client } = await Customer.of(world);
    await world.training('registered', { company });
    world.travelTo(day(8));
    const { bid } = await world.training('registered', { company });
    await world.app.get(Announcer).announce();
    expect((await bellOf(client)).map(({ link }) => link)).toEqual([`/bid/${bid.id}`, `/bid/${bid.id}`]);
    for (const [offset, count] of [
      [187, 2],
      [189, 0],
    ]) {
      world.travelTo(day(offset));
      await world.app.get(Announcer).purge();
      expect(await bellOf(client)).toHaveLength(count);
    }
  });
});

describe('news', () => {
  const publish = (message, link, user = world.admin) => user.post('/notifications/create').send({ message, link });
  const withdraw = (notification_message, user = world.admin) =>
    user.post('/notifications/destroy_mass_notification').send({ notification_message });
  const newsOf = (user) => bellOf(user, { bucket: 'news' });

  test('reaches every client and nobody else, and is deleted from all at once', async () => {
    const message = 'Новый курс <b>«Высота»</b>\nс 1 апреля';
    const { client } = await Customer.of(world);
    const { recipients_count } = await ok(publish(message, 'http://dopusk.test/bid-create-catalog?search=1'));
    await ok(publish('Ошибочная новость'));
    expect(await outcome(publish(message))).toBe('409 news_repeated');
    await ok(withdraw('Ошибочная новость'));
    for (const user of [client, world.client, world.otherClient])
      expect(await newsOf(user)).toMatchObject([{ message, link: '/bid-create-catalog?search=1' }]);
    for (const user of [world.learner, world.manager, world.admin]) expect(await newsOf(user)).toEqual([]);
    await ok(world.client.post('/notifications/read').send({}));
    expect(await items(world.admin.get('/notifications/admin_created'))).toMatchObject([
      { message, unread_count: recipients_count - 1 },
    ]);
    await workAfter(11 * MINUTE);
    expect(await lettersTo(client)).toMatchObject([
      { subject: 'Новости учебного центра', text: expect.stringContaining(message) },
    ]);

    await ok(withdraw(message));
    expect(await newsOf(client)).toEqual([]);
    expect(await outcome(withdraw(message))).toBe('404 not_found');
  });

  test('is for the admin alone, and its link must be safe for a client to follow', async () => {
    expect(await outcome(publish('Текст', null, world.komdir))).toBe('403 forbidden');
    expect(await outcome(withdraw('Текст', world.client))).toBe('403 forbidden');
    expect(await outcome(publish('Текст', 'javascript:alert(1)'))).toBe('422 bad_link');
    expect(await outcome(publish('Текст', '/commissions'))).toBe('422 link_not_for_clients');
    expect((await publish('я'.repeat(801))).status).toBe(422);
    expect((await ok(publish('Текст', 'https://example.com/новости'))).link).toMatch(/^https:\/\/example\.com\//);
  });
});

// Last: Passport keeps its strategy in a global, so nobody can sign in once the second application has closed.
test('a reminder goes once with rival workers, after a crash in mid-digest and after a restart', async () => {
  const { company, client } = await Customer.of(world);
  await record(await world.addLearner(company), { expires_on: day(50) });
  await times(4, () => work(world));
  world.clock.advance(11 * MINUTE);
  const crash = jest.spyOn(world.app.get(EmailChoices), 'send').mockRejectedValueOnce(new Error('crash'));
  await expect(world.app.get(Digests).sendDue()).rejects.toThrow('crash');
  crash.mockRestore();
  await times(4, () => work(world));
  expect(await lettersTo(client)).toHaveLength(1);

  const restarted = await startWorker(world);
  world.clock.advance(4 * HOUR);
  await Promise.all([work(restarted), work(world)]).finally(() => restarted.app.close());
  expect(await lettersTo(client)).toMatchObject([{ subject: 'Истекает срок обучения' }]);
  expect(await bellOf(client)).toHaveLength(1);
});
