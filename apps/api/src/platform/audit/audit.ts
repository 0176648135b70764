import { Injectable } from '@nestjs/common';
import type { Actor } from '../access/actor';
import { Bulk } from '../database/bulk';
import type { Row } from '../database/columns';
import { Database } from '../database/database';
import type { AuditAction } from './audit-actions';
import { AuditEntry } from './audit-entry.entity';

@Injectable()
export class Audit {
  constructor(
    private readonly db: Database,
    private readonly bulk: Bulk,
  ) {}

  /** Joins the caller's transaction, so the log has exactly what happened. Keep personal data out of `details`. */
  async record(actor: Actor | null, action: AuditAction, subject: Row, details: object = {}): Promise<void> {
    await this.db.insert(AuditEntry, {
      user_id: actor?.user_id ?? null,
      ip: actor?.ip ?? null,
      action,
      subject: this.db.repo(subject.constructor).metadata.tableName,
      subject_id: subject.id,
      details,
    });
  }

  /** One entry for each of many rows, in linear time. */
  async recordEach(
    actor: Actor | null,
    action: AuditAction,
    entity: new () => Row,
    rows: { id: number; details?: object }[],
  ): Promise<void> {
    const entry = { user_id: actor?.user_id, ip: actor?.ip, action, subject: this.db.repo(entity).metadata.tableName };
    await this.bulk.insert(
      AuditEntry,
      rows.map(({ id, details = {} }) => ({ ...entry, subject_id: id, details })),
    );
  }

  /** Applies the changes and records which fields really changed. */
  async update<Entity extends Row>(actor: Actor, row: Entity, changes: Partial<Entity>): Promise<Entity> {
    const fields = (Object.keys(changes) as (keyof Entity)[]).filter(
      (name) => changes[name] !== undefined && JSON.stringify(changes[name]) !== JSON.stringify(row[name]),
    );
    if (fields.length === 0) return row;
    return this.db.transaction(async () => {
      await this.record(actor, 'updated', row, { fields });
      return this.db.update(row, changes);
    });
  }

  insert<Entity extends Row>(actor: Actor | null, entity: new () => Entity, values: Partial<Entity>): Promise<Entity> {
    return this.db.transaction(async () => {
      const row = await this.db.insert(entity, values);
      await this.record(actor, 'created', row);
      return row;
    });
  }

  remove(actor: Actor, row: Row): Promise<void> {
    return this.db.transaction(async () => {
      await this.record(actor, 'deleted', row);
      await this.db.repo(row.constructor).delete(row.id);
    });
  }
}
