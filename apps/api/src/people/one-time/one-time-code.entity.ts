import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('one_time_codes')
export class OneTimeCode {
  /** What the code is for, and whose it is. */
  @PrimaryColumn('text') subject!: string;
  /** The code and what it approves. Encrypted, since a hash of six digits hides nothing. */
  @Column('text') sealed_content!: string;
  @Column('int') tries_left!: number;
  @Column('timestamptz') expires_at!: Date;
}
