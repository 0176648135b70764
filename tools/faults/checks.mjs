import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { download } from './main-job.mjs';
import { step, until } from './waiting.mjs';

const sha256Of = (bytes) => createHash('sha256').update(bytes).digest('hex');
const sorted = (rows) => rows.map((row) => JSON.stringify(row)).sort();
const assertSame = (stored, acknowledged) => assert.deepEqual(sorted(stored), sorted(acknowledged));
const studentsOf = (ledger) => ledger.flatMap(({ students }) => students);
const last = (table) => `id = (SELECT max(id) FROM ${table})`;

/* Every call was repeated until it was answered, so the database must hold all of the ledger and nothing more. */

async function ordersExistOnce({ rows, ledger }) {
  assertSame(
    await rows('SELECT bids.id, number, invoices.total::int FROM bids LEFT JOIN invoices ON bid_id = bids.id'),
    ledger.map(({ bid_id, invoice }) => ({ id: bid_id, number: invoice.number, total: invoice.total })),
  );
  assertSame(
    await rows('SELECT id FROM learners'),
    studentsOf(ledger).map(({ id }) => ({ id })),
  );
}

async function paymentsExistOnce({ rows, ledger }) {
  assertSame(
    await rows('SELECT bid_id, kind, amount::int FROM payments'),
    ledger.flatMap(({ bid_id, payments }) => payments.map((payment) => ({ bid_id, ...payment }))),
  );
}

async function answersExistOnce({ rows, ledger }) {
  assertSame(
    await rows(`SELECT id AS attempt_id, score, question_id, answer_ids, seq
      FROM attempts LEFT JOIN attempt_answers ON attempt_id = id`),
    studentsOf(ledger).flatMap(({ attempt_id, score, answers }) =>
      answers.map((each) => ({ attempt_id, score, ...each })),
    ),
  );
}

async function documentsExistOnce({ rows, ledger }) {
  assertSame(
    await rows('SELECT id, kind, number, annulled_at FROM documents'),
    ledger.flatMap(({ documents }) =>
      documents.map(({ id, kind, number }) => ({ id, kind, number, annulled_at: null })),
    ),
  );
}

async function numbersHaveNoGaps({ rows }) {
  const given = await rows(`SELECT kind, substring(number FROM '(?:^\\d\\d-)?(\\d+)')::int AS number FROM (
    SELECT kind, number FROM documents UNION ALL SELECT 'invoice', number FROM invoices
    UNION ALL SELECT 'act', number FROM acts UNION ALL SELECT 'contract', number FROM contracts) papers`);
  assertSame(given, await rows('SELECT kind, generate_series(1, last_number) AS number FROM counters'));
}

async function filesOpen({ rows, blobs }) {
  for (const table of ['documents', 'invoices', 'acts'])
    assert.deepEqual(await rows(`SELECT id FROM ${table} WHERE file_id IS NULL`), [], `${table} with no file`);
  const files = await rows('SELECT sha256, size::int FROM files ORDER BY id DESC');
  for (const { sha256, size } of files) {
    const content = await blobs.get(sha256).catch((error) => assert.fail(error.message));
    assert.deepEqual({ sha256: sha256Of(content), size: content.length }, { sha256, size });
  }
  return `${files.length} files`;
}

/** Mail goes at least once. A repeat bears the same Message-ID, so mail programs show one letter. */
async function lettersArrived({ rows, ledger, letters }) {
  const arrived = new Map(letters.map((letter) => [letter.messageId, letter]));
  const written = await rows('SELECT message_id, status FROM mail_messages');
  assertSame(
    written,
    [...arrived.keys()].map((message_id) => ({ message_id, status: 'sent' })),
  );
  for (const { email, password } of studentsOf(ledger)) {
    const own = [...arrived.values()].filter(({ to, text }) => to.text === email && text.includes(password));
    assert.equal(own.length, 1, `letters with the password to ${email}`);
  }
  return `${arrived.size} letters, ${letters.length - arrived.size} repeated`;
}

async function jobsEnded({ rows }) {
  assert.deepEqual(await rows(`SELECT id, kind, status, tries, message FROM jobs WHERE status <> 'done'`), []);
  const [{ count, retried }] = await rows('SELECT count(*), count(*) FILTER (WHERE tries > 1) AS retried FROM jobs');
  return `${count} jobs, ${retried} on a later try`;
}

async function apiAgrees({ admin, ledger }) {
  for (const { bid_id, group_id, invoice, payments, students, documents } of ledger) {
    const billing = await admin.get(`/bids/${bid_id}/billing`);
    assertSame(
      billing.payments.map(({ kind, amount }) => ({ kind, amount })),
      payments,
    );
    const balance = payments.reduce((sum, { kind, amount }) => sum + (kind === 'refund' ? -amount : amount), 0);
    assert.equal(billing.paid_amount, balance);
    const results = (await admin.get(`/edu-groups/${group_id}/learners`)).items;
    assertSame(
      results.map(({ id, score, attempts_used }) => [id, score, attempts_used]),
      students.map(({ id, score }) => [id, score, 1]),
    );
    const listed = (await admin.get(`/edu-groups/${group_id}/documents`)).items;
    assertSame(...[listed, documents].map((papers) => papers.map(({ id, number }) => [id, number])));
    for (const paper of [invoice, ...documents]) {
      const pdf = await download(admin, paper);
      assert.match(pdf.toString('latin1'), /^%PDF-.*%%EOF\s*$/s);
      assert.ok(pdf.equals(paper.pdf ?? pdf), `${paper.file_url} is what was first downloaded`);
    }
  }
}

/** Each check, with damage that it must notice: SQL, which is rolled back, or a change to what the check is given. */
const CHECKS = [
  ['every job is done', jobsEnded, `UPDATE jobs SET status = 'running' WHERE ${last('jobs')}`],
  ['each order and invoice exists once', ordersExistOnce, `DELETE FROM invoices WHERE ${last('invoices')}`],
  [
    'each payment exists once',
    paymentsExistOnce,
    `DELETE FROM payments WHERE ${last('payments')}`,
    `INSERT INTO payments (created_at, bid_id, kind, amount, paid_on, confirmed_by)
     SELECT created_at, bid_id, kind, amount, paid_on, confirmed_by FROM payments LIMIT 1`,
  ],
  [
    'each answer exists once',
    answersExistOnce,
    'DELETE FROM attempt_answers WHERE seq = 2 AND attempt_id = (SELECT max(id) FROM attempts)',
  ],
  ['each document exists once', documentsExistOnce, `DELETE FROM documents WHERE ${last('documents')}`],
  [
    'numbers have no gaps',
    numbersHaveNoGaps,
    `UPDATE counters SET last_number = last_number + 1 WHERE kind = 'certificate'`,
    `UPDATE invoices SET number = '9999' WHERE number = '1'`,
  ],
  [
    'every stored file opens',
    filesOpen,
    `UPDATE files SET sha256 = reverse(sha256) WHERE ${last('files')}`,
    ({ blobs }) => ({ blobs: { get: async (key) => (await blobs.get(key)).subarray(1) } }),
  ],
  [
    'every letter arrived',
    lettersArrived,
    ({ letters }) => ({ letters: letters.filter(({ messageId }) => messageId !== letters[0].messageId) }),
    ({ letters }) => ({ letters: [...letters, { ...letters[0], messageId: '<twice@localhost>' }] }),
  ],
  [
    'the API shows the same',
    apiAgrees,
    ({ ledger: [order] }) => ({ ledger: [{ ...order, payments: order.payments.slice(1) }] }),
    ({ ledger: [order] }) => ({ ledger: [{ ...order, invoice: { ...order.invoice, pdf: Buffer.from('%PDF-') } }] }),
  ],
];

const UNFINISHED = `SELECT FROM jobs WHERE finished_at IS NULL LIMIT 1`;

/** Waits for a moment with no job left, and keeps the database as it was then: schedules go on writing. */
function settledView(cluster) {
  const look = async () => {
    const view = await cluster.db.connect();
    await view.query('BEGIN ISOLATION LEVEL REPEATABLE READ');
    if ((await view.query(UNFINISHED)).rowCount === 0) return view;
    await view.query('ROLLBACK').finally(() => view.release());
  };
  return until('every job to end', look, 200);
}

export async function checkOutcome(cluster, { admin }, ledger) {
  const turns = () =>
    cluster.workers.flatMap(({ events }) => events.filter(({ msg }) => msg === 'task started')).length;
  const turnsBefore = turns();
  const view = await settledView(cluster);
  const rows = async (sql) => (await view.query(sql)).rows;
  const arrived = [...cluster.mailbox.letters];
  const known = (await rows('SELECT id FROM mail_messages')).map(({ id }) => id);
  const newer = await cluster.rows('SELECT message_id FROM mail_messages WHERE id <> ALL($1)', [known]);
  const letters = arrived.filter(({ messageId }) => !newer.some(({ message_id }) => message_id === messageId));
  const facts = { rows, ledger, admin, letters, blobs: cluster.blobs };
  for (const [title, check] of CHECKS) await step(title, () => check(facts));
  await step('schedules are running', async () => void (await until('a turn', () => turns() > turnsBefore)));

  await step('each check notices damage', async () => {
    // Triggers would refuse most of it.
    await rows('SET LOCAL session_replication_role = replica; SAVEPOINT whole');
    for (const [title, check, ...damages] of CHECKS) {
      for (const damage of damages) {
        const changes = typeof damage === 'string' ? void (await rows(damage)) : damage(facts);
        await assert.rejects(check({ ...facts, ...changes }), assert.AssertionError, `"${title}" missed ${damage}`);
        await rows('ROLLBACK TO whole');
      }
    }
  });
  view.release(true);
}
