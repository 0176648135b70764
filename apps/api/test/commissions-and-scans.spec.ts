import { GroupLifecycle } from '#learning';
import { MAX_SCAN_BYTES } from '@dopusk/roles';
import sharp from 'sharp';
import { download, items, ok, outcome, race } from './support/http';
import { readPdf } from './support/pdf';
import { COMMISSION } from './support/samples';
import { TODAY, useWorld } from './support/world';

const world = useWorld();

const SOLE = { ...COMMISSION, is_micro: true, members: [{ role: 'chair', name: 'Зимин Олег Петрович' }] };

describe("the centre's commission", () => {
  test('keeps one chair and at least three people through changes of single members', async () => {
    const { admin } = world;
    const { id, members } = await ok(admin.post('/commissions').send(COMMISSION));
    const remove = (member) => admin.delete(`/commissions/members/${member.id}`);
    const add = (input) => admin.post(`/commissions/members/${id}`).send(input);
    expect(await outcome(remove(members[2]))).toBe('422 commission_seating');
    expect(await outcome(add({ role: 'member', name: members[1].name.toUpperCase() }))).toBe('422 commission_seating');
    const chair = await ok(add({ role: 'chair', name: 'Новикова Ада Львовна' }));
    expect(await items(admin.get(`/commissions/${id}/members/positions`))).toMatchObject([
      { role: 'chair', name: 'Председатель комиссии', members_count: 1 },
      { role: 'deputy' },
      { role: 'member' },
    ]);
    expect(await outcome(remove(chair))).toBe('422 commission_seating');
    expect(await outcome(admin.put(`/commissions/members/${chair.id}`).send({ role: 'deputy' }))).toBe(
      '422 commission_seating',
    );
    await ok(admin.put(`/commissions/members/${chair.id}`).send({ position: 'Директор' }));
    expect(await race(3, (place) => remove(members[place]))).toEqual({ 204: 1, '422 commission_seating': 2 });
    expect(await items(admin.get(`/commissions/${id}/members`))).toMatchObject([
      { id: chair.id, position: 'Директор' },
      {},
      {},
    ]);
    expect((await admin.post('/commissions').send(SOLE)).body.messages.members[0]).toMatch(/не меньше трёх/);
  });

  test('examines the courses that it alone is tied to, unless another is named', async () => {
    const { admin } = world;
    const course = await world.addCourse();
    const training = await world.training('paid', { course });
    const chosen = async () =>
      (await ok(admin.get(`/edu-groups/${training.group.id}/issuance`))).offices[0].commission_id;
    const tie = ({ id }, course_ids) => admin.put(`/commissions/${id}/courses`).send({ course_ids });
    const tied = await ok(
      admin.post('/commissions').send({ ...COMMISSION, order_number: '77-К', course_ids: [course.id] }),
    );
    expect(await items(admin.get(`/commissions/${tied.id}/courses`))).toMatchObject([{ id: course.id }]);
    expect(await chosen()).toBe(tied.id);
    await ok(tie(world.commission, [course.id, course.id]));
    expect(await chosen()).toBeNull();
    expect(await outcome(tie(world.commission, [999_999]))).toBe('422 course_missing');
    await ok(tie(world.commission, []));

    await ok(training.setDates(TODAY, '2030-03-15'));
    await (await training.student()).pass();
    await ok(training.issue());
    const [protocol] = await training.documents();
    expect((await readPdf(await download(admin, protocol.file_url))).text).toContain('№ 77-К');
    expect(await outcome(admin.delete(`/commissions/${tied.id}`))).toBe('409 commission_in_use');
  });
});

describe('in-house training', () => {
  let company, client;
  beforeAll(async () => {
    company = await world.addCompany({ name: 'ООО «Мастерская»', free_education: true });
    client = await world.addClient(company);
  });
  const inHouse = (stage, course) => world.training(stage, { company, course, checkout: { free_education: true } });

  test('a company has its own commissions, and only a micro-enterprise may have fewer than three people', async () => {
    const create = (input, user = client) => user.post('/commission-company').send(input);
    expect((await create({ ...SOLE, is_micro: false })).body.messages.members[0]).toMatch(/не меньше трёх/);
    expect(await outcome(create({ ...SOLE, company_id: company.id }, world.otherClient))).toBe('404 not_found');
    const { id } = await ok(create(SOLE));
    expect(await items(client.get('/commission-company/by_client'))).toMatchObject([{ id, company_id: company.id }]);
    expect(await items(world.otherClient.get('/commission-company/by_client'))).toEqual([]);
    expect(await outcome(world.admin.get(`/commissions/${id}`))).toBe('404 not_found');
    expect(await outcome(world.komdir.delete(`/commission-company/${world.commission.id}`))).toBe('404 not_found');
    const paid = await world.training('paid', { company });
    expect(await outcome(paid.prepareProtocol({ commission_id: id }))).toBe('404 not_found');
    expect((await ok(client.put(`/commission-company/${id}`).send(COMMISSION))).members).toHaveLength(3);
    await ok(client.delete(`/commission-company/${id}`));
  });

  test('cannot be switched to the post after checkout', async () => {
    const { bid } = await inHouse('registered');
    const change = client.put(`/bids/${bid.id}`).send({ delivery: 'post', postal_address: 'Тверь, ул. Полевая, 1' });
    expect(await outcome(change)).toBe('422 nothing_to_post');
  });

  test('goes from dates through practice to the protocol with no staff', async () => {
    const course = await world.addCourse({ needs_practice: true });
    const training = await inHouse('registered', course);
    const path = `/edu-groups/${training.group.id}`;
    const issue = () => client.put(`/courseresults/certificates/bids/${training.bid.id}/courses/${course.id}`).send({});
    const name = (commission_id) => client.put(`/protocols/edu_group/${training.group.id}`).send({ commission_id });
    await ok(client.put(`${path}/customdates`).send({ start_date: TODAY, end_date: '2030-03-15' }));
    await (await training.student()).pass();
    await ok(client.put(`${path}/practice`).send({ learner_ids: [training.learners[0].id], passed: true }));

    expect(await outcome(issue())).toBe('409 commission_missing');
    expect(await outcome(name(world.commission.id))).toBe('422 commission_of_centre');
    const foreign = await ok(world.otherClient.post('/commission-company').send(COMMISSION));
    expect(await outcome(name(foreign.id))).toBe('404 not_found');
    await ok(client.post('/commission-company').send(SOLE));
    expect(await ok(issue())).toMatchObject({ protocol_number: '1/30', certificates_count: 1 });

    const [protocol] = await training.documents(client);
    const { text } = await readPdf(await download(client, protocol.file_url));
    expect(text).toMatch(/ООО «Мастерская».*Лицо, проводящее проверку знаний\s+Зимин Олег Петрович/s);
    expect(text).not.toMatch(/Лицензия|Председатель/);
    expect((await training.currentGroup()).status).toBe('delivered');
  });

  test('its client enters a check held in person, after the last day too, and corrects the papers', async () => {
    const own = await world.addCompany({ free_education: true });
    const owner = await world.addClient(own);
    await ok(owner.post('/commission-company').send(COMMISSION));
    const training = await world.training('registered', { company: own, checkout: { free_education: true } });
    const [{ id: learner_id }] = training.learners;
    const path = `/edu-groups/${training.group.id}`;
    const enter = (user) => user.put(`${path}/results`).send({ date: TODAY, results: [{ learner_id, passed: true }] });
    await ok(owner.put(`${path}/customdates`).send({ start_date: TODAY, end_date: TODAY }));
    world.travelTo('2030-03-12');
    await world.app.get(GroupLifecycle).advanceByDate();
    expect(await outcome(enter(world.otherClient))).toBe('404 not_found');
    expect(await outcome(enter(world.manager))).toBe('403 forbidden');
    await ok(enter(owner));
    expect(await items(owner.get(`${path}/learners`))).toMatchObject([{ status: 'passed', in_person: true }]);
    await ok(owner.put(`/courseresults/certificates/bids/${training.bid.id}/courses/${training.course.id}`).send({}));

    await download(owner, `/edu-groups/mintrud_educated_person_inner?edu_group_id=${training.group.id}`);
    const correction = { last_name: 'Исправленов' };
    await ok(owner.put(`/courseresults/certificates/${training.group.id}/${learner_id}`).send(correction));
    expect(await items(owner.get('/registries/tasks'))).toMatchObject([{ changes: [{ label: 'ФИО' }] }]);

    // One account may be a client in one company and a worker in another.
    await world.db.sql('UPDATE learners SET user_id = $1 WHERE id = $2', [world.otherClient.me.id, learner_id]);
    for (const list of ['/mintrud/records', '/registries/tasks']) {
      expect(await items(owner.get(list))).toHaveLength(1);
      expect(await items(world.otherClient.get(list))).toEqual([]);
    }
  });

  test('each of its groups has a protocol that the company can read, even when the admin issues the flow', async () => {
    const own = await world.addCompany({ free_education: true });
    const owner = await world.addClient(own);
    await ok(owner.post('/commission-company').send(COMMISSION));
    const start = async () => {
      const training = await world.training('registered', { company: own, checkout: { free_education: true } });
      await ok(training.setDates(TODAY, '2030-03-15'));
      await (await training.student()).pass();
      return training;
    };
    const trainings = [await start(), await start()];
    const flow = `/flows/${(await trainings[0].currentGroup()).flow_id}`;
    expect((await ok(world.admin.get(`${flow}/issuance`))).offices).toMatchObject([{ groups_count: 2 }]);
    expect((await ok(world.admin.put(`${flow}/documents`).send({}))).protocol_number).toBe('1/30, 2/30');
    for (const training of trainings)
      expect(await training.documents(owner)).toMatchObject([{ kind: 'protocol' }, { kind: 'certificate' }]);
  });

  test("the centre's groups stay the centre's, even for such a company", async () => {
    const training = await world.training('dated', {
      company,
      course: await world.addCourse({ needs_practice: true }),
    });
    const mark = { learner_ids: [training.learners[0].id], passed: true };
    expect(await outcome(client.put(`/edu-groups/${training.group.id}/practice`).send(mark))).toBe('403 forbidden');
    const results = [{ learner_id: training.learners[0].id, passed: true }];
    expect(await outcome(client.put(`/edu-groups/${training.group.id}/results`).send({ results }))).toBe(
      '403 forbidden',
    );
  });

  test('checkout refuses what the company could not finish', async () => {
    const licensed = await inHouse('draft', await world.addCourse({ document_kind: 'qualification' }));
    expect(await outcome(licensed.checkout({ free_education: true }, client))).toBe('422 licence_needed');
    const byPost = { free_education: true, delivery: 'post', postal_address: 'Тверь' };
    expect(await outcome((await inHouse('draft')).checkout(byPost, client))).toBe('422 nothing_to_post');
  });
});

describe('scans', () => {
  const pdf = (mark = '') => Buffer.from(`%PDF-1.4\n${mark}\n%%EOF\n`);
  const picture = (format) =>
    sharp({ create: { width: 8, height: 8, channels: 3, background: 'white' } })
      .toFormat(format)
      .toBuffer();
  const attach = (user, { group }, file, name = 'скан.pdf') =>
    user.post(`/edu-groups/${group.id}/scan`).attach('file', file, name);
  const scansOf = (user, { bid, course }) => items(user.get(`/scans/bids/${bid.id}/courses/${course.id}`));

  test('are told by their content, kept once, and removed by staff or their uploader', async () => {
    const { client, manager } = world;
    const training = await world.training('issued', { course: await world.addCourse() });
    const own = await ok(attach(client, training, pdf(), 'Протокол № 1.PDF'));
    const staffs = await ok(
      attach(manager, training, await picture('jpeg'), 'фото.html').field('kind', 'certificates'),
    );
    for (const format of ['png', 'tiff']) await ok(attach(manager, training, await picture(format), `лист.${format}`));
    expect(await scansOf(client, training)).toMatchObject([
      { name: 'Протокол № 1.PDF', kind: 'protocol', can_delete: true },
      { name: 'фото.html.jpg', kind: 'certificates', can_delete: false },
      { name: 'лист.png' },
      { name: 'лист.tiff' },
    ]);
    expect(await download(client, own.file_url)).toEqual(pdf());

    expect(await outcome(attach(client, training, pdf()))).toBe('409 scan_exists');
    expect(await outcome(attach(client, training, Buffer.from('<html>%PDF-1.4 %%EOF')))).toBe('422 not_a_scan');
    expect(await outcome(attach(client, training, pdf().subarray(0, 10)))).toBe('422 file_broken');
    expect(await outcome(attach(client, training, (await picture('png')).subarray(0, 12)))).toBe('422 file_broken');
    expect(await outcome(attach(client, training, Buffer.alloc(MAX_SCAN_BYTES + 1)))).toBe('413 file_too_big');
    expect((await attach(client, training, pdf('x')).field('kind', 'secret')).body.messages).toHaveProperty('kind');
    expect(await outcome(attach(world.otherClient, training, pdf('x')))).toBe('404 not_found');

    const remove = (user, { id }) => user.delete(`/edu-groups/${training.group.id}/scan/${id}`);
    expect(await outcome(remove(client, staffs))).toBe('403 forbidden');
    await ok(remove(client, own));
    await ok(remove(manager, staffs));
    expect(await scansOf(client, training)).toHaveLength(2);
  });

  test('of a protocol that names other companies are kept from the client', async () => {
    const course = await world.addCourse();
    const training = await world.training('tested', { course });
    await world.training('tested', { course, company: world.otherCompany });
    await ok(world.admin.put(`/flows/${(await training.currentGroup()).flow_id}/documents`).send({}));
    const shared = await ok(attach(world.admin, training, pdf('all')));
    const extract = await ok(attach(world.admin, training, pdf('own')).field('kind', 'extract'));
    expect(await scansOf(world.admin, training)).toMatchObject([{ is_shared: true }, { is_shared: false }]);
    for (const user of [world.client, world.manager]) {
      expect(await scansOf(user, training)).toMatchObject([{ id: extract.id }]);
      expect(await outcome(user.get(`/edu-groups/${training.group.id}/scan/${shared.id}`))).toBe('404 not_found');
    }
  });

  test("of an earlier diploma stay on the employee's card", async () => {
    const { client, otherClient } = world;
    const { id } = await world.addLearner();
    const upload = (user, file) => user.post(`/diplomas/${id}`).attach('file', file, 'диплом.pdf');
    const diploma = await ok(upload(client, pdf('diploma')));
    expect(await download(world.manager, diploma.file_url)).toEqual(pdf('diploma'));
    expect(await outcome(upload(client, pdf('diploma')))).toBe('409 scan_exists');
    expect(await outcome(upload(client, Buffer.from('MZ')))).toBe('422 not_a_scan');
    expect(await outcome(upload(otherClient, pdf()))).toBe('404 not_found');
    await ok(client.delete(`/diplomas/${diploma.id}`));
    expect(await items(client.get(`/learners/${id}/diplomas`))).toEqual([]);
  });
});

test('with no account at Russian Post, numbers are kept and nothing is asked', async () => {
  const { admin, company } = world;
  const { id } = await ok(admin.post('/pochta/tracking').send({ company_id: company.id, number: '00000101123455' }));
  expect(await outcome(admin.post(`/pochta/tracking/${id}/check`))).toBe('409 post_off');
  expect(await ok(admin.get('/pochta/service'))).toMatchObject({ is_configured: false, requests_left: 100 });
});
