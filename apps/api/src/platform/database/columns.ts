import { applyDecorators } from '@nestjs/common';
import {
  Check,
  Column,
  JoinColumn,
  ManyToOne,
  PrimaryGeneratedColumn,
  type ColumnType,
  type ObjectType,
} from 'typeorm';

/** Columns are named as the API names its fields, so a row needs no mapping on its way out. */
export abstract class Row {
  @PrimaryGeneratedColumn('identity', { generatedIdentity: 'BY DEFAULT' }) id!: number;
  @Column('timestamptz') created_at!: Date;
}

export const NullableColumn = (type: ColumnType) => Column({ type, nullable: true });

/** PostgreSQL keeps it in step with the row. It is for SQL only, and is not loaded with the entity. */
export const ComputedColumn = (type: ColumnType, asExpression: string) =>
  Column({ type, asExpression, generatedType: 'STORED', nullable: true, select: false, insert: false, update: false });

/** A foreign key over a column that the entity declares itself. */
export const BelongsTo = <Target>(
  target: string | (() => ObjectType<Target>),
  column: string,
  onDelete?: 'CASCADE',
): PropertyDecorator => applyDecorators(ManyToOne(target, { onDelete }), JoinColumn({ name: column }));

/** A text column that a constraint holds to the listed values. */
export const OneOf =
  (values: readonly string[], options: { nullable?: true; default?: string } = {}): PropertyDecorator =>
  (target, property) => {
    const list = values.map((value) => `'${value}'`).join(', ');
    Column('text', options)(target, property);
    Check(`${String(property)} IN (${list})`)(target, property);
  };
