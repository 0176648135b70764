import { BelongsTo, OneOf, Row } from '#platform';
import { Column, Entity, Index, type Relation } from 'typeorm';
import { User } from '../accounts/user.entity';

const LINK_PURPOSES = ['sign_in', 'recovery', 'phone_activation'] as const;
export type LinkPurpose = (typeof LINK_PURPOSES)[number];

@Entity('account_links')
export class AccountLink extends Row {
  @Index({ unique: true }) @Column('text') token_hash!: string;
  @OneOf(LINK_PURPOSES) purpose!: LinkPurpose;
  @Index() @Column('int') user_id!: number;
  @BelongsTo(() => User, 'user_id', 'CASCADE') user!: Relation<User>;
  /** The e-mail or phone that the link is about. It works only while the account still has it. */
  @Column('text') contact!: string;
  @Column('timestamptz') expires_at!: Date;
}
