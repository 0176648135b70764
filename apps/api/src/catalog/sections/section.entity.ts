import { Row, UniqueOr } from '#platform';
import { Column, Entity } from 'typeorm';

/** A section of the catalogue. The API calls it a group: `/groups`, `group_id`. */
@Entity('sections')
@UniqueOr('sections_name', {
  columns: ['name'],
  field: 'name',
  code: 'section_exists',
  message: 'Раздел с таким названием уже есть.',
})
export class Section extends Row {
  @Column('text') name!: string;
}
