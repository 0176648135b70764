import type { DataSource, EntityMetadata, ObjectLiteral, ObjectType } from 'typeorm';
import { storableJson } from './storable-json';

export type Statement = [text: string, parameters: unknown[]];

/** The entities of a join, by their aliases. */
export type Tables = Record<string, ObjectType<ObjectLiteral>>;

export type RowsOf<Joined extends Tables> = {
  [Alias in keyof Joined]: Joined[Alias] extends ObjectType<infer Entity> ? Entity : never;
};

const quoted = (name: string) => `"${name}"`;

const loadedNames = ({ columns }: EntityMetadata) =>
  columns.filter((column) => column.isSelect).map((column) => column.databaseName);

/** The columns that `values` gives, with their values in the driver's form. */
function givenColumns({ columns, dataSource }: EntityMetadata, values: ObjectLiteral) {
  return columns.flatMap((column) => {
    const value: unknown = column.getEntityValue(values);
    if (value === undefined) return [];
    if (column.type === 'jsonb' && value !== null) return { name: column.databaseName, value: storableJson(value) };
    return { name: column.databaseName, value: dataSource.driver.preparePersistentValue(value, column) as unknown };
  });
}

/** It returns the columns that the database fills in. */
export function insertStatement(table: EntityMetadata, values: ObjectLiteral): Statement {
  const given = givenColumns(table, values);
  const names = given.map(({ name }) => name);
  const filled = loadedNames(table).filter((name) => !names.includes(name));
  return [
    `INSERT INTO ${quoted(table.tableName)} (${names.map(quoted).join()})
     VALUES (${given.map((_, index) => `$${index + 1}`).join()}) RETURNING ${['id', ...filled].map(quoted).join()}`,
    given.map(({ value }) => value),
  ];
}

/** Undefined when the changes name no column. */
export function updateStatement(table: EntityMetadata, id: number, changes: ObjectLiteral): Statement | undefined {
  const given = givenColumns(table, changes);
  if (given.length === 0) return undefined;
  const assignments = given.map(({ name }, index) => `${quoted(name)} = $${index + 2}`);
  return [
    `UPDATE ${quoted(table.tableName)} SET ${assignments.join()} WHERE id = $1`,
    [id, ...given.map(({ value }) => value)],
  ];
}

/** The select list of a join, and the way from one row of its values back to entities. */
export function selectionOf<Joined extends Tables>(dataSource: DataSource, tables: Joined) {
  const parts = Object.entries(tables).map(([alias, entity]) => {
    const table = dataSource.getMetadata(entity);
    return { alias, table, names: loadedNames(table) };
  });
  return {
    list: parts.flatMap(({ alias, names }) => names.map((name) => `${alias}.${quoted(name)}`)).join(),
    toEntities(values: unknown[]): RowsOf<Joined> {
      const entities: ObjectLiteral = {};
      let place = 0;
      for (const { alias, table, names } of parts) {
        const entity = table.create() as ObjectLiteral;
        for (const name of names) entity[name] = values[place++];
        entities[alias] = entity;
      }
      return entities as RowsOf<Joined>;
    },
  };
}
