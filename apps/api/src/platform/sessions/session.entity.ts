import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

@Entity('sessions')
export class Session {
  /** A hash of the cookie's id, so that a copy of the database signs nobody in. */
  @PrimaryColumn('text') id!: string;
  @Index() @Column('int') user_id!: number;
  @Index() @Column('timestamptz') expires_at!: Date;
}
