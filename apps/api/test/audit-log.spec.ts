import { DISCLOSURES, LOGGED_DOWNLOADS, Row, UNLOGGED_DOWNLOADS } from '#platform';
import { buildOpenApi } from '#platform/http/openapi';
import { RECORD_KIND_TITLES } from '../src/reports/audit-log/record-kinds';
import { download, finishedJob, items, ok, outcome } from './support/http';
import { sheetRows } from './support/spreadsheets';
import { useWorld } from './support/world';

const world = useWorld({ worker: true });

const log = (query = {}) => items(world.admin.get('/audit-log').query(query));
const latest = async (query) => (await log(query))[0];

test.each([
  `UPDATE audit_log SET action = 'read'`,
  'DELETE FROM audit_log',
  'TRUNCATE audit_log',
  'SET LOCAL session_replication_role = replica; DELETE FROM audit_log',
  `SET LOCAL dopusk.erasing = 'on'; UPDATE audit_log SET ip = NULL`,
])('the database refuses %s', async (sql) => {
  await expect(world.db.transaction(() => world.db.sql(sql))).rejects.toThrow('The audit log never changes');
});

describe('the list', () => {
  let card;
  beforeAll(async () => {
    world.travelTo('2030-04-01T23:59:00+03:00');
    card = await world.addLearner(world.company, { last_name: 'Щёголев' });
    world.travelTo('2030-04-02T00:00:01+03:00');
    await ok(world.client.put(`/learners/${card.id}`).send({ position: 'Прораб', phone: '+79001112233' }));
  });

  test('says in Russian who did what to which record', async () => {
    expect(await log({ subject: 'learners', subject_id: card.id })).toMatchObject([
      {
        user_name: 'Крылова Вера Павловна',
        user_login: world.client.me.convenient_login,
        ip: '127.0.0.1',
        action_title: 'Изменение',
        subject_title: 'Карточка сотрудника',
        subject_name: 'Щёголев Пётр Ильич',
        note: 'Изменено: должность, телефон',
      },
      { user_name: 'Администратор', action_title: 'Создание', note: null },
    ]);
    expect(await latest({ subject: 'users', subject_id: world.admin.me.id })).toMatchObject({ user_name: 'Система' });
  });

  test("filters by who, action, person and the centre's own days", async () => {
    const actions = async (query) => (await log({ from: '2030-04-01', ...query })).map(({ action }) => action);
    expect(await actions({})).toEqual(['updated', 'created']);
    expect(await actions({ to: '2030-04-01' })).toEqual(['created']);
    expect(await actions({ from: '2030-04-02' })).toEqual(['updated']);
    expect(await actions({ user_id: world.client.me.id })).toEqual(['updated']);
    expect(await actions({ action: 'created' })).toEqual(['created']);
    expect(await actions({ subject: 'bids' })).toEqual([]);
    expect(await actions({ disclosures: true })).toEqual([]);
    expect(await actions({ search: 'ЩЕГОЛЕВ петр' })).toEqual(['updated', 'created']);
    expect(await actions({ search: world.client.me.convenient_login })).toEqual(['updated']);
    expect(await actions({ search: 'Несуществующий' })).toEqual([]);
  });

  test('refuses filters that make no sense', async () => {
    const refusal = (query) => outcome(world.admin.get('/audit-log').query(query));
    expect(await refusal({ from: '2030-04-02', to: '2030-04-01' })).toBe('422 period_reversed');
    expect(await refusal({ subject_id: 1 })).toBe('422 subject_missing');
    expect(await refusal({ action: 'constructor' })).toMatch(/^422/);
  });

  test('is exported with its filters, and that is logged too', async () => {
    const rows = sheetRows(await download(world.admin, '/audit-log/export?from=2030-04-02'));
    expect(rows.map((row) => row.slice(1))).toEqual([
      ['Время', 'Кто', 'Логин', 'IP-адрес', 'Действие', 'Вид записи', '№ записи', 'Запись', 'Подробности'],
      expect.arrayContaining(['02.04.2030, 00:00', 'Изменение', 'Щёголев Пётр Ильич']),
    ]);
    expect(await latest({ disclosures: true })).toMatchObject({ note: 'Журнал действий', user_id: world.admin.me.id });
  });

  test('counts only so far, yet pages on, and refuses too large an export', async () => {
    await world.db.sql(`INSERT INTO audit_log (created_at, action, subject, subject_id, details)
      SELECT '2020-01-01', 'graded', 'attempts', n, '{}' FROM generate_series(1, 50001) AS n`);
    const page = (page) => ok(world.admin.get('/audit-log').query({ to: '2020-12-31', per_page: 200, page }));
    expect(await page(1)).toMatchObject({ total: 10_000, has_more: true });
    expect(await page(251)).toMatchObject({ total: 50_001, has_more: false, items: [{ subject_id: 1 }] });
    expect(await outcome(world.admin.get('/audit-log/export?to=2020-12-31'))).toBe('409 too_many_records');
  });

  test('finds the same entries when thousands bear the name', async () => {
    const namesakes = await world.db.sql(`INSERT INTO users (created_at, login, roles, name, password_hash)
      SELECT now(), 'namesake' || n, '{learner}', 'Щёголев Иван', 'none' FROM generate_series(1, 3000) AS n RETURNING id`);
    const { id } = namesakes.at(-1);
    await world.db.sql(
      `INSERT INTO audit_log (created_at, user_id, action, subject, subject_id, details) VALUES
         ('2030-05-01', $1, 'graded', 'attempts', 1, '{}'), ('2030-05-02', NULL, 'updated', 'users', $1, '{}'),
         ('2030-05-03', NULL, 'updated', 'bids', $1, '{}')`,
      [id],
    );
    expect(await log({ search: 'щеголев', from: '2030-04-01' })).toMatchObject([
      { subject: 'users', subject_id: id },
      { subject: 'attempts', user_id: id },
      { subject: 'learners', subject_id: card.id, action: 'updated' },
      { subject: 'learners', subject_id: card.id, action: 'created' },
    ]);
  });
});

/** Parts of other records, and the product's own bookkeeping. */
const NEVER_LOGGED =
  `account_links audit_log backup_runs postponed_erasures bank_receipt_parts basket_lines basket_places bid_events bonus_entries class_codes
  commission_courses commission_members company_prices consents contracts digests email_choices files frdo_entries
  help_installs images invoices job_files learner_history notifications occurrences payments post_requests push_messages
  push_subscriptions scorm_launches scorm_progress second_factors tariff_entries training_requests`.split(/\s+/);

test('every kind of record has a title, unless it is never logged', async () => {
  const tables = world.dataSource.entityMetadatas
    .filter(({ target }) => target.prototype instanceof Row)
    .map(({ tableName }) => tableName);
  expect(tables.filter((table) => !RECORD_KIND_TITLES[table]).sort()).toEqual(NEVER_LOGGED.toSorted());
});

describe('disclosures', () => {
  let operations, schemas;
  beforeAll(() => {
    const { paths, components } = buildOpenApi(world.app);
    schemas = components.schemas;
    operations = Object.values(paths)
      .flatMap(Object.values)
      .map(({ operationId: name, responses, parameters = [] }) => {
        const [[type, { schema } = {}] = []] = Object.entries(Object.values(responses)[0].content ?? {});
        return { name, schema, parameters, isFile: Boolean(type) && type !== 'application/json' };
      });
  });

  /** Whether an answer has a text field whose name fits, at any depth. */
  function has(schema, pattern, seen = new Set()) {
    if (typeof schema !== 'object' || schema === null || seen.has(schema)) return false;
    seen.add(schema);
    if (schema.$ref) return has(schemas[schema.$ref.split('/').at(-1)], pattern, seen);
    const fits = ([name, field]) => pattern.test(name) && !/"(boolean|integer)"/.test(JSON.stringify(field.type));
    return (
      Object.entries(schema.properties ?? {}).some(fits) ||
      Object.values(schema).some((part) => has(part, pattern, seen))
    );
  }
  const namesOf = (list) => list.map(({ name }) => name).sort();

  test('each operation that gives a file or a printout has a title in the log, or is known to name nobody', () => {
    const giving = operations.filter(({ isFile, schema }) => isFile || schema?.$ref?.endsWith('/Printout'));
    expect(namesOf(giving)).toEqual(
      [...Object.keys(LOGGED_DOWNLOADS), ...UNLOGGED_DOWNLOADS, 'getSamplePapers'].sort(),
    );
    for (const { name, parameters } of giving) {
      const [table, parameter] = LOGGED_DOWNLOADS[name]?.about ?? [];
      if (!table) continue;
      const isGiven = parameters.some((each) => each.name === parameter && each.required);
      expect([name, isGiven, table in RECORD_KIND_TITLES]).toEqual([name, true, true]);
    }
  });

  test("only one answer shows other people's first passwords", () => {
    const isOwn = ({ schema }) => has(schema, /^convenient_login$/);
    const showing = operations.filter((operation) => has(operation.schema, /password$/) && !isOwn(operation));
    expect(namesOf(showing)).toEqual(['listGroupCredentials']);
  });

  test('a file, a printout, a link and a job are each logged with their record, and a refusal is not', async () => {
    world.travelTo('2030-05-06');
    const { bid, group, course } = await world.training('issued');
    const print = `/print/bids/${bid.id}/courses/${course.id}/certificate`;
    const { url } = await ok(
      world.client.post('/print-links').send({ bid_id: bid.id, course_id: course.id, doc: 'certificate' }),
    );
    const { job_id } = await ok(world.client.post(`/bids/${bid.id}/credentials_sheet`).send({}));
    await finishedJob(world.client, job_id);

    await download(world.client, `/jobs/${job_id}/file`);
    await ok(world.client.get(`/edu-groups/${group.id}/credentials`));
    await download(world.manager, `/bids/export-bid/${bid.id}`);
    await ok(world.visitor().get(print + new URL(url, world.url).search));
    expect(await outcome(world.otherClient.get(`/bids/export-bid/${bid.id}`))).toBe('404 not_found');
    await download(world.admin, `/courses/${course.id}/questions/export`);

    const entries = await log({ disclosures: true, from: '2030-05-06' });
    expect(entries.every(({ action }) => DISCLOSURES.includes(action))).toBe(true);
    expect(entries.filter(({ action }) => action !== 'credentials_sent')).toMatchObject([
      { action: 'printout_opened', user_name: 'Посетитель без входа', subject: 'bids', subject_id: bid.id },
      { action: 'file_downloaded', user_id: world.manager.me.id, subject_id: bid.id, note: 'Слушатели заявки' },
      { action: 'passwords_viewed', user_id: world.client.me.id, subject: 'edu_groups' },
      { action: 'file_downloaded', subject: 'jobs', note: 'Логины и первые пароли' },
      { action: 'passwords_viewed', subject: 'bids' },
    ]);
  });

  test('a file is not given if its entry cannot be written', async () => {
    await world.db.sql(`ALTER TABLE audit_log ADD CONSTRAINT broken CHECK (action <> 'file_downloaded') NOT VALID`);
    const answer = await outcome(world.admin.get('/bids/export'));
    await world.db.sql('ALTER TABLE audit_log DROP CONSTRAINT broken');
    expect(answer).toBe('500 internal');
  });
});
