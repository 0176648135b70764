import { download, ok, outcome } from './support/http';
import { readPdf } from './support/pdf';
import { CENTRE, COMMISSION, newSnils } from './support/samples';
import { useWorld } from './support/world';

const world = useWorld();

const registryFile = ({ group }) => world.admin.get(`/edu-groups/${group.id}/mintrud_educated_person`);
const check = ({ verify_url }) => ok(world.visitor().get(new URL(verify_url).pathname));

describe('issuing', () => {
  test('needs a result and a commission that existed on its day', async () => {
    const training = await world.training('paid');
    await ok(training.setDates('2030-03-11', '2030-03-15'));
    expect(await outcome(training.issue())).toBe('409 nothing_to_issue');
    await (await training.student()).pass();
    const chosen = async () =>
      (await ok(world.admin.get(`/edu-groups/${training.group.id}/issuance`))).offices[0].commission_id;
    // The centre's only commission need not be named; of two, a person chooses.
    expect(await chosen()).toBe(world.commission.id);
    const future = await ok(world.admin.post('/commissions').send({ ...COMMISSION, order_date: '2030-03-12' }));
    expect(await outcome(training.issue())).toBe('409 commission_missing');
    await ok(training.prepareProtocol({ commission_id: future.id }));
    expect(await outcome(training.issue())).toBe('409 commission_not_created');
    world.travelTo('2030-03-13');
    expect((await training.issue()).body.message).toMatch(
      new RegExp(`«${COMMISSION.name}».*от 12.03.2030, позже проверки знаний: Антонов Пётр Ильич \\(11.03.2030\\)`),
    );
    expect(await training.documents()).toEqual([]);
  });

  test('a late result goes into a second protocol under the same commission', async () => {
    const training = await world.training('dated', { learners: 2 });
    await (await training.student(0)).pass();
    await ok(training.issue());
    expect(await training.currentGroup()).toMatchObject({ status: 'inprogress', recorded_count: 1 });

    world.travelTo('2030-03-13');
    await (await training.student(1)).pass();
    await ok(training.issue());
    expect(await training.documents()).toMatchObject([
      { kind: 'protocol', issued_on: '2030-03-11' },
      { kind: 'certificate', learner_id: training.learners[0].id },
      { kind: 'protocol', issued_on: '2030-03-13' },
      { kind: 'certificate', learner_id: training.learners[1].id },
    ]);
    expect(await training.currentGroup()).toMatchObject({
      status: 'delivered',
      protocols: [{ commission_id: world.commission.id }, { commission_id: world.commission.id }],
    });
  });

  test('`close_retries` makes a failure final, but spares a test in progress and those yet to try', async () => {
    const training = await world.training('dated', { learners: 3 });
    const [resting, retrying] = [await training.student(0), await training.student(1)];
    await resting.sit(0);
    await retrying.sit(0);
    await ok(retrying.start());
    expect(await outcome(training.issue())).toBe('409 nothing_to_issue');

    expect(await ok(training.issue({ close_retries: true }))).toMatchObject({ certificates_count: 0, failed_count: 1 });
    expect(await outcome(resting.start())).toBe('409 test_failed');
    expect(await retrying.enrollment()).toMatchObject({ status: 'studying', recorded: false });
  });

  test("a failure is final by itself once the group's dates are over", async () => {
    const training = await world.training('dated');
    await (await training.student()).sit(0);
    world.travelTo('2030-03-16');
    expect(await ok(training.issue())).toMatchObject({ certificates_count: 0, failed_count: 1 });
  });

  test('a learner with no position is named and waits for the next protocol', async () => {
    const training = await world.training('tested', { learners: [{}, { position: null }] });
    expect(await ok(training.issue())).toMatchObject({ certificates_count: 1, left_out: ['Борисов Пётр Ильич'] });
    expect((await training.issue()).body.message).toMatch(/Борисов Пётр Ильич.* #position_missing$/);
    await ok(world.client.put(`/learners/${training.learners[1].id}`).send({ position: 'Слесарь' }));
    expect(await ok(training.issue())).toMatchObject({ certificates_count: 1, left_out: [] });
  });

  test('a missing СНИЛС holds back only the registry file, until the card has it', async () => {
    const training = await world.training('issued', { learners: [{ snils: null }] });
    expect((await registryFile(training)).body.message).toMatch(/Антонов Пётр Ильич.* #snils_missing$/);
    const snils = newSnils();
    await ok(world.client.put(`/learners/${training.learners[0].id}`).send({ snils }));
    expect((await registryFile(training)).text).toContain(snils);
  });
});

test('certificates are numbered in a row, and a failure takes no number', async () => {
  world.travelTo('2040-02-01');
  const failed = await world.training('dated');
  await (await failed.student()).fail();
  await ok(failed.issue());
  const [three, one] = [await world.training('issued', { learners: 3 }), await world.training('issued')];
  const numbers = [...(await three.documents()), ...(await one.documents())].map(({ number }) => number);
  expect(numbers).toEqual(['2/40', '40-00001', '40-00002', '40-00003', '3/40', '40-00004']);
});

test('a typed protocol number is unique and leaves the counter alone, which then steps over it', async () => {
  world.travelTo('2041-02-01');
  const typed = await world.training('tested');
  await ok(typed.prepareProtocol({ protocol_number: '2/41' }));
  expect((await ok(typed.issue())).protocol_number).toBe('2/41');

  const counted = await world.training('tested');
  expect(await outcome(counted.prepareProtocol({ protocol_number: '2/41' }))).toBe('409 protocol_number_taken');
  expect((await ok(counted.issue())).protocol_number).toBe('1/41');
  expect((await world.training('issued')).report.protocol_number).toBe('3/41');
});

describe('what is issued stays as it was', () => {
  test('later edits reach no paper, even one that is first drawn after them', async () => {
    const company = await world.addCompany({ name: 'ООО «Прежнее»' });
    const commission = await ok(world.admin.post('/commissions').send(COMMISSION));
    const training = await world.training('tested', { company });
    await ok(training.prepareProtocol({ commission_id: commission.id }));
    await ok(training.issue());

    const members = COMMISSION.members.map((member) => ({ ...member, name: `Правленый ${member.name}` }));
    await ok(world.admin.put(`/commissions/${commission.id}`).send({ ...COMMISSION, members }));
    await ok(world.admin.put(`/learners/${training.learners[0].id}`).send({ last_name: 'Правленый' }));
    await ok(world.admin.put(`/companies/${company.id}`).send({ name: 'Правленый' }));
    await ok(world.admin.put('/settings').send({ full_name: 'Правленый', bank_name: 'Правленый' }));
    const papers = [training.bid.order, ...(await training.documents())];
    const files = await Promise.all(papers.map(({ file_url }) => download(world.admin, file_url)));
    await ok(world.admin.put('/settings').send(CENTRE));

    for (const file of files) {
      const { text } = await readPdf(file);
      expect(text).toContain('ООО «Прежнее»');
      expect(text).not.toContain('Правленый');
    }
    expect((await registryFile(training)).text).toContain('<LastName>Антонов</LastName>');
    expect(await download(world.admin, papers[2].file_url)).toEqual(files[2]);
    expect(await outcome(world.admin.delete(`/commissions/${commission.id}`))).toBe('409 commission_in_use');
  });

  test.each([
    `UPDATE documents SET number = number || '-1'`,
    `UPDATE documents SET content = '{}'`,
    'DELETE FROM documents',
    'UPDATE invoices SET total = total + 1',
    'DELETE FROM invoices',
  ])('the database refuses %s', async (statement) => {
    await world.training('issued');
    await expect(world.db.sql(statement)).rejects.toThrow('never changes');
  });
});

describe('the check page', () => {
  test("calls a certificate valid through its last day in the centre's time zone", async () => {
    const [, certificate] = await (await world.training('issued')).documents();
    world.travelTo('2033-03-11T23:58+03:00');
    expect((await check(certificate)).status).toBe('valid');
    world.travelTo('2033-03-12T00:00+03:00');
    expect((await check(certificate)).status).toBe('expired');
  });

  test('knows a certificate with no term, and an annulled one', async () => {
    const course = await world.addCourse({ validity_months: null });
    const [, certificate] = await (await world.training('issued', { course })).documents();
    world.travelTo('2090-01-01');
    expect(await check(certificate)).toMatchObject({ status: 'valid', expires_on: null });
    await world.db.sql(`UPDATE documents SET annulled_at = '2090-01-01' WHERE id = $1`, [certificate.id]);
    expect((await check(certificate)).status).toBe('annulled');
  });

  test('names nobody on a protocol, and does not answer to a number', async () => {
    const [protocol] = await (await world.training('issued')).documents();
    expect((await check(protocol)).holder).toBeNull();
    expect(await outcome(world.visitor().get(`/verify/${protocol.id}`))).toBe('404 not_found');
  });
});
