import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('counters')
export class Counter {
  @PrimaryColumn('text') issuer!: string;
  @PrimaryColumn('text') kind!: string;
  @PrimaryColumn('int') year!: number;
  @Column('int') last_number!: number;
}
