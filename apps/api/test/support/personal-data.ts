import { readArchive, Vault } from '#platform';
import { buffer } from 'node:stream/consumers';
import { download, items, ok } from './http';

/** The `table.column` of every text or JSON value in the database that fits the pattern, encrypted letters included. */
export async function whereIs({ db, app }, pattern) {
  const columns = await db.sql(`SELECT table_name, column_name FROM information_schema.columns
    WHERE table_schema = 'public' AND udt_name IN ('text', '_text', 'jsonb', 'json', 'varchar', 'date')`);
  const searches = columns.map(
    ({ table_name: table, column_name: column }) =>
      `SELECT '${table}.${column}' AS place FROM "${table}" WHERE "${column}"::text ~* $1`,
  );
  const places = (await db.sql(searches.join(' UNION '), [pattern.source])).map(({ place }) => place);
  const sealed = await db.sql('SELECT unnest(ARRAY[sealed_body, sealed_parts]) AS text FROM mail_messages');
  const inLetters = sealed.some(({ text }) => text && pattern.test(app.get(Vault).open(text)));
  return [...places, ...(inLetters ? ['unsent letters'] : [])].sort();
}

/** An export's files by their paths, with `data.json` parsed and each section's rows in `rows`. */
export async function exportOf(user, path) {
  const entries = await readArchive(await download(user, path), { maxFiles: 99, maxUnpackedMb: 99 }, (all) =>
    Promise.all(all.map(async (file) => [file.path, await buffer(file.read())])),
  );
  const files = Object.fromEntries(entries);
  const data = JSON.parse(files['data.json']);
  const rows = Object.fromEntries(Object.entries(data.sections).map(([name, section]) => [name, section.rows]));
  return { files, data, rows, page: String(files['Сведения.html']) };
}

export async function accountOf({ db }, { login }) {
  return (await db.sql('SELECT id, name, login FROM users WHERE login = $1', [login]))[0];
}

export const erase = ({ admin }, { id, name }, changes = {}) =>
  admin.post(`/personal-data/users/${id}/erasure`).send({ reason: 'demanded', confirmation: name, ...changes });

export const previewOf = ({ admin }, { id }) => ok(admin.get(`/personal-data/users/${id}`));

export async function reportToMintrud({ admin }, { group }) {
  for (const { id } of await items(admin.get('/mintrud/records').query({ edu_group_id: group.id })))
    await ok(admin.put(`/mintrud/records/${id}`).send({ registry_number: String(77_000_000 + id) }));
}
