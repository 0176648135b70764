import { BelongsTo, NullableColumn, OneOf, Row } from '#platform';
import { Column, Entity, Index } from 'typeorm';
import { Learner } from './learner.entity';

export const HISTORY_KINDS = [
  'position',
  'department',
  'last_name',
  'dismissed',
  'rehired',
  'moved_in',
  'moved_out',
] as const;

/** A dated event of an employment. A move names the companies; `rehired` keeps the earlier hire date in `old_value`. */
@Entity('learner_history')
export class HistoryEntry extends Row {
  @Index() @Column('int') learner_id!: number;
  @BelongsTo(() => Learner, 'learner_id', 'CASCADE') learner!: Learner;
  @Column('date') date!: string;
  @OneOf(HISTORY_KINDS) kind!: (typeof HISTORY_KINDS)[number];
  @NullableColumn('text') old_value!: string | null;
  @NullableColumn('text') new_value!: string | null;
}
