import { Config, SetupError } from './config';

const VALID = {
  DATABASE_URL: 'postgres://dopusk@127.0.0.1/dopusk',
  PUBLIC_URL: 'https://edu.example.test/',
  SESSION_SECRET: '9f2c7b1e04d8a6535e0b7c19aa41f6d2',
  ENCRYPTION_KEY: 'c41d08e7b95a2f6370de1b84a9c5f213',
};

function faultOf(env) {
  try {
    new Config(env, {});
  } catch (error) {
    expect(error).toBeInstanceOf(SetupError);
    return error.message;
  }
}

const namedIn = (fault) => fault.match(/(?<=^ {2})[A-Z\d_]+(?=: [а-я])/gm);

test('the defaults are safe, and a blank value is no value', () => {
  expect(new Config({ ...VALID, PORT: '', SMTP_URL: '' }, {})).toMatchObject({
    publicUrl: 'https://edu.example.test',
    isDemo: false,
    env: { PORT: 3000, HOST: '127.0.0.1', TRUSTED_PROXIES: 0 },
  });
});

test('every missing setting is named at once', () => {
  expect(namedIn(faultOf({ SMTP_URL: 'smtp://127.0.0.1' }))).toEqual([...Object.keys(VALID), 'MAIL_FROM']);
});

test.each([
  ['PORT', '70000'],
  ['PORT', 'eighty'],
  ['DATABASE_URL', 'mysql://user:hunter2@127.0.0.1/db'],
  ['REDIS_URL', '127.0.0.1:1'],
  ['PUBLIC_URL', 'edu.example.test'],
  ['PUBLIC_URL', 'https://example.test/edu'],
  ['SCORM_URL', 'https://EDU.example.test:8443'],
  ['SESSION_SECRET', 'too-short'],
  ['ENCRYPTION_KEY', 'a'.repeat(64)],
  ['ENCRYPTION_KEY', 'change-me-to-something-long-and-unique'],
  ['SESSION_SECRET', VALID.ENCRYPTION_KEY],
  ['MONITOR_PORT', 'yes'],
  ['MAIL_FROM', 'nobody'],
  ['VAPID_SUBJECT', 'https://localhost:3000'],
  ['VAPID_SUBJECT', 'mailto:admin@localhost'],
  ['VAPID_SUBJECT', 'mailto:admin@centre.local'],
  ['VAPID_SUBJECT', 'https://127.0.0.1'],
  ['VAPID_SUBJECT', 'owner@example.ru'],
  ['LOG_LEVEL', 'loud'],
])('%s=%s is refused by name, without its value', (name, value) => {
  const fault = faultOf({ ...VALID, [name]: value });
  expect(namedIn(fault)).toEqual([name]);
  expect(fault).not.toContain(value);
});

test('two weak secrets are named together, each with its reason', () => {
  expect(faultOf({ ...VALID, SESSION_SECRET: 'short', ENCRYPTION_KEY: '12345678'.repeat(8) })).toMatch(
    /SESSION_SECRET: короче 32.*\n.*ENCRYPTION_KEY: знаки в нём повторяются/,
  );
});

test('S3 has no default address or keys, and half of its settings are refused', () => {
  const s3 = {
    S3_BUCKET: 'files',
    S3_ENDPOINT: 'http://127.0.0.1:1/',
    S3_ACCESS_KEY_ID: 'id',
    S3_SECRET_ACCESS_KEY: 'key',
  };
  expect(new Config(VALID, {}).s3).toBeNull();
  expect(new Config({ ...VALID, ...s3 }, {}).s3).toMatchObject({ endpoint: 'http://127.0.0.1:1', bucket: 'files' });
  for (const name of Object.keys(s3)) expect(namedIn(faultOf({ ...VALID, ...s3, [name]: '' }))).toEqual([name]);
  for (const [name, value] of Object.entries({ S3_BUCKET: 'a/b', S3_ENDPOINT: 'http://127.0.0.1:1/files' }))
    expect(namedIn(faultOf({ ...VALID, ...s3, [name]: value }))).toEqual([name]);
});

test('push takes a real contact, and a key of its own only with one', () => {
  for (const VAPID_SUBJECT of ['mailto:admin@example.ru', 'https://edu.example.ru', 'https://пример.рф'])
    expect(faultOf({ ...VALID, VAPID_SUBJECT })).toBeUndefined();
  expect(namedIn(faultOf({ ...VALID, VAPID_PRIVATE_KEY: 'k'.repeat(43) }))).toEqual(['VAPID_SUBJECT']);
  expect(namedIn(faultOf({ ...VALID, VAPID_PRIVATE_KEY: 'short' }))).toContain('VAPID_PRIVATE_KEY');
});
