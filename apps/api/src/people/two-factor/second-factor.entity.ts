import { BelongsTo, NullableColumn, Row } from '#platform';
import { Column, Entity, Index, type Relation } from 'typeorm';
import { User } from '../accounts/user.entity';

/** An account's authenticator app. */
@Entity('second_factors')
export class SecondFactor extends Row {
  @Index({ unique: true }) @Column('int') user_id!: number;
  @BelongsTo(() => User, 'user_id', 'CASCADE') user!: Relation<User>;
  @Column('text') sealed_secret!: string;
  /** Null until the owner has typed a first code. Until then it guards nothing. */
  @NullableColumn('timestamptz') enabled_at!: Date | null;
  /** The 30-second step of the last code that was taken. Only a later one is taken next. */
  @Column('int', { default: 0 }) last_step!: number;
  /** Argon2id of each recovery code that is still unused. */
  @Column('text', { array: true }) recovery_hashes!: string[];
}
