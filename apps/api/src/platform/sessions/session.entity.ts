import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { NullableColumn } from '../database/columns';

@Entity('sessions')
export class Session {
  /** A hash of the cookie's id, so that a copy of the database signs nobody in. */
  @PrimaryColumn('text') id!: string;
  /** What the API calls it. */
  @Column({ type: 'int', generated: 'identity', generatedIdentity: 'BY DEFAULT' }) number!: number;
  @Index() @Column('int') user_id!: number;
  /** The one enrollment that a session begun by a class code may study. */
  @Index({ where: 'class_enrollment_id IS NOT NULL' })
  @Column('int', { nullable: true })
  class_enrollment_id!: number | null;
  @Column('timestamptz') created_at!: Date;
  @Column('timestamptz') last_seen_at!: Date;
  /** Use moves it forward, up to the session's whole lifetime. */
  @Index() @Column('timestamptz') expires_at!: Date;
  /** Where it was last seen. */
  @NullableColumn('text') ip!: string | null;
  @NullableColumn('text') user_agent!: string | null;
}
