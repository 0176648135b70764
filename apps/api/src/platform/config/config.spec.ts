import { Config, SetupError } from './config';

const VALID = {
  DATABASE_URL: 'postgres://dopusk@127.0.0.1/dopusk',
  PUBLIC_URL: 'https://edu.example.test/',
  SESSION_SECRET: '0123456789abcdef'.repeat(2),
  ENCRYPTION_KEY: 'fedcba9876543210'.repeat(2),
};

function faultOf(env) {
  try {
    new Config(env, {});
  } catch (error) {
    expect(error).toBeInstanceOf(SetupError);
    return error.message;
  }
}

const namedIn = (fault) => fault.match(/(?<=^ {2})[A-Z_]+(?=: [а-я])/gm);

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

test('push takes a real contact, and a key of its own only with one', () => {
  for (const VAPID_SUBJECT of ['mailto:admin@example.ru', 'https://edu.example.ru', 'https://пример.рф'])
    expect(faultOf({ ...VALID, VAPID_SUBJECT })).toBeUndefined();
  expect(namedIn(faultOf({ ...VALID, VAPID_PRIVATE_KEY: 'k'.repeat(43) }))).toEqual(['VAPID_SUBJECT']);
  expect(namedIn(faultOf({ ...VALID, VAPID_PRIVATE_KEY: 'short' }))).toContain('VAPID_PRIVATE_KEY');
});
