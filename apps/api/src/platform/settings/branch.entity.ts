import { Column, Entity } from 'typeorm';
import { NullableColumn, Row } from '../database/columns';
import { UniqueOr } from '../errors/constraints';

/** A branch gives its protocols their own heading and city. */
@Entity('branches')
@UniqueOr('branches_geo', {
  columns: ['geo'],
  field: 'geo',
  code: 'geo_taken',
  message: 'Филиал с таким кодом уже есть.',
})
export class Branch extends Row {
  @Column('text') geo!: string;
  @Column('text') name!: string;
  @Column('text') city!: string;
  @NullableColumn('text') address!: string | null;
}
