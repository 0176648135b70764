// What a release's record holds. The same code takes it down, and checks later versions against it.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';

const sha256 = (content) => createHash('sha256').update(content).digest('hex');

/** The `ENCRYPTION_KEY` of every kept backup. It guards only invented data. */
export const RELEASE_KEY = sha256('the backups of releases');

/** Of the SQL that each one runs, so that a change in a shared helper counts and a change of layout does not. */
export async function migrationHashes(migrations) {
  const hashes = {};
  for (const Migration of migrations) {
    const statements = [];
    await new Migration().up({ query: async (...statement) => void statements.push(statement) });
    hashes[Migration.name] = sha256(JSON.stringify(statements));
  }
  return hashes;
}

async function call(url, path, options) {
  const answer = await fetch(`${url}/api/v1${path.replace('/api/v1', '')}`, options);
  assert.equal(answer.status, 200, path);
  return answer;
}

async function signIn(url, { login, password }) {
  const body = JSON.stringify({ login, password });
  const { headers } = await call(url, '/authsessions', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body,
  });
  const cookie = headers.getSetCookie()[0].split(';')[0];
  return (path) => call(url, path, { headers: { cookie } });
}

const json = async (answer) => (await answer).json();

/** Signs in as each account, and reads one finished group: its documents, their check pages and its first passwords. */
export async function askAround(url, { accounts, edu_group_id }) {
  const roles = {};
  let admin;
  for (const account of accounts) {
    const get = await signIn(url, account);
    roles[account.login] = (await json(get('/users/me'))).roles;
    if (roles[account.login].includes('admin')) admin = get;
  }
  const { items } = await json(admin(`/edu-groups/${edu_group_id}/documents`));
  const documents = [];
  for (const { kind, number, verify_url } of items) {
    const check = await json(call(url, `/verify/${verify_url.split('/').at(-1)}`));
    documents.push({ kind, number, check });
  }
  const paper = await (await admin(items.at(-1).file_url)).arrayBuffer();
  const credentials = await json(admin(`/edu-groups/${edu_group_id}/credentials`));
  const first_passwords = credentials.items.map(({ login, source_password }) => ({ login, password: source_password }));
  return { roles, documents, stored_pdf_sha256: sha256(Buffer.from(paper)), first_passwords };
}
