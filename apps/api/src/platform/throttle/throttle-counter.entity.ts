import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

@Entity('throttle_counters')
export class ThrottleCounter {
  /** A hash, since people type passwords into the login field too. */
  @PrimaryColumn('text') id!: string;
  @Column('int') tries!: number;
  @Index() @Column('timestamptz') resets_at!: Date;
}
