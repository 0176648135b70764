/** Seeded rows are numbered from here, clear of the demo's. */
export const BASE = 100_000;

/** Building an index afterwards is much quicker than keeping it up row by row, unless the table is already large. */
async function withoutIndexes(db, table, fill) {
  const { rows: indexes } = await db.query(
    `SELECT indexrelid::regclass AS name, pg_get_indexdef(indexrelid) AS definition FROM pg_index
     WHERE indrelid = $1::regclass AND NOT indisunique AND pg_relation_size(indrelid) < 1e6`,
    [table],
  );
  for (const { name } of indexes) await db.query(`DROP INDEX ${name}`);
  const result = await fill();
  for (const { definition } of indexes) await db.query(definition);
  return result;
}

/**
 * Inserts a row for each row of `from`. A column takes its SQL from `values`, or else the value in the demo's
 * first row that fits `like`, which `values` can name as `sample`. So a new column needs no change here.
 */
export async function copyRows(db, table, { like = 'TRUE', from, values }) {
  const { rows } = await db.query(
    `SELECT column_name AS name FROM information_schema.columns
     WHERE table_schema = 'public' AND table_name = $1 AND is_generated = 'NEVER'`,
    [table],
  );
  const names = rows.map(({ name }) => name).filter((name) => name !== 'id' || 'id' in values);
  const insert = `INSERT INTO ${table} (${names.map((name) => `"${name}"`)})
     SELECT ${names.map((name) => values[name] ?? `sample."${name}"`)}
     FROM (SELECT * FROM ${table} WHERE ${like} ORDER BY 1 LIMIT 1) AS sample, ${from}`;
  const { rowCount } = await withoutIndexes(db, table, () => db.query(insert));
  if (rowCount === 0) throw new Error(`No rows were copied into ${table}`);
  if ('id' in values) await db.query(`SELECT setval(pg_get_serial_sequence('${table}', 'id'), max(id)) FROM ${table}`);
}

/** SQL for one of the options, by a whole number. */
export const pick = (options, number) =>
  `(ARRAY[${options.map((option) => (typeof option === 'string' ? `'${option}'` : option))}])[1 + (${number}) % ${options.length}]`;

/** SQL for a number that looks random but is the same in every run. */
export const scatter = (number, salt) => `abs(hashint8extended(${number}, ${salt}) % 1000003)::int`;
