import { User } from '#people';
import { BelongsTo, NullableColumn, OneOf, Row } from '#platform';
import type { IsoDate } from '@dopusk/ru';
import { Column, Entity, Index } from 'typeorm';

/** An admin gives one of these. */
export const ASKED_REASONS = ['consent_withdrawn', 'demanded', 'purpose_achieved', 'unlawful'] as const;
export const ERASURE_REASONS = [...ASKED_REASONS, 'term_ended'] as const;

export interface ErasedData {
  title: string;
  count: number;
}

export interface KeptData extends ErasedData {
  /** The last day of the longest term among them. */
  until: IsoDate;
  basis: string;
}

export interface ActContent {
  operator: string;
  system: string;
  /** Null on the act of a term's end: the name is not brought back for it. */
  person_name: string | null;
  /** Null when the product erased by itself. */
  eraser: { name: string; position: string | null } | null;
  /** The paper behind the erasure, such as the person's request. */
  grounds: string | null;
  erased: ErasedData[];
  kept: KeptData[];
}

/** One erasure. A trigger keeps it unchanged until its own term ends. */
@Entity('erasure_acts')
export class ErasureAct extends Row {
  @Index({ unique: true }) @Column('text') number!: string;
  @Index() @Column('int') user_id!: number;
  @BelongsTo(() => User, 'user_id') user?: User;
  @Column('date') erased_on!: string;
  @OneOf(ERASURE_REASONS) reason!: (typeof ERASURE_REASONS)[number];
  /** Null after `kept_until`. The row stays, so that the numbers have no gap. */
  @NullableColumn('jsonb') content!: ActContent | null;
  @Column('date') kept_until!: string;
  /** The day after the nearest term of what was kept. Only a person's latest act has it. */
  @NullableColumn('date') review_on!: string | null;
  @Column('int', { array: true }) unlinked_document_ids!: number[];
}
