import { User } from '#people';
import { BelongsTo, Row } from '#platform';
import { Column, Entity, Index } from 'typeorm';

/** A user's recent digest. It holds the next one back, and its id keys the letter and the push. */
@Entity('digests')
export class Digest extends Row {
  @Index() @Column('int') user_id!: number;
  @BelongsTo(() => User, 'user_id', 'CASCADE') user!: User;
}
