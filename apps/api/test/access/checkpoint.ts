/** Each write marks its table, so that going back reads only the tables that a call touched. */
const TRACKING = `
  CREATE SCHEMA checkpoint;
  CREATE TABLE checkpoint.rows (name text, content text);
  CREATE INDEX ON checkpoint.rows (name);
  CREATE TABLE checkpoint.touched (name text);
  CREATE TABLE checkpoint.tables AS
    SELECT table_name::text AS name, string_agg(quote_ident(column_name), ', ') AS columns
    FROM information_schema.columns
    WHERE table_schema = 'public' AND is_generated = 'NEVER'
      AND table_name IN (SELECT tablename FROM pg_tables WHERE schemaname = 'public')
    GROUP BY table_name;

  CREATE FUNCTION checkpoint.touch() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    INSERT INTO checkpoint.touched VALUES (TG_TABLE_NAME);
    RETURN NULL;
  END $$;

  CREATE FUNCTION checkpoint.undo() RETURNS TABLE (source text, content jsonb) LANGUAGE plpgsql AS $$
  DECLARE t record;
  BEGIN
    SET LOCAL session_replication_role = replica;
    FOR t IN
      WITH gone AS (DELETE FROM checkpoint.touched RETURNING name)
      SELECT * FROM checkpoint.tables WHERE name IN (SELECT name FROM gone) ORDER BY name
    LOOP
      RETURN QUERY EXECUTE format(
        'DELETE FROM %I whole WHERE whole::text NOT IN (SELECT content FROM checkpoint.rows WHERE name = $1)
         RETURNING $1, to_jsonb(whole)', t.name) USING t.name;
      RETURN QUERY EXECUTE format(
        'INSERT INTO %1$I AS whole (%2$s) OVERRIDING SYSTEM VALUE SELECT %2$s FROM (
           SELECT content::%1$I AS old FROM checkpoint.rows
           WHERE name = $1 AND content NOT IN (SELECT present::text FROM %1$I present) OFFSET 0
         ) lost, LATERAL (SELECT (old).*) fields
         RETURNING $1, to_jsonb(whole)', t.name, t.columns) USING t.name;
    END LOOP;
  END $$;

  DO $$
  DECLARE t record;
  BEGIN
    -- The audit log's triggers would stop the way back too. As ordinary ones they still stop the application.
    FOR t IN SELECT tgrelid::regclass AS name, tgname FROM pg_trigger WHERE tgenabled = 'A' LOOP
      EXECUTE format('ALTER TABLE %s ENABLE TRIGGER %I', t.name, t.tgname);
    END LOOP;
    FOR t IN SELECT name FROM checkpoint.tables LOOP
      EXECUTE format('INSERT INTO checkpoint.rows SELECT $1, whole::text FROM %I whole', t.name) USING t.name;
      EXECUTE format(
        'CREATE TRIGGER checkpoint AFTER INSERT OR UPDATE OR DELETE ON %I EXECUTE FUNCTION checkpoint.touch()', t.name);
    END LOOP;
  END $$`;

/**
 * Remembers every row of the database. The function that it returns puts them all back,
 * and gives the rows that differed, each as it had become and as it was.
 */
export async function checkpoint(db) {
  await db.sql(TRACKING);
  return () => db.prepared('SELECT * FROM checkpoint.undo()');
}

const IDS_PER_TABLE = 10_000;

/** Flows are left alone, since they are the centre's and join groups of several companies. */
const SEQUENCES = `
  SELECT sequencename AS name, last_value::int AS last, row_number() OVER (ORDER BY sequencename)::int AS place
  FROM pg_sequences WHERE schemaname = 'public' AND sequencename <> 'flows_id_seq'`;

/** From here on each table numbers its rows in a range of its own above `base`, so an id tells whose record it is. */
export const numberFrom = (db, base) =>
  db.sql(`SELECT setval(name::text, $1::int + place * ${IDS_PER_TABLE}) FROM (${SEQUENCES}) sequences`, [base]);

/** The ids given out since `numberFrom`. */
export async function idsFrom(db, base) {
  const ranges = (await db.sql(SEQUENCES)).map(({ last, place }) => [base + place * IDS_PER_TABLE, last]);
  return new Set(ranges.flatMap(([start, last]) => Array.from({ length: last - start }, (_, n) => start + n + 1)));
}
