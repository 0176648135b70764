import { migrate, schemaDrift } from '#platform';
import { startApp } from './support/test-app';

let product;
beforeAll(async () => (product = await startApp()));
afterAll(() => product.close());

test('the migrations build exactly what the entities describe', async () => {
  expect(await schemaDrift(product.dataSource)).toEqual([]);
});

test('migrating again does nothing', async () => {
  expect(await migrate(product.dataSource)).toEqual([]);
});

test("a transaction's statements take turns on its connection, in the order given", async () => {
  const { db } = product;
  const append = (letter) =>
    db.sql(`SELECT set_config('test.seen', current_setting('test.seen') || $1, true)`, [letter]);
  const [{ seen }] = await db.transaction(async () => {
    await db.sql(`SET LOCAL test.seen = ''`);
    await Promise.all([...'abcde'].map(append));
    return db.prepared(`SELECT current_setting('test.seen') AS seen`);
  });
  expect(seen).toBe('abcde');
});

test('a statement that fails does not hold up those that wait for it', async () => {
  const runner = product.dataSource.createQueryRunner();
  const outcomes = await Promise.allSettled(['SELECT 1/0', 'SELECT 1', 'SELECT 2'].map((sql) => runner.query(sql)));
  await runner.release();
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'fulfilled', 'fulfilled']);
});

test('a migrated database is enough to be healthy', async () => {
  await product.visitor().get('/health').expect(200, { status: 'ok', version: 'test' });
});
