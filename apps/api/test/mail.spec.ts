import { EmailChoices } from '#outreach';
import { Config, Log, Mailer, MailMessage } from '#platform';
import { simpleParser } from 'mailparser';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import sharp from 'sharp';
import { SMTPServer } from 'smtp-server';
import supertest from 'supertest';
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

/** The way to the server. While it is down, every connection is dropped. */
let isDown = false;
const gate = createServer((socket) => {
  if (isDown) return socket.destroy();
  const server = connect(smtp.server.address().port, '127.0.0.1');
  for (const end of [socket, server]) end.on('error', () => end.destroy());
  socket.pipe(server).pipe(socket);
});

const world = useWorld(async () => {
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  await once(gate.listen(0, '127.0.0.1'), 'listening');
  const SMTP_URL = `smtp://127.0.0.1:${gate.address().port}`;
  return { worker: true, env: { SMTP_URL, MAIL_FROM: 'noreply@example.test' } };
});
afterAll(() => Promise.all([gate, smtp].map((server) => new Promise((resolve) => server.close(resolve)))));
afterEach(() => {
  isDown = false;
  jest.restoreAllMocks();
});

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

const arrived = (address, count = 1) =>
  eventually(() => {
    expect(offeredTo(address)).toHaveLength(count);
    return offeredTo(address).at(-1);
  });

test("a letter is HTML under the centre's logo with a text part, and users' text stays text in both", async () => {
  const logo = await sharp({ create: { width: 9, height: 9, channels: 3, background: 'green' } })
    .png()
    .toBuffer();
  await ok(world.admin.post('/settings/logo').attach('file', logo, 'logo.png'));
  const [address, typed] = [newEmail(), '<i>"А&Б" https://elsewhere.test/ http://dopusk.test.elsewhere.test/'];
  await send(address, {
    subject: typed,
    text: `${typed}\n\nСм. http://dopusk.test/courses.`,
    facts: { [typed]: typed },
    sections: [
      {
        title: typed,
        lines: [
          { text: typed, link: '/bid/1?a="&b' },
          { text: typed, link: 'javascript:1' },
        ],
      },
    ],
    button: { label: typed, link: '/auth' },
    note: typed,
  });
  const { subject, text, html, headers, attachments } = await arrived(address);
  await ok(world.admin.delete('/settings/logo'));
  expect(subject).toBe(typed);
  expect([text.split(typed).length - 1, html.split('&lt;i&gt;&quot;А&amp;Б').length - 1]).toEqual([8, 10]);
  expect(html).not.toContain('<i>');
  expect(html.match(/(?<=href=")[^"]*/g)).toEqual(
    ['/courses', '/bid/1?a=&quot;&amp;b', '/auth'].map((path) => `http://dopusk.test${path}`),
  );
  for (const part of [text, html]) expect(part).toContain(CENTRE.support_email);
  expect(attachments).toMatchObject([{ contentType: 'image/png', related: true }]);
  // The parser puts a picture in place of its `cid`.
  expect(html).toContain('<img src="data:image/png');
  expect(headers.has('list')).toBe(false);
  await letterOnce('sent', address);
  expect(await world.db.repo(MailMessage).findOneBy({ recipient: address })).toMatchObject({ sealed_parts: null });
});

describe('while the SMTP server is down', () => {
  beforeEach(() => {
    jest.spyOn(world.app.get(Log), 'error').mockImplementation();
    isDown = true;
  });

  /** A letter whose job has used up its tries. */
  async function exhausted(id) {
    await world.app.get(MailDelivery).deliver({ message_id: id }, { isLastTry: true });
    return ok(world.admin.get(`/mail/${id}`));
  }
  async function written(recipient) {
    const noJob = jest.spyOn(world.app.get(Mailer), 'dispatch').mockResolvedValueOnce();
    await world.db.transaction(async () => {
      await send(recipient);
      await world.db.repo(MailMessage).update({ recipient }, { status: 'queued' });
    });
    noJob.mockRestore();
    return (await world.db.repo(MailMessage).findOneByOrFail({ recipient })).id;
  }
  const minutesLeft = ({ retry_at }) => Math.round((Date.parse(retry_at) - world.clock.now()) / 60_000);

  test('a letter shows the fault, and leaves by itself when the server is back', async () => {
    const address = newEmail();
    await send(address);
    await eventually(async () => expect((await letterOnce('queued', address)).error).toEqual(expect.any(String)));
    isDown = false;
    expect(await letterOnce('sent', address)).toMatchObject({ error: null });
    expect(offeredTo(address)).toHaveLength(1);
  });

  test('for hours, the pauses grow and the letter still leaves', async () => {
    const address = newEmail();
    const id = await written(address);
    expect(minutesLeft(await exhausted(id))).toBe(10);
    world.travelTo('2030-03-11T15:00+03:00');
    expect(minutesLeft(await exhausted(id))).toBe(180);
    isDown = false;
    await world.app.get(MailDelivery).releaseHeld();
    expect(minutesLeft(await letterOnce('queued', address))).toBe(180);
    world.travelTo('2030-03-11T18:01+03:00');
    await world.app.get(MailDelivery).releaseHeld();
    await letterOnce('sent', address);
  });

  test("for over a day, letters fail, and the admin resends the week's at once", async () => {
    const [old, failed, waiting] = [newEmail(), newEmail(), newEmail()];
    const ids = [await written(old)];
    world.travelTo('2030-03-17');
    ids.push(await written(failed));
    world.travelTo('2030-03-19');
    ids.push(await written(waiting));
    expect((await Promise.all(ids.map(exhausted))).map(({ status }) => status)).toEqual(['failed', 'failed', 'queued']);
    isDown = false;
    expect(await ok(world.admin.post('/mail/resend'))).toEqual({ count: 2 });
    await Promise.all([letterOnce('sent', failed), letterOnce('sent', waiting), letterOnce('failed', old)]);
  });
});

describe('an optional letter', () => {
  const sendOptional = ({ me }) =>
    world.app.get(EmailChoices).send(newEmail(), me.id, { subject: 'Сводка', text: 'Новое за день' });
  const isSubscribed = async (user) => (await ok(user.get('/users/me'))).subscribed;

  /** A new client, and the link from their first optional letter, which follows the invitation. */
  async function reader() {
    const user = await world.addClient(world.company);
    await arrived(user.me.email);
    await sendOptional(user);
    const letter = await arrived(user.me.email, 2);
    const header = (name) => letter.headerLines.find(({ key }) => key === name).line;
    const url = new URL(/^List-Unsubscribe: <(\S+)>$/.exec(header('list-unsubscribe'))[1]);
    expect(header('list-unsubscribe-post')).toBe('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
    for (const part of [letter.text, letter.html]) expect(part).toContain(url.href);
    return { user, path: url.pathname + url.search, token: url.searchParams.get('token') };
  }

  test.each([
    ['a form', (request) => request.type('form').send('List-Unsubscribe=One-Click')],
    [
      'multipart',
      (request) => request.set('Origin', 'https://mail.example.test').field('List-Unsubscribe', 'One-Click'),
    ],
  ])('is stopped by one click, posted as %s, while passwords still go', async (_, fill) => {
    const { user, path, token } = await reader();
    const state = await ok(world.visitor().get('/unsubscribe').query({ token }));
    expect(state).toEqual({ subscribed: true, email: expect.stringMatching(/^.\*\*\*@/) });
    await fill(supertest(world.url).post(path)).expect(200);
    expect([await isSubscribed(user), await sendOptional(user)]).toEqual([false, false]);

    await ok(world.visitor().post('/email-auth').send({ email: user.me.email }));
    expect((await arrived(user.me.email, 3)).subject).toContain('Вход по ссылке');
    await ok(world.visitor().delete('/unsubscribe').query({ token }));
    expect(await sendOptional(user)).toBe(true);
  });

  test("has a link that serves no other account, and ends with the account's address", async () => {
    const { user, token } = await reader();
    const use = (token) => outcome(world.visitor().post('/unsubscribe').query({ token }));
    const others = [world.client.me.id, `0${user.me.id}`, 9_999_999_999].map((id) => token.replace(/^\d+/, id));
    for (const bad of [...others, token.slice(0, -1), 'я']) expect(await use(bad)).toBe('404 not_found');
    await world.db.sql('UPDATE users SET email = $1 WHERE id = $2', [newEmail(), user.me.id]);
    expect(await use(token)).toBe('404 not_found');
    expect([await isSubscribed(user), await isSubscribed(world.client)]).toEqual([true, true]);
  });

  test("is also the answer to a client's request, but never the request to staff", async () => {
    const manager = await world.addStaff('manager');
    const client = await world.addClient(await world.addCompany({}, manager));
    const countOf = ({ me }) => world.db.repo(MailMessage).countBy({ recipient: me.email });
    async function lettersOfRequest() {
      const before = [await countOf(manager), await countOf(client)];
      const { id } = await ok(client.post('/tariffs/request').send({ count_of_diplomas: 1 }));
      await ok(manager.post(`/tariffs/${id}/decline`).send({ reason: 'Мало' }));
      return [(await countOf(manager)) - before[0], (await countOf(client)) - before[1]];
    }
    expect(await lettersOfRequest()).toEqual([1, 1]);
    for (const user of [manager, client]) await ok(user.post('/users/subscribe').send({ subscribed: false }));
    expect(await lettersOfRequest()).toEqual([1, 0]);
  });

  test("follows the company's choices, which bind only its own people", async () => {
    const company = await world.addCompany();
    const owner = await world.addClient(company);
    const path = (call) => `/email_notifications/${call}/${company.id}`;
    const choose = (user, notifications_list) => user.post(path('update')).send({ notifications_list });
    const occasions = [
      { user_id: owner.me.id, kind: 'payment', company_id: company.id },
      { user_id: owner.me.id, kind: 'invoice', company_id: company.id },
      { user_id: world.manager.me.id, kind: 'payment', company_id: company.id },
      { user_id: world.client.me.id, kind: 'payment', company_id: world.company.id },
    ];
    const allowed = () => world.app.get(EmailChoices).allowed(occasions);
    const defaults = await ok(owner.get(path('allowed')));
    expect(defaults.notifications_list).toEqual(defaults.kinds.map(({ kind }) => kind));

    await ok(choose(owner, ['invoice']));
    expect(await allowed()).toEqual(occasions.slice(1));
    expect((await choose(owner, ['dates_needed'])).status).toBe(422);
    const invited = owner
      .post(`/companies/${company.id}/colleagues`)
      .send({ name: 'Поляков Вадим', email: newEmail() });
    const colleague = await world.as(await ok(invited));
    expect(await outcome(choose(colleague, []))).toBe('403 forbidden');
    expect((await ok(colleague.get(path('allowed')))).notifications_list).toEqual(['invoice']);

    expect(await ok(world.manager.post(path('init_defaults')))).toEqual(defaults);
    expect(await allowed()).toEqual(occasions);
  });

  test('does not go to a mailbox that workers share, unless one has confirmed it', async () => {
    const shared = newEmail();
    const people = [];
    for (const [index, email] of [newEmail(), shared, shared, null].entries())
      people.push(await world.as(await world.addLearner(world.company, { email }, index)));
    const reached = () => Promise.all(people.map(sendOptional));
    expect(await reached()).toEqual([true, false, false, false]);
    await world.db.sql('UPDATE users SET email_confirmed = true WHERE id = $1', [people[1].me.id]);
    expect(await reached()).toEqual([true, true, false, false]);
  });
});
