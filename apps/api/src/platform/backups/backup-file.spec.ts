import fc from 'fast-check';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { extract, pack } from 'tar-stream';
import { SetupError } from '../config/config';
import { jsonItem, readBackup } from './backup-contents';
import { writeItems } from './backup-file';

const dir = mkdtempSync(join(tmpdir(), 'dopusk-backup-'));
afterAll(() => rmSync(dir, { recursive: true }));
let count = 0;
const newPath = () => join(dir, String(count++));

const AT = '2030-03-11T09:00:00.000Z';
const MANIFEST = { format: 1, version: '0.1.0', created_at: AT, run_id: 1, public_url: '', key_check: '' };

async function backupOf(files = { abc: [Buffer.from('скан')], 'scorm/x/0': [] }, manifest = {}) {
  async function* items() {
    yield jsonItem('manifest.json', {
      ...MANIFEST,
      migrations: [],
      columns: { users: ['id'] },
      sequences: {},
      ...manifest,
    });
    yield { name: 'tables/users', content: [Buffer.from('1\n2\n')] };
    for (const [key, content] of Object.entries(files)) yield { name: `files/${key}`, content };
    yield jsonItem('summary.json', { finished_at: AT, rows: { users: 2 }, files: Object.keys(files).length, lost: [] });
  }
  const path = newPath();
  await writeItems(path, items());
  return path;
}

async function read(bytes) {
  const path = newPath();
  writeFileSync(path, bytes);
  const found = {};
  const keep = async (name, content) => void (found[name] = await buffer(content));
  return { ...(await readBackup(path, { table: keep, file: keep })), found };
}

/** The same backup, unpacked and packed again with a change to its list of `[header, content]`. */
async function repacked(change) {
  const entries = [];
  const source = extract();
  source.end(gunzipSync(good));
  for await (const entry of source) entries.push([{ name: entry.header.name }, await buffer(entry)]);
  const tar = pack();
  for (const [header, content] of change(entries)) tar.entry(header, content);
  tar.finalize();
  return gzipSync(await buffer(tar));
}

const without = (name) => (entries) => entries.filter(([header]) => header.name !== name);
const withEntry = (header, content) => (entries) => entries.toSpliced(2, 0, [header, content]);

let good;
beforeAll(async () => (good = readFileSync(await backupOf())));

test('content of any size comes back whole, from a file that only its owner can read', async () => {
  const video = randomBytes(2 ** 23 + 1);
  const path = await backupOf({
    empty: [],
    whole: [video.subarray(0, 2 ** 22)],
    video: [video.subarray(0, 9), video.subarray(9)],
  });
  const { found, files } = await read(readFileSync(path));
  expect([files, found.empty.length, found.whole.length, found.video.equals(video)]).toEqual([3, 0, 2 ** 22, true]);
  expect(statSync(path).mode & 0o777).toBe(0o600);
});

test('a backup whose gzip was taken off reads the same', async () => {
  expect(await read(gunzipSync(good))).toEqual(await read(good));
});

test('a failure of the content fails the write', async () => {
  async function* failing() {
    yield Buffer.from('начало');
    throw new Error('The disk is gone');
  }
  await expect(backupOf({ abc: failing() })).rejects.toThrow('The disk is gone');
});

test('a backup cut short is refused', async () => {
  for (let length = 0; length < good.length; length += length < good.length - 20 ? 7 : 1)
    await expect(read(good.subarray(0, length))).rejects.toThrow(SetupError);
});

test.each([
  ['gzipped', () => good],
  ['plain', () => gunzipSync(good)],
])('a changed byte of a %s backup is refused, unless it is padding', async (_, make) => {
  const [bytes, expected] = [make(), await read(good)];
  const isCaught = async (at, mask) => {
    const changed = Buffer.from(bytes);
    changed[at] ^= mask;
    const outcome = await read(changed).catch((error) => error);
    if (!(outcome instanceof SetupError)) expect(outcome).toEqual(expected);
  };
  const property = fc.asyncProperty(fc.nat(bytes.length - 1), fc.integer({ min: 1, max: 255 }), isCaught);
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test.each([
  ['a missing file', without('files/abc'), 'пропала'],
  ['a missing table', without('tables/users'), 'пропала'],
  ['no checksum', without('checksum'), 'обрезан'],
  ['no manifest', without('manifest.json'), 'не резервная копия'],
  ['an edited row', (entries) => entries.with(1, [entries[1][0], '1\n3\n']), 'контрольная сумма'],
  ['a renamed file', (entries) => entries.with(2, [{ name: 'files/abd' }, entries[2][1]]), 'контрольная сумма'],
  ['an entry that leaves its folder', withEntry({ name: 'files/../../outside' }, 'x'), 'за её пределы'],
  ['an absolute path', withEntry({ name: join(dir, 'outside') }, 'x'), 'за её пределы'],
  ['a backslash', withEntry({ name: 'files/..\\outside' }, 'x'), 'за её пределы'],
  ['a link', withEntry({ name: 'files/link', type: 'symlink', linkname: 'abc' }), 'посторонняя запись'],
  ['an unknown entry', withEntry({ name: 'notes.txt' }, 'x'), 'посторонняя запись'],
  ['an entry after the checksum', (entries) => [...entries, [{ name: 'files/late' }, 'x']], 'посторонняя запись'],
])('%s is refused by name', async (_, change, cause) => {
  await expect(read(await repacked(change))).rejects.toThrow(cause);
});

test.each([
  ['nothing', Buffer.alloc(0)],
  ['text', Buffer.from('-- PostgreSQL database dump\n'.repeat(100))],
  ['gzipped text', gzipSync('SELECT 1;\n'.repeat(100))],
])('%s is not a backup', async (_, bytes) => {
  await expect(read(bytes)).rejects.toThrow('не резервная копия');
});

test('a later format asks for the version that made it', async () => {
  const path = await backupOf({}, { format: 2, version: '3.0.0' });
  await expect(readBackup(path)).rejects.toThrow('более новой версией Допуска (3.0.0)');
});
