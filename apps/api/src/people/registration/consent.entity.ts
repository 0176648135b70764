import { BelongsTo, NullableColumn, Row } from '#platform';
import { Column, Entity, Index, type Relation } from 'typeorm';
import { User } from '../accounts/user.entity';

/** Proof of a consent to the processing of personal data: the very text, and when and whence it was given. */
@Entity('consents')
export class Consent extends Row {
  @Index() @Column('int') user_id!: number;
  @BelongsTo(() => User, 'user_id') user!: Relation<User>;
  @Column('text') version!: string;
  @Column('text') text!: string;
  @Column('timestamptz') given_at!: Date;
  @Column('text') ip!: string;
  @NullableColumn('text') user_agent!: string | null;
}
