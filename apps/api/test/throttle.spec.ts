import { HOUR, MINUTE, Throttle } from '#platform';
import { signInLimits } from '../src/people/accounts/account-limits';
import { StoredAnswers } from '../src/platform/idempotency/stored-answers';
import { trySignIn } from './support/accounts';
import { outcome, race, times } from './support/http';
import { useWorld } from './support/world';

/** The tests play the proxy that names each visitor's address. */
const world = useWorld({ env: { TRUSTED_PROXIES: '1' } });

const signInFrom = (address, login, password = 'wrong') =>
  trySignIn(world, { login, password }).set('X-Forwarded-For', address);

async function newWorker() {
  const { login } = await world.addLearner();
  return [login, await world.passwordOf({ login })];
}

/** Failures with no password to hash, which would take long. */
const miss = (login, address) => world.app.get(Throttle).spend(signInLimits(login, address));

test('ten misses stop an address for a quarter of an hour, and the owner signs in from another', async () => {
  const [login, password] = await newWorker();
  const spellings = [login, login.toUpperCase()];
  expect(await race(14, (index) => signInFrom('192.0.2.1', spellings[index % 2]))).toEqual({
    '401 wrong_credentials': 10,
    '429 too_many_tries': 4,
  });
  world.clock.advance(5 * MINUTE);
  const refusal = await signInFrom('192.0.2.1', login, password);
  expect(refusal.body.message).toBe('Слишком много попыток. Повторите через 10 мин. #too_many_tries');
  expect(Math.ceil(refusal.headers['retry-after'] / 60)).toBe(10);
  expect(await outcome(signInFrom('192.0.2.2', login, password))).toBe('200');
  world.clock.advance(10 * MINUTE);
  expect(await outcome(signInFrom('192.0.2.1', login, password))).toBe('200');
});

test('an unknown login is stopped alike, and is not stored', async () => {
  expect(await race(11, () => signInFrom('192.0.2.3', 'nobody'))).toEqual({
    '401 wrong_credentials': 10,
    '429 too_many_tries': 1,
  });
  expect(JSON.stringify(await world.db.sql('SELECT * FROM throttle_counters'))).not.toContain('nobody');
});

test('successes are not counted', async () => {
  const worker = await newWorker();
  expect(await race(12, () => signInFrom('192.0.2.4', ...worker))).toEqual({ 200: 12 });
});

test('fifty misses from many addresses stop the account for an hour', async () => {
  const [login, password] = await newWorker();
  await times(50, (index) => miss(login, `198.51.100.${index}`));
  expect(await outcome(signInFrom('192.0.2.5', login, password))).toBe('429 too_many_tries');
  world.clock.advance(HOUR);
  expect(await outcome(signInFrom('192.0.2.5', login, password))).toBe('200');
});

test('300 workers behind one address may miss three times each, but a thousand misses stop it', async () => {
  const worker = await newWorker();
  await times(900, (index) => miss(`worker${index % 300}`, '192.0.2.6'));
  expect(await outcome(signInFrom('192.0.2.6', ...worker))).toBe('200');
  await times(100, (index) => miss(`worker${index}`, '192.0.2.6'));
  expect(await outcome(signInFrom('192.0.2.6', ...worker))).toBe('429 too_many_tries');
});

test('a call that honours an Idempotency-Key may not count tries, since its refusal would undo them', async () => {
  const keyed = world.app.get(StoredAnswers).once(world.admin.me.id, 'key', {}, () => miss('keyed', '192.0.2.8'));
  await expect(keyed).rejects.toThrow('needs `once: false`');
});

test('old counters are purged', async () => {
  await miss('somebody', '192.0.2.7');
  world.clock.advance(3 * HOUR);
  await world.app.get(Throttle).purgeExpired();
  expect(await world.db.sql('SELECT * FROM throttle_counters')).toEqual([]);
});
