import { Database, Files, groupBy } from '#platform';
import { addDays, type IsoDate } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import type { ErasedData, KeptData } from './erasure-act.entity';
import type { Person } from './people-finder';
import { PLACES } from './places';
import type { Erasing, Place } from './places/place';

interface Step {
  place: Place;
  erasing: Erasing;
  keys: unknown[];
}

export interface Plan {
  steps: Step[];
  erased: ErasedData[];
  kept: KeptData[];
  /** The first day on which something that is kept may go. */
  review_on: IsoDate | null;
}

const NOTE = {
  name: 'Файл уничтожен.txt',
  type: 'text/plain; charset=utf-8',
  body: Buffer.from('Файл содержал персональные данные и уничтожен по истечении срока хранения.\n'),
};

const titleOf = ({ title, erasing }: Place) => (erasing?.isShared ? `${title} (целиком)` : title);

/** Works out which of a person's rows go today and which are kept, and carries that out. */
@Injectable()
export class ErasurePlanner {
  constructor(
    private readonly db: Database,
    private readonly files: Files,
  ) {}

  /** For someone who is already erased, only what was kept is left to plan. */
  async plan(person: Person, today: IsoDate): Promise<Plan> {
    const [steps, kept, ends]: [Step[], KeptData[], IsoDate[]] = [[], [], []];
    for (const place of PLACES) {
      const { table, key = 'id', where, erasing, retention } = place;
      if (!erasing || (person.account.erased_at && !retention)) continue;
      const isNote = erasing.needsFile ? `it.file_id IN (SELECT id FROM files WHERE name = '${NOTE.name}')` : 'FALSE';
      const rows = await this.db.namedSql<{ key: unknown; until: IsoDate | null }>(
        `SELECT it.${key} AS key, ${retention?.until ?? 'NULL'} AS until FROM ${table} it
         WHERE (${where}) AND ${erasing.isDue ?? `NOT ${isNote}`}`,
        person,
      );
      const fates = groupBy(rows, ({ until }) => (until && until >= today ? 'kept' : 'going'));
      const keys = fates.get('going')?.map((row) => row.key);
      if (keys) steps.push({ place, erasing, keys });
      const terms = (fates.get('kept') ?? []).flatMap(({ until }) => until ?? []).sort();
      const until = terms.at(-1);
      if (until && retention) kept.push({ title: titleOf(place), count: terms.length, until, basis: retention.basis });
      ends.push(...terms.slice(0, 1));
    }
    const [nearest] = ends.sort();
    const erased = steps.map(({ place, keys }) => ({ title: titleOf(place), count: keys.length }));
    return { steps, erased, kept, review_on: nearest ? addDays(nearest, 1) : null };
  }

  /** `values` are the person's parameters, and those that the places' new values name. */
  async carryOut({ steps }: Plan, values: Person & Record<string, unknown>): Promise<void> {
    await this.withPapersOpen(async () => {
      for (const step of steps) await this.take(step, values);
    });
  }

  /** Meanwhile the triggers that guard papers let their personal values change. Numbers, dates and sums never do. */
  async withPapersOpen(work: () => Promise<unknown>): Promise<void> {
    this.db.requireTransaction();
    await this.db.sql(`SELECT set_config('dopusk.erasing', 'on', TRUE)`);
    await work();
    await this.db.sql(`SELECT set_config('dopusk.erasing', 'off', TRUE)`);
  }

  private async take({ place: { table, key = 'id' }, erasing, keys }: Step, person: object): Promise<void> {
    const [rows, values] = [`it.${key} = ANY(:keys)`, { ...person, keys }];
    const { file, needsFile } = erasing;
    const owners = file
      ? await this.db.namedSql<{ id: number; file_id: number }>(
          `SELECT id, ${file} AS file_id FROM ${table} it WHERE ${rows} AND ${file} IS NOT NULL`,
          values,
        )
      : [];
    const changes = this.changesOf(table, erasing);
    if (changes) await this.db.namedSql(`UPDATE ${table} it SET ${changes} WHERE ${rows}`, values);
    else if (!erasing.set && table !== 'files') await this.db.namedSql(`DELETE FROM ${table} it WHERE ${rows}`, values);

    for (const { id } of needsFile ? owners : [])
      await this.db.sql(`UPDATE ${table} SET ${file} = $1 WHERE id = $2`, [(await this.files.save(NOTE)).id, id]);
    for (const id of new Set(owners.map(({ file_id }) => file_id))) {
      // One scan may also serve other people's records.
      const [user] =
        table === 'files' ? [] : await this.db.sql(`SELECT FROM ${table} WHERE ${file} = $1 LIMIT 1`, [id]);
      if (user) continue;
      await this.db.sql('UPDATE mail_messages SET attachment_id = NULL WHERE attachment_id = $1', [id]);
      await this.files.remove(id);
    }
  }

  private changesOf(table: string, { set, emptyAllBut }: Erasing): string {
    // eslint-disable-next-line suppressions/reasons -- TypeORM also finds a repository by its table's name
    const columns = emptyAllBut ? this.db.repo(table as never).metadata.columns : [];
    const emptied = columns
      .filter(({ isNullable, generatedType }) => isNullable && !generatedType)
      .map(({ databaseName }) => databaseName)
      .filter((name) => !emptyAllBut?.includes(name));
    return Object.entries({ ...Object.fromEntries(emptied.map((name) => [name, 'NULL'])), ...set })
      .map(([name, sql]) => `"${name}" = ${sql}`)
      .join(', ');
  }
}
