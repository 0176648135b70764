import { Column, Entity } from 'typeorm';
import { Row } from '../database/columns';

/** Content that was deleted while a backup still had to read it. */
@Entity('postponed_erasures')
export class PostponedErasure extends Row {
  @Column('text') key!: string;
}
