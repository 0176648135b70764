import { ScormLaunch, ScormProgress, type DrawnQuestion } from '#learning';
import { Bid } from '#orders';
import { Company, Learner, Scoped } from '#people';
import { BelongsTo, NullableColumn, OneOf, Row, StoredFile } from '#platform';
import { BRIEFING_KINDS, type BriefingKind } from '@dopusk/ru';
import { Check, Column, Entity, ForeignKey, Index } from 'typeorm';
import { Briefing } from '../programmes/briefing.entity';

export const NO_SESSION = 'Инструктаж не найден.';

/** A `draft` is a line in the basket of a draft bid. Checkout makes it `planned`. */
export const SESSION_STATUSES = ['draft', 'planned', 'in_progress', 'educated'] as const;
/** `studied`: has read a programme that has no test, and waits for the instructor's questions. */
export const PARTICIPANT_STATUSES = ['planned', 'in_progress', 'studied', 'educated'] as const;
export const CHECK_FORMS = ['test', 'oral'] as const;

@Entity('briefing_sessions')
@Scoped({
  company: 'company_id',
  people: (session) => `SELECT learner_id FROM briefing_participants WHERE session_id = ${session}.id`,
  missing: NO_SESSION,
})
@Check(`status <> 'draft' OR bid_id IS NOT NULL`)
export class BriefingSession extends Row {
  @Index() @Column('int') company_id!: number;
  @BelongsTo(() => Company, 'company_id') company!: Company;
  @Index() @Column('int') briefing_id!: number;
  @BelongsTo(() => Briefing, 'briefing_id') briefing!: Briefing;
  /** The programme's kind, or `repeat` when a primary programme is gone through again. */
  @OneOf(BRIEFING_KINDS) kind!: BriefingKind;
  @OneOf(SESSION_STATUSES) status!: (typeof SESSION_STATUSES)[number];
  @Column('date') due_on!: string;
  @NullableColumn('text') reason!: string | null;
  @NullableColumn('text') local_acts!: string | null;
  @NullableColumn('text') instructor_name!: string | null;
  @NullableColumn('text') instructor_position!: string | null;
  @Index() @NullableColumn('int') bid_id!: number | null;
  @BelongsTo(() => Bid, 'bid_id') bid!: Bid | null;
  @Column('boolean', { default: false }) is_automatic!: boolean;
}

export type Instructor = Pick<BriefingSession, 'instructor_name' | 'instructor_position'>;

export interface PersonFacts {
  full_name: string;
  position: string | null;
  department: string | null;
  birth_date: string | null;
  programme: string;
}

/** A journal entry's words as they were on the day. */
export type JournalFacts = PersonFacts & Instructor & Pick<BriefingSession, 'reason' | 'local_acts'>;

/** One employee in a session. It changes under the session's lock. */
@Entity('briefing_participants')
@Scoped({ company: 'company_id', learner: 'learner_id', missing: NO_SESSION })
@Index(['session_id', 'learner_id'], { unique: true })
@Index(['company_id', 'briefed_on'])
@Index('briefing_participants_to_repeat', ['next_due_on'], { where: 'awaits_repeat' })
@Check(`(status = 'educated') = (briefed_on IS NOT NULL)`)
@Check(`(status = 'educated') = (facts IS NOT NULL)`)
export class BriefingParticipant extends Row {
  @Column('int') company_id!: number;
  @BelongsTo(() => Company, 'company_id') company!: Company;
  @Column('int') session_id!: number;
  @BelongsTo(() => BriefingSession, 'session_id', 'CASCADE') session!: BriefingSession;
  @Index() @Column('int') learner_id!: number;
  @BelongsTo(() => Learner, 'learner_id') learner!: Learner;
  @OneOf(PARTICIPANT_STATUSES, { default: 'planned' }) status!: (typeof PARTICIPANT_STATUSES)[number];

  @Column('int', { array: true, default: '{}' }) read_material_ids!: number[];
  @Column('int', { default: 0 }) attempts_count!: number;
  /** The open attempt's own copy of its questions. */
  @NullableColumn('jsonb') questions!: DrawnQuestion[] | null;
  /** Of the latest finished attempt. */
  @NullableColumn('int') score!: number | null;

  /** The date of the briefing. Null until the person is educated. */
  @NullableColumn('date') briefed_on!: string | null;
  @OneOf(CHECK_FORMS, { nullable: true }) check_form!: (typeof CHECK_FORMS)[number] | null;
  @NullableColumn('jsonb') facts!: JournalFacts | null;
  /** The end of the first year of someone whose first job is high-risk work. */
  @NullableColumn('date') quarterly_until!: string | null;
  /** When the next repeat briefing is due; set for primary and repeat briefings. */
  @NullableColumn('date') next_due_on!: string | null;
  @Column('boolean', { default: false }) awaits_repeat!: boolean;
}

// The SCORM tables cannot name this area, so their keys to it are declared here.
for (const table of [ScormLaunch, ScormProgress])
  ForeignKey(() => BriefingParticipant, ['participant_id'], ['id'], { onDelete: 'CASCADE' })(table);

/** A scan of a sheet that was signed in ink. */
@Entity('briefing_scans')
export class BriefingScan extends Row {
  @Index() @Column('int') session_id!: number;
  @BelongsTo(() => BriefingSession, 'session_id') session!: BriefingSession;
  @Column('int') file_id!: number;
  @BelongsTo(() => StoredFile, 'file_id') file!: StoredFile;
}
