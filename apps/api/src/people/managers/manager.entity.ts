import { BelongsTo, NullableColumn, Row } from '#platform';
import { Column, Entity, Index, type Relation } from 'typeorm';
import type { User } from '../accounts/user.entity';

/** A member of the centre's staff, in any of the four staff roles. */
@Entity('managers')
export class Manager extends Row {
  @Index({ unique: true }) @Column('int') user_id!: number;
  /** By name, since its module imports this one through Company. */
  @BelongsTo('User', 'user_id') user!: Relation<User>;
  @NullableColumn('text') work_position!: string | null;
  /** The mentor whose team this manager is in. */
  @Index() @NullableColumn('int') parent_id!: number | null;
  @BelongsTo(() => Manager, 'parent_id') parent?: Relation<Manager> | null;
}
