import { Row } from '#platform';
import { Column, Entity } from 'typeorm';

@Entity('holdings')
export class Holding extends Row {
  @Column('text') name!: string;
}
