import { Column, Entity } from 'typeorm';
import { Row } from '../database/columns';

@Entity('files')
export class StoredFile extends Row {
  @Column('text') name!: string;
  @Column('text') type!: string;
  @Column('bigint') size!: number;
  /** Also the content's key in the blob store. */
  @Column('text') sha256!: string;
}
