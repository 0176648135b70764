import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { AsyncLocalStorage } from 'node:async_hooks';
import type { Pool, PoolClient, QueryConfig } from 'pg';
import {
  DataSource,
  QueryFailedError,
  QueryRunnerAlreadyReleasedError,
  type DeepPartial,
  type EntityManager,
  type FindOptionsWhere,
  type ObjectLiteral,
  type ObjectType,
  type QueryDeepPartialEntity,
  type Repository,
  type SelectQueryBuilder,
} from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';
import { Clock } from '../clock/clock';
import type { Row } from './columns';
import { insertStatement, selectionOf, updateStatement, type RowsOf, type Tables } from './row-statements';
import { statementName } from './statement-names';

interface Transaction {
  manager: EntityManager;
  afterCommit: (() => void)[];
  owner?: symbol;
}

/** `FOR NO KEY UPDATE`: it queues writers of the row, but not inserts that only refer to it. */
export const ROW_LOCK = 'for_no_key_update';

/** Every call made inside `transaction` joins it, however deep, so services never pass a manager around. */
@Injectable()
export class Database implements OnApplicationShutdown {
  private readonly current = new AsyncLocalStorage<Transaction>();
  private readonly permit = new AsyncLocalStorage<AbortSignal>();
  private readonly selections = new Map<object, ReturnType<typeof selectionOf>>();

  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  /** `owner` marks it for `isInTransactionOf`. */
  async transaction<Result>(work: () => Promise<Result>, owner?: symbol): Promise<Result> {
    if (this.current.getStore()) return work();
    const afterCommit: Transaction['afterCommit'] = [];
    const result = await this.manager.transaction((manager) => this.current.run({ manager, afterCommit, owner }, work));
    for (const callback of afterCommit) callback();
    return result;
  }

  afterCommit(callback: () => void): void {
    const transaction = this.current.getStore();
    if (transaction) transaction.afterCommit.push(callback);
    else callback();
  }

  /** Once the signal is aborted, every call that the work makes here throws its reason. */
  until<Result>(signal: AbortSignal, work: () => Promise<Result>): Promise<Result> {
    return this.permit.run(signal, work);
  }

  isInTransactionOf(owner: symbol): boolean {
    return this.current.getStore()?.owner === owner;
  }

  requireTransaction(): void {
    if (!this.current.getStore()) throw new Error('This call must be made inside a transaction');
  }

  /** Sees every company's rows. Reach a record through `Scope` first whenever a user names it. */
  repo<Entity extends ObjectLiteral>(entity: ObjectType<Entity>): Repository<Entity> {
    return this.manager.getRepository(entity);
  }

  query<Entity extends ObjectLiteral>(entity: ObjectType<Entity>, alias: string): SelectQueryBuilder<Entity> {
    return this.repo(entity).createQueryBuilder(alias);
  }

  sql<Result = unknown>(text: string, parameters: unknown[] = []): Promise<Result[]> {
    return this.manager.query(text, parameters);
  }

  /** SQL with `:name` placeholders, for statements that are put together from parts. */
  namedSql<Result = unknown>(text: string, parameters: ObjectLiteral): Promise<Result[]> {
    return this.sql(...this.dataSource.driver.escapeQueryWithParameters(text, parameters));
  }

  /**
   * For the paths that every learner takes: each connection plans the text once, and no query builder runs.
   * One plan serves all values, so it suits lookups by key, not filtered lists.
   */
  prepared<Result = unknown>(text: string, values: unknown[] = []): Promise<Result[]> {
    return this.execute({ text, values });
  }

  /** A prepared join that gives whole entities. Keep `tables` in a constant; `from` is the rest of the statement. */
  async join<Joined extends Tables>(tables: Joined, from: string, values: unknown[]): Promise<RowsOf<Joined>[]> {
    return (await this.select(tables, tables, from, values)) as RowsOf<Joined>[];
  }

  /** A prepared read of one table, whose alias is `own`. `condition` may end with an order, a limit or a lock. */
  async find<Entity extends ObjectLiteral>(entity: ObjectType<Entity>, condition: string, values: unknown[]) {
    const { tableName, deleteDateColumn } = this.dataSource.getMetadata(entity);
    const table = deleteDateColumn
      ? `(SELECT * FROM ${tableName} WHERE ${deleteDateColumn.databaseName} IS NULL)`
      : tableName;
    const rows = await this.select(entity, { own: entity }, `${table} own WHERE ${condition}`, values);
    return rows.map(({ own }) => own as Entity);
  }

  /** A row that is known to exist. */
  async get<Entity extends Row>(entity: ObjectType<Entity>, id: number): Promise<Entity> {
    const [row] = await this.find(entity, 'id = $1', [id]);
    if (!row) throw new Error(`${entity.name} ${id} is missing`);
    return row;
  }

  async insert<Entity extends Row>(entity: ObjectType<Entity>, values: Partial<Entity>): Promise<Entity> {
    const row = this.newRow(entity, values);
    const [filled] = await this.prepared(...insertStatement(this.dataSource.getMetadata(entity), row));
    return Object.assign(row, filled);
  }

  /** Null when a row with this unique key exists. Unlike a check before the insert, it cannot lose a race. */
  async insertIfNew<Entity extends Row>(
    entity: ObjectType<Entity>,
    key: keyof Entity & string,
    values: Partial<Entity>,
  ): Promise<Entity | null> {
    const row = this.newRow(entity, values);
    const insert = this.repo(entity)
      .createQueryBuilder()
      .insert()
      .values(row as QueryDeepPartialEntity<Entity>);
    await insert.orUpdate([], [key]).execute();
    return row.id ? this.repo(entity).findOneByOrFail({ id: row.id } as FindOptionsWhere<Entity>) : null;
  }

  insertMany<Entity extends Row>(entity: ObjectType<Entity>, rows: Partial<Entity>[]): Promise<Entity[]> {
    return this.repo(entity).save(
      rows.map((values) => this.newRow(entity, values)),
      { chunk: 1000 },
    );
  }

  /** Writes the changes both to the table and to the loaded row. An `undefined` value changes nothing. */
  async update<Entity extends Row>(row: Entity, changes: Partial<Entity>): Promise<Entity> {
    const defined = Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined));
    const statement = updateStatement(this.dataSource.getMetadata(row.constructor), row.id, defined);
    if (statement) await this.prepared(...statement);
    return Object.assign(row, defined);
  }

  lock<Entity extends Row>(entity: ObjectType<Entity>, id: number): Promise<Entity> {
    return this.repo(entity).findOneOrFail({ where: { id } as FindOptionsWhere<Entity>, lock: { mode: ROW_LOCK } });
  }

  /** Queues transactions on a name, for cases where there is no row to lock yet. */
  async lockName(name: string): Promise<void> {
    this.requireTransaction();
    await this.prepared('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [name]);
  }

  /** Locks them in the order given, which must be the same for all callers. */
  async lockNames(names: string[]): Promise<void> {
    this.requireTransaction();
    await this.sql('SELECT pg_advisory_xact_lock(hashtextextended(name, 0)) FROM unnest($1::text[]) AS name', [names]);
  }

  /** Keeps `lockName` waiting, but not others who share the name. */
  async shareName(name: string): Promise<void> {
    this.requireTransaction();
    await this.sql('SELECT pg_advisory_xact_lock_shared(hashtextextended($1, 0))', [name]);
  }

  /** How many calls are waiting for a free connection. */
  get backlog(): number {
    return this.pool.waitingCount;
  }

  async onApplicationShutdown(): Promise<void> {
    if (this.dataSource.isInitialized) await this.dataSource.destroy();
  }

  private newRow<Entity extends Row>(entity: ObjectType<Entity>, values: Partial<Entity>): Entity {
    return this.repo(entity).create({ ...values, created_at: this.clock.now() } as DeepPartial<Entity>);
  }

  private async select(key: object, tables: Tables, from: string, values: unknown[]) {
    const selection = this.selections.get(key) ?? selectionOf(this.dataSource, tables);
    this.selections.set(key, selection);
    const rows = await this.execute<unknown[]>({
      text: `SELECT ${selection.list} FROM ${from}`,
      values,
      rowMode: 'array',
    });
    return rows.map((row) => selection.toEntities(row));
  }

  private async execute<Result>(query: QueryConfig & { rowMode?: 'array' }): Promise<Result[]> {
    const runner = this.manager.queryRunner;
    if (runner?.isReleased) throw new QueryRunnerAlreadyReleasedError();
    const connection = runner ? ((await runner.connect()) as PoolClient) : this.pool;
    try {
      return (await connection.query({ ...query, name: statementName(query.text) })).rows as Result[];
    } catch (error) {
      throw new QueryFailedError(query.text, query.values, error as Error);
    }
  }

  private get pool(): Pool {
    return (this.dataSource.driver as PostgresDriver).master as Pool;
  }

  private get manager(): EntityManager {
    this.permit.getStore()?.throwIfAborted();
    return this.current.getStore()?.manager ?? this.dataSource.manager;
  }
}
