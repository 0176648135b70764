import { download, finishedJob, items, ok, outcome } from './support/http';
import { learnerInput } from './support/samples';
import { Student } from './support/training';
import { TODAY, useWorld } from './support/world';

const world = useWorld({ worker: true });

const isPdf = (file) => file.subarray(0, 5).toString() === '%PDF-';

test('from an order to a certificate and the registry file', async () => {
  const { admin, manager, client, company } = world;

  // The client orders a course for two employees.
  const [course] = await items(client.get('/courses'));
  const bid = await ok(client.post('/bids').send({ company_id: company.id, course_ids: [course.id] }));
  const able = await ok(client.post('/learners').send({ ...learnerInput(0), company_id: company.id }));
  const unable = await ok(client.post('/learners').send({ ...learnerInput(1), company_id: company.id }));
  await ok(client.post(`/courses/${course.id}/bids/${bid.id}/learners`).send({ learner_ids: [able.id, unable.id] }));
  const { order } = await ok(client.put(`/bids/${bid.id}/registration`).send({ expected_total: 2_501_00 }));
  expect(order).toMatchObject({ number: '1', total: 2_501_00, issued_on: TODAY, due_on: '2030-03-21' });
  expect(isPdf(await download(client, order.file_url))).toBe(true);

  // The manager confirms the payment, and the admin sets the dates and the commission.
  const paid = await ok(manager.put(`/bids/${bid.id}/confirmpayment`));
  expect(paid).toMatchObject({ payment_status: 'paid', paid_amount: 2_501_00 });
  const [flow] = await items(admin.get('/flows/without_date'));
  const [group] = (await ok(admin.get(`/flows/${flow.id}`))).education_groups;
  const dates = { start_date: TODAY, end_date: '2030-03-15' };
  const dated = await ok(admin.put(`/edu-groups/${group.id}/customdates`).send(dates));
  await ok(admin.put(`/protocols/edu_group/${group.id}`).send({ commission_id: world.commission.id }));
  expect(await finishedJob(admin, dated.job_id)).toMatchObject({ status: 'done', result: { to_learners: 2 } });

  // Each learner signs in with what their letter says.
  async function arrive({ email }) {
    const [letter] = await items(admin.get('/mail').query({ search: email }));
    const { text } = await ok(admin.get(`/mail/${letter.id}`));
    const [, login, password] = /Логин: (\S+)\nПароль: (\S+)/.exec(text);
    return new Student({ bid, course, group }, await world.signIn(login, password));
  }
  const first = await arrive(able);
  const second = await arrive(unable);
  for (const { id, title } of (await first.enrollment()).materials) {
    expect((await ok(first.browser.get(`${first.path}/materials/${id}`))).html).toContain(title);
    await ok(first.browser.post(`${first.path}/materials/${id}/read`));
  }
  expect(await first.pass()).toMatchObject({ passed: true, score: 100 });
  await second.fail();
  expect(await items(client.get(`/edu-groups/${group.id}/learners`))).toMatchObject([
    { id: able.id, status: 'passed', progress: 100, attempts_used: 1, checked_on: TODAY },
    { id: unable.id, status: 'failed', progress: 0, attempts_used: 2, score: 0 },
  ]);

  // Both stand in the protocol; only one gets a certificate.
  const report = await ok(admin.put(`/courseresults/certificates/bids/${bid.id}/courses/${course.id}`));
  expect(report).toMatchObject({ protocol_number: '1/30', certificates_count: 1, failed_count: 1, left_out: [] });
  expect(await finishedJob(admin, report.job_id)).toMatchObject({ status: 'done', result: { rendered: 2 } });
  const documents = await items(client.get(`/edu-groups/${group.id}/documents`));
  expect(documents).toMatchObject([
    { kind: 'protocol', number: '1/30', learner_id: null },
    { kind: 'certificate', number: '30-00001', learner_id: able.id, expires_on: '2033-03-11' },
  ]);
  for (const { file_url } of documents) expect(isPdf(await download(client, file_url))).toBe(true);

  const [protocol, certificate] = documents;
  expect(await items(first.browser.get('/documents/mine'))).toEqual([
    { ...certificate, extract_url: expect.any(String) },
  ]);
  expect(isPdf(await download(first.browser, certificate.file_url))).toBe(true);
  expect(await items(second.browser.get(`/edu-groups/${group.id}/documents`))).toEqual([]);
  expect(await outcome(second.browser.get(`/documents/${protocol.id}/file`))).toBe('404 not_found');

  // Anyone can check the certificate, and learns little else.
  expect(await ok(world.visitor().get(new URL(certificate.verify_url).pathname))).toEqual({
    kind: 'certificate',
    number: '30-00001',
    status: 'valid',
    annulled_on: null,
    replaced_by: null,
    instead_of: null,
    blank_series: null,
    blank_number: null,
    issued_on: TODAY,
    expires_on: '2033-03-11',
    holder: 'Антонов\u00a0П.\u00a0И.',
    course_name: course.name,
    issuer_name: expect.stringContaining('«Опора»'),
    is_sample: false,
  });

  const xml = String(await download(manager, `/edu-groups/${group.id}/mintrud_educated_person`));
  expect(xml.match(/isPassed="\w+"/g)).toEqual(['isPassed="true"', 'isPassed="false"']);

  const { history } = await ok(manager.post(`/bids/${bid.id}/complete`));
  expect(history.map(({ kind }) => kind)).toEqual(['created', 'registered', 'invoice_issued', 'paid', 'completed']);
  expect(await items(admin.get('/flows/archived'))).toMatchObject([
    { id: flow.id, learners_count: 2, passed_count: 1 },
  ]);
});
