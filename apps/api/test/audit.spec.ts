import { createLogger, Log } from '#platform';
import { items, ok, outcome } from './support/http';
import { COMMISSION, newEmail } from './support/samples';
import { useWorld } from './support/world';

const world = useWorld();
afterEach(() => jest.restoreAllMocks());

const entriesOn = (subject, { id }) =>
  world.db.sql('SELECT * FROM audit_log WHERE subject = $1 AND subject_id = $2 ORDER BY id', [subject, id]);

describe('the audit log', () => {
  test('says who did each step, and holds nothing of a refused one', async () => {
    const training = await world.training('draft');
    await ok(training.checkout({}, world.client));
    expect(await outcome(training.pay({ paid_on: '2031-01-01' }, world.manager))).toBe('422 paid_in_future');
    await ok(training.pay({}, world.manager));
    expect(await entriesOn('bids', training.bid)).toMatchObject([
      { action: 'created', user_id: world.admin.me.id },
      { action: 'registered', user_id: world.client.me.id, ip: '127.0.0.1' },
      { action: 'invoice_issued', user_id: world.client.me.id },
      { action: 'paid', user_id: world.manager.me.id },
    ]);
  });

  test('records each way in which an account is closed, and its sessions end', async () => {
    const invite = (company, path) =>
      ok(world.admin.post(`/companies/${company.id}/${path}`).send({ name: 'Лосев Иван', email: newEmail() }));
    const company = await world.addCompany();
    const colleague = await world.as(await invite(company, 'colleagues'));
    const worker = await world.as(await world.addLearner(company));
    const person = await world.addCompany({ kind: 'person', name: 'Лосев Иван', inn: null });
    const [card] = await items(world.admin.get(`/companies/${person.id}/learners`));
    const firstLogin = await world.as(await ok(world.admin.get(`/learners/${card.id}`)));

    await ok(world.admin.delete(`/companies/${company.id}/colleagues/${colleague.me.id}`));
    await ok(world.admin.delete(`/companies/${company.id}`));
    await invite(person, 'clients');
    for (const { me } of [colleague, worker, firstLogin]) {
      const closings = (await entriesOn('users', me)).filter(({ action }) => action === 'deactivated');
      expect(closings).toMatchObject([{ user_id: world.admin.me.id }]);
      expect(await world.db.sql('SELECT FROM sessions WHERE user_id = $1', [me.id])).toEqual([]);
    }
  });

  test('names the fields that really changed, never their values', async () => {
    const learner = await world.addLearner();
    await ok(world.client.put(`/learners/${learner.id}`).send({ ...learner, position: 'Прораб' }));
    await ok(world.client.put(`/learners/${learner.id}`).send({ position: 'Прораб' }));
    const entries = await entriesOn('learners', learner);
    expect(entries.map(({ details }) => details)).toEqual([{}, { fields: ['position'] }]);
  });

  test('records issues, exports and each reading of passwords', async () => {
    // With a second commission, choosing one is a change.
    await ok(world.admin.post('/commissions').send(COMMISSION));
    const training = await world.training('issued');
    await ok(world.client.get(`/edu-groups/${training.group.id}/credentials`));
    await ok(world.manager.get(`/edu-groups/${training.group.id}/mintrud_educated_person`));
    const [letter] = await items(world.admin.get('/mail'));
    await ok(world.admin.get(`/mail/${letter.id}`));

    const actionsOn = async (...subject) => (await entriesOn(...subject)).map(({ action }) => action);
    expect(await actionsOn('edu_groups', training.group)).toEqual([
      'dated',
      'credentials_sent',
      'passwords_viewed',
      'file_downloaded',
    ]);
    expect(await actionsOn('protocols', (await training.currentGroup()).protocols[0])).toEqual([
      'updated',
      'numbered',
      'issued',
      'exported_to_mintrud',
    ]);
    expect(await actionsOn('mail_messages', letter)).toEqual(['read']);
  });
});

test('the request log holds no password, cookie, code or name, even when the database fails', async () => {
  let written = '';
  jest.replaceProperty(world.app.get(Log), 'logger', createLogger('debug', { write: (line) => (written += line) }));
  const training = await world.training('issued');
  const [learner] = training.learners;
  const code = (await training.documents())[1].verify_url.split('/').at(-1);
  await ok(world.visitor().get(`/verify/${code}`));
  await ok(world.admin.get('/companies_names').query({ search: learner.last_name }));

  await world.db.sql(`ALTER TABLE learners ADD CHECK (position <> 'Сбой')`);
  const failure = await world.client.put(`/learners/${learner.id}`).send({ ...learner, position: 'Сбой' });
  expect(failure.body).toEqual({
    message: `Внутренняя ошибка сервера. Код обращения: ${failure.headers['x-request-id']} #internal`,
    messages: {},
  });

  const lines = written
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(expect.objectContaining({ route: '/api/v1/verify/:code', status: 200 }));
  expect(lines).toContainEqual(
    expect.objectContaining({ level: 'error', request_id: failure.headers['x-request-id'] }),
  );
  const names = [learner.last_name, encodeURIComponent(learner.last_name), learner.snils, learner.email];
  for (const secret of [await world.passwordOf(learner), 'dopusk.sid', code, ...names]) {
    expect(written).not.toContain(secret);
  }
});
