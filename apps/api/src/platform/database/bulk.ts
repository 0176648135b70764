import { Injectable } from '@nestjs/common';
import type { ObjectType } from 'typeorm';
import { Clock } from '../clock/clock';
import type { Row } from './columns';
import { Database } from './database';

const CHUNK = 2000;

function* chunksOf<Item>(items: Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += CHUNK) yield items.slice(start, start + CHUNK);
}

/** Writes thousands of rows in linear time: one statement and one JSON parameter for each chunk, and no entities built. */
@Injectable()
export class Bulk {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  /** Returns the new ids in the order of the rows. A column that only some rows give is null in the others. */
  async insert<Entity extends Row>(entity: ObjectType<Entity>, rows: Partial<Entity>[]): Promise<number[]> {
    const { table, columns } = this.shapeOf(entity, rows);
    const ids: number[] = [];
    for (const chunk of chunksOf(rows)) {
      const inserted = await this.db.sql<Row>(
        `INSERT INTO ${table} (created_at, ${columns.join(', ')})
         SELECT $2, ${columns.join(', ')} FROM jsonb_populate_recordset(NULL::${table}, $1) WITH ORDINALITY
         ORDER BY ordinality RETURNING id`,
        [JSON.stringify(chunk), this.clock.now()],
      );
      ids.push(...inserted.map(({ id }) => id));
    }
    return ids;
  }

  /** Each row changes only the columns that it gives. */
  async update<Entity extends Row>(
    entity: ObjectType<Entity>,
    rows: (Partial<Entity> & Pick<Row, 'id'>)[],
  ): Promise<void> {
    const { table, columns } = this.shapeOf(entity, rows);
    if (columns.length === 0) return;
    for (const chunk of chunksOf(rows)) {
      await this.db.sql(
        `UPDATE ${table} AS stored
         SET (${columns.join(', ')}) = (SELECT ${columns.join(', ')} FROM jsonb_populate_record(stored, $1::jsonb -> stored.id::text))
         WHERE stored.id = ANY($2)`,
        [JSON.stringify(Object.fromEntries(chunk.map((row) => [row.id, row]))), chunk.map(({ id }) => id)],
      );
    }
  }

  private shapeOf<Entity extends Row>(entity: ObjectType<Entity>, rows: Partial<Entity>[]) {
    const { tableName, columns } = this.db.repo(entity).metadata;
    const given = columns
      .map(({ databaseName }) => databaseName)
      .filter(
        (name) => name !== 'id' && name !== 'created_at' && rows.some((row) => row[name as keyof Entity] !== undefined),
      );
    return { table: `"${tableName}"`, columns: given.map((name) => `"${name}"`) };
  }
}
