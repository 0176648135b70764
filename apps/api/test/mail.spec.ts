import { Config, Log, Mailer } from '#platform';
import { simpleParser } from 'mailparser';
import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';
import { MailDelivery } from '../src/platform/mail/mail-delivery';
import { eventually, items, ok, outcome } from './support/http';
import { CENTRE, newEmail } from './support/samples';
import { useWorld } from './support/world';

/** Every letter that the server was offered, and the codes with which it will refuse an address, in turn. */
const offered = [];
const refusals = new Map();

const smtp = new SMTPServer({
  authOptional: true,
  disabledCommands: ['STARTTLS'],
  disableReverseLookup: true,
  async onData(stream, { envelope }, done) {
    const letter = await simpleParser(stream);
    const recipients = envelope.rcptTo.map(({ address }) => address);
    offered.push({ ...letter, subject: letter.subject, recipients });
    const responseCode = refusals.get(recipients[0])?.shift();
    done(responseCode && Object.assign(new Error('Not now'), { responseCode }));
  },
});

const world = useWorld(async () => {
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  const SMTP_URL = `smtp://127.0.0.1:${smtp.server.address().port}`;
  return { worker: true, env: { SMTP_URL, MAIL_FROM: 'noreply@example.test' } };
});
afterAll(() => new Promise((resolve) => smtp.close(resolve)));
afterEach(() => jest.restoreAllMocks());

const offeredTo = (address) => offered.filter(({ recipients }) => recipients.includes(address));
const send = (to, changes = {}) =>
  world.app.get(Mailer).send(to, { to, subject: 'Тема', text: 'Пароль: sezam', ...changes });

const letterOnce = (status, address) =>
  eventually(async () => {
    const [letter] = await items(world.admin.get('/mail').query({ search: address }));
    expect(letter?.status).toBe(status);
    return ok(world.admin.get(`/mail/${letter.id}`));
  });

test("a learner's login arrives from the centre, and its text is then erased", async () => {
  const [learner] = (await world.training('dated')).learners;
  expect(await letterOnce('sent', learner.email)).toMatchObject({ text: null, error: null });
  expect(offeredTo(learner.email)).toMatchObject([
    {
      subject: `Доступ к курсу «${world.course.name}»`,
      from: { value: [{ name: CENTRE.name, address: 'noreply@example.test' }] },
      replyTo: { text: CENTRE.support_email },
      text: expect.stringContaining(`Логин: ${learner.login}\nПароль: ${await world.passwordOf(learner)}`),
    },
  ]);
});

test('an invoice arrives as an attached PDF', async () => {
  const { bid } = await world.training('registered');
  const email = newEmail();
  await ok(world.client.post(`/bids/${bid.id}/order/send`).send({ email }));
  await letterOnce('sent', email);
  const [{ filename, contentType, content }] = offeredTo(email)[0].attachments;
  expect([filename, contentType]).toEqual([`Счёт № ${bid.order.number} от 11.03.2030.pdf`, 'application/pdf']);
  expect(content.toString('latin1', 0, 5)).toBe('%PDF-');
});

test('a passing refusal is tried again under the same Message-ID', async () => {
  jest.spyOn(world.app.get(Log), 'error').mockImplementation();
  const address = newEmail();
  refusals.set(address, [451]);
  await send(address);
  await letterOnce('sent', address);
  const [first, second] = offeredTo(address);
  expect(first.messageId).toMatch(/@dopusk\.test>$/);
  expect(second.messageId).toBe(first.messageId);
});

test('a final refusal shows in the outbox until the admin sends the letter again', async () => {
  const address = newEmail();
  refusals.set(address, [550]);
  await send(address);
  const { id, error } = await letterOnce('failed', address);
  expect(error).toContain('550');
  await ok(world.admin.post(`/mail/${id}/resend`));
  await letterOnce('sent', address);
  expect(offeredTo(address)).toHaveLength(2);
  expect(await outcome(world.admin.post(`/mail/${id}/resend`))).toBe('409 mail_not_failed');
});

test('with no SMTP a letter waits, encrypted, and leaves once SMTP is set up', async () => {
  const address = newEmail();
  const noSmtp = jest.replaceProperty(world.app.get(Config).env, 'SMTP_URL', undefined);
  await send(address);
  await world.app.get(MailDelivery).releaseHeld();
  expect((await letterOnce('held', address)).text).toContain('Пароль: sezam');
  expect(JSON.stringify(await world.db.sql('SELECT * FROM mail_messages'))).not.toContain('sezam');

  noSmtp.restore();
  await world.app.get(MailDelivery).releaseHeld();
  await letterOnce('sent', address);
  expect(offeredTo(address)).toHaveLength(1);
});

test('a line break in a subject adds no header', async () => {
  const address = newEmail();
  await send(address, { subject: 'Тема\r\nBcc: extra@example.test' });
  await letterOnce('sent', address);
  const [letter] = offeredTo(address);
  expect(letter.recipients).toEqual([address]);
  expect(letter.headers.has('bcc')).toBe(false);
});

test('one occasion writes one letter, however many ask at once', async () => {
  const address = newEmail();
  await Promise.all([1, 2, 3, 4, 5].map(() => send(address)));
  await letterOnce('sent', address);
  expect(offeredTo(address)).toHaveLength(1);
});
