import { migrate, schemaDrift } from '#platform';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { breakingChanges } from '../../../tools/releases/breaking-changes.mjs';
import { askAround, migrationHashes, RELEASE_KEY } from '../../../tools/releases/record.mjs';
import { MIGRATIONS } from '../src/migrations';
import { emptyInstallation, filesOf, restoreInto } from './support/backups';
import { download, items } from './support/http';
import { startApp } from './support/test-app';
import { ROOT } from './support/tools';

const readJson = (...path) => JSON.parse(readFileSync(join(ROOT, ...path), 'utf8'));
const { version } = readJson('package.json');
const releases = readdirSync(join(ROOT, 'releases'));

test('this version is kept', () => {
  expect(releases).toContain(version);
});

describe.each(releases)('release %s', (release) => {
  const record = readJson('releases', release, 'record.json');

  test('a program written against it still works', () => {
    const [released, current] = [`releases/${release}`, 'libs/api-client'].map((dir) => readJson(dir, 'openapi.json'));
    expect(breakingChanges(released, current)).toEqual([]);
  });

  test('its migrations are not edited', async () => {
    expect(await migrationHashes(MIGRATIONS)).toMatchObject(record.migrations);
  });

  describe('its backup, restored and migrated', () => {
    let backup, product;
    beforeAll(async () => {
      const env = await emptyInstallation({ ENCRYPTION_KEY: RELEASE_KEY });
      backup = await restoreInto(env, join(ROOT, 'releases', release, 'backup.tar.gz'), { version });
      product = await startApp({ env });
      product.clock.travelTo(new Date(backup.finished_at));
    });
    afterAll(() => product?.close());

    test("has today's schema", async () => {
      expect(await migrate(product.dataSource)).toEqual([]);
      expect(await schemaDrift(product.dataSource)).toEqual([]);
    });

    test('has all its rows and files', async () => {
      const counts = {};
      for (const table of Object.keys(backup.rows))
        [{ count: counts[table] }] = await product.db.sql(`SELECT count(*) FROM "${table}"`);
      expect(counts).toEqual(backup.rows);
      expect(counts.documents).toBeGreaterThan(0);
      expect(Object.keys(await filesOf(product.settings))).toHaveLength(backup.files);
    });

    test('gives the same roles, documents, check pages and first passwords', async () => {
      const answers = await askAround(product.url, record.questions);
      expect(answers).toMatchObject(record.answers);
      const { login, password } = answers.first_passwords.findLast((person) => person.password);
      await product.signIn(login, password);
    });

    test('draws a paper that was issued but not yet drawn', async () => {
      const { login, password } = record.questions.accounts.find(({ login }) => login === 'admin');
      const admin = await product.signIn(login, password);
      const [protocol] = await items(admin.get(`/edu-groups/${record.questions.edu_group_id}/documents`));
      expect(String(await download(admin, protocol.file_url))).toMatch(/^%PDF/);
    });
  });
});
