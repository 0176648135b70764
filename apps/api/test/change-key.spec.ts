import { Config, JobFiles, Vault } from '#platform';
import { randomBytes } from 'node:crypto';
import { changeKey } from '../src/cli/change-key';
import { trySignIn } from './support/accounts';
import { ok, outcome } from './support/http';
import { codeAt, enrol, STEP } from './support/second-factor';
import { startApp } from './support/test-app';
import { useWorld } from './support/world';

const world = useWorld();
const newKey = () => randomBytes(32).toString('hex');
const change = (OLD_ENCRYPTION_KEY, ENCRYPTION_KEY) =>
  changeKey(new Config({ ...world.settings, OLD_ENCRYPTION_KEY, ENCRYPTION_KEY }, { version: 'test' }), []);

/** Every text in the database that looks sealed, whatever its column is called. */
async function sealedTexts() {
  const tables = await world.db.sql(`SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1`);
  const texts = [];
  for (const { tablename } of tables) {
    const rows = JSON.stringify(await world.db.sql(`SELECT * FROM ${tablename}`));
    texts.push(...(rows.match(/v1\.[\w-]{16}\.[\w-]{22}\.[\w-]*/g) ?? []));
  }
  return texts.sort();
}

test('without the right old key, nothing changes', async () => {
  const before = await sealedTexts();
  const key = world.settings.ENCRYPTION_KEY;
  await expect(change(undefined, newKey())).rejects.toThrow('а прежний — в OLD_ENCRYPTION_KEY');
  await expect(change(key, key)).rejects.toThrow('Задайте новый ключ');
  await expect(change(newKey(), newKey())).rejects.toThrow('OLD_ENCRYPTION_KEY не подходит');
  expect(await sealedTexts()).toEqual(before);
});

test('secrets move to the new key, and the product reads them there', async () => {
  const [former, key] = [world.settings.ENCRYPTION_KEY, newKey()];
  const user = await enrol(world, await world.addStaff('admin'));
  const learner = await world.addLearner();
  const password = await world.passwordOf(learner);
  const { bid } = await world.training('issued');
  const { job_id } = await ok(world.client.post(`/bids/${bid.id}/credentials_sheet`).send({}));
  world.travelTo('2030-03-12');
  const file = { name: 'Список.bin', type: 'application/octet-stream', body: randomBytes(11_000_000) };
  await world.app.get(JobFiles).put(job_id, 'download', file);
  const openAll = async (ENCRYPTION_KEY) => {
    const vault = new Vault({ env: { ENCRYPTION_KEY } });
    return (await sealedTexts()).map((text) => vault.open(text)).sort();
  };
  const secrets = await openAll(former);
  expect(secrets).toContain(password);

  expect(await change(former, key)).toMatch(`Перешифровано значений: ${secrets.length + 21}.\nУберите`);
  expect(await openAll(key)).toEqual(secrets);
  expect(await change(former, key)).toMatch('Перешифровано значений: 0.\nУберите');

  await world.close();
  Object.assign(world, await startApp({ env: { ...world.settings, ENCRYPTION_KEY: key } }));
  world.travelTo('2030-03-12');
  expect(await outcome(trySignIn(world, { login: learner.login, password }))).toBe('200');
  const otp = codeAt(user.secret, world.clock.now().getTime() + STEP);
  expect(await outcome(trySignIn(world, { login: user.login, password: user.password, otp }))).toBe('200');
  expect((await world.app.get(JobFiles).find(job_id, 'download')).body.equals(file.body)).toBe(true);
});

test('a value under a third key is counted and left', async () => {
  const stray = new Vault({ env: { ENCRYPTION_KEY: newKey() } }).seal('ключ');
  await world.db.sql('UPDATE companies SET sealed_mintrud_api_key = $1 WHERE id = $2', [stray, world.company.id]);
  expect(await change(world.settings.ENCRYPTION_KEY, newKey())).toMatch('оставлены как есть: 1.');
  expect(await sealedTexts()).toContain(stray);
});
