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

test('a migrated database is enough to be healthy', async () => {
  await product.visitor().get('/health').expect(200, { status: 'ok', version: 'test' });
});
