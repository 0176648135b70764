import { NullableColumn } from '#platform';
import type { CellStatus, RequirementKind, Verdict } from '@dopusk/ru';
import { Column, Entity, Index, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';
import type { OrderView } from '../admission/admission.schemas';
import type { Summary } from '../admission/rules/summary';

// All of these are derived. They have no foreign keys, so that writing them locks no row that users change.

/** What the rules said of one employee. It holds from `assessed_on` until `changes_on`, unless the records change. */
@Entity('standings')
export class StoredStanding {
  @PrimaryColumn('int') company_id!: number;
  @Index() @PrimaryColumn('int') learner_id!: number;
  @Index() @Column('date') assessed_on!: string;
  @Index() @NullableColumn('date') changes_on!: string | null;
  @NullableColumn('date') foreseen_change_on!: string | null;
  /** Its summary is also that of the past days from this one on. */
  @NullableColumn('date') unchanged_since!: string | null;
  /** Null for someone who does not work. */
  @NullableColumn('text') verdict!: Verdict | null;
  @NullableColumn('text') position!: string | null;
  @NullableColumn('text') department!: string | null;
  @Column('jsonb') cells!: Summary['cells'];
  /** For each of the person's sets, the same as if nothing else were required. */
  @Column('jsonb', { default: {} }) by_set!: Record<number, Pick<Summary, 'verdict' | 'cells'>>;
  /** A change to a course that has one of these keys may change the standing or its renewals. */
  @Column('text', { array: true }) catalogue_keys!: string[];
}

/** What the schedule counts renewals by. Prices and terms are read from the catalogue when they are asked for. */
abstract class Due {
  @Column('text') kind!: RequirementKind;
  /** Null for what is not held, which is due on whatever day it is. */
  @NullableColumn('date') due_on!: string | null;
  @NullableColumn('int') course_id!: number | null;
  @Column('boolean') is_ordered!: boolean;
}

@Entity('renewals')
@Index(['due_on', 'company_id'])
export class StoredRenewal extends Due {
  @PrimaryColumn('int') learner_id!: number;
  @PrimaryColumn('int') company_id!: number;
  /** Its place among the person's renewals. */
  @PrimaryColumn('smallint') rank!: number;
  @Column('text') key!: string;
  @NullableColumn('int') briefing_id!: number | null;
  @Column('text') status!: CellStatus;
  @NullableColumn('jsonb') open_order!: OrderView | null;
}

/** A company's like renewals as one row. People train in crews, so there are many times fewer of these. */
@Entity('renewal_tallies')
export class RenewalTally extends Due {
  @PrimaryGeneratedColumn('identity', { type: 'bigint', generatedIdentity: 'BY DEFAULT' }) id!: number;
  @Index() @Column('int') company_id!: number;
  @Column('int') places!: number;
}

/** A trigger's note that records have changed. Writers only ever add these, so they never wait for anyone. */
@Entity('standing_changes')
class StandingChange {
  @PrimaryGeneratedColumn('identity', { type: 'bigint', generatedIdentity: 'BY DEFAULT' }) id!: number;
  @Column('text') source!: ChangeSource;
  @Column('int', { array: true }) ids!: number[];
}

export type ChangeSource = 'learner' | 'company' | 'set' | 'bid' | 'session' | 'briefing' | 'course' | 'everyone';

/** Someone to be assessed again. */
@Entity('stale_standings')
@Index(['company_id', 'learner_id'])
class StaleStanding {
  @PrimaryGeneratedColumn('identity', { type: 'bigint', generatedIdentity: 'BY DEFAULT' }) id!: number;
  @Column('int') company_id!: number;
  @Column('int') learner_id!: number;
}

export type Employee = Pick<StoredStanding, 'company_id' | 'learner_id'>;

export const STANDING_ENTITIES = [StoredStanding, StoredRenewal, RenewalTally, StandingChange, StaleStanding];
