import { ScormPackage } from '#catalog';
import { BelongsTo, NullableColumn, OneOf, Row, Session } from '#platform';
import { ITEM_STATUSES, type ItemStatus } from '@dopusk/scorm';
import { Check, Column, Entity, Index } from 'typeorm';
import { Enrollment } from '../enrollments/enrollment.entity';

/**
 * Whose results a run writes: an enrollment's, a participant's, or in a preview nobody's. Participants belong to another
 * area, which adds the foreign keys and answers `ParticipantLaunchOpening`.
 */
export type ScormOwner = Pick<ScormLaunch, 'enrollment_id' | 'participant_id'>;

/** What a token in a launch address opens. It ends with the session that asked for it. */
@Entity('scorm_launches')
export class ScormLaunch extends Row {
  @Column('text', { unique: true }) token_hash!: string;
  @Index() @Column('text') session_id!: string;
  @BelongsTo(() => Session, 'session_id', 'CASCADE') session!: Session;
  @Column('int') scorm_id!: number;
  @BelongsTo(() => ScormPackage, 'scorm_id', 'CASCADE') scorm!: ScormPackage;
  @NullableColumn('int') enrollment_id!: number | null;
  @BelongsTo(() => Enrollment, 'enrollment_id', 'CASCADE') enrollment?: Enrollment | null;
  @NullableColumn('int') participant_id!: number | null;
  @Column('text') learner_name!: string;
  @Column('text') return_path!: string;
}

/** One owner's state in one item of a package. Changed under the owner's lock. */
@Entity('scorm_progress')
@Index(['enrollment_id', 'scorm_id', 'item_id'], { unique: true })
@Index(['participant_id', 'scorm_id', 'item_id'], { unique: true })
@Check('num_nonnulls(enrollment_id, participant_id) = 1')
export class ScormProgress extends Row {
  @NullableColumn('int') enrollment_id!: number | null;
  @BelongsTo(() => Enrollment, 'enrollment_id', 'CASCADE') enrollment?: Enrollment | null;
  @NullableColumn('int') participant_id!: number | null;
  @Index() @Column('int') scorm_id!: number;
  @BelongsTo(() => ScormPackage, 'scorm_id', 'CASCADE') scorm!: ScormPackage;
  @Column('text') item_id!: string;
  /** The package's files that wrote the values. Its replacement cannot read them. */
  @Column('text') folder!: string;
  /** JSON as text: jsonb would reorder the elements, and refuse the NUL and half-characters of packed bookmarks. */
  @Column('text') values_json!: string;
  @Column('int') run!: number;
  @Column('int') seq!: number;
  @Column('boolean') finished!: boolean;
  @OneOf(ITEM_STATUSES) status!: ItemStatus;
  @NullableColumn('int') score!: number | null;
  @Column('int') seconds!: number;
}
