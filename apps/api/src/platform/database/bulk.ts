import { Injectable } from '@nestjs/common';
import type { ObjectType } from 'typeorm';
import { Clock } from '../clock/clock';
import { chunksOf } from '../collections/chunks-of';
import type { Row } from './columns';
import { Database } from './database';
import { storableJson } from './storable-json';

const CHUNK = 2000;

/** Writes thousands of rows in linear time: one statement and one JSON parameter for each chunk, and no entities built. */
@Injectable()
export class Bulk {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  /** Returns the new ids in the order of the rows. A column that only some rows give is null in the others. */
  async insert<Entity extends Row>(entity: ObjectType<Entity>, rows: Partial<Entity>[]): Promise<number[]> {
    return (await this.insertChunks<Entity, Row>(entity, rows, 'RETURNING id')).map(({ id }) => id);
  }

  /** Skips the rows whose unique `key` is taken, even by a concurrent writer. Returns the new ids by key. */
  async insertNew<Entity extends Row, Key extends keyof Entity & string>(
    entity: ObjectType<Entity>,
    key: Key,
    rows: Partial<Entity>[],
  ): Promise<Map<Entity[Key], number>> {
    const inserted = await this.insertChunks<Entity, Entity>(
      entity,
      rows,
      `ON CONFLICT ("${key}") DO NOTHING RETURNING id, "${key}"`,
    );
    return new Map(inserted.map((row) => [row[key], row.id]));
  }

  /** Each row changes only the columns that it gives. */
  async update<Entity extends Row>(
    entity: ObjectType<Entity>,
    rows: (Partial<Entity> & Pick<Row, 'id'>)[],
  ): Promise<void> {
    const { table, columns } = this.shapeOf(entity, rows);
    if (columns.length === 0) return;
    for (const chunk of chunksOf(rows, CHUNK)) {
      await this.db.sql(
        `UPDATE ${table} AS stored
         SET (${columns.join(', ')}) = (SELECT ${columns.join(', ')} FROM jsonb_populate_record(stored, $1::jsonb -> stored.id::text))
         WHERE stored.id = ANY($2)`,
        [storableJson(Object.fromEntries(chunk.map((row) => [row.id, row]))), chunk.map(({ id }) => id)],
      );
    }
  }

  private async insertChunks<Entity extends Row, Result>(
    entity: ObjectType<Entity>,
    rows: Partial<Entity>[],
    ending: string,
  ): Promise<Result[]> {
    const { table, columns } = this.shapeOf(entity, rows);
    const inserted: Result[] = [];
    for (const chunk of chunksOf(rows, CHUNK)) {
      const sql = `INSERT INTO ${table} (created_at, ${columns.join(', ')})
        SELECT $2, ${columns.join(', ')} FROM jsonb_populate_recordset(NULL::${table}, $1) WITH ORDINALITY
        ORDER BY ordinality ${ending}`;
      inserted.push(...(await this.db.sql<Result>(sql, [storableJson(chunk), this.clock.now()])));
    }
    return inserted;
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
