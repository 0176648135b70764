import { Company, Learner, Scoped } from '#people';
import { BelongsTo, NullableColumn, OneOf, Row, SearchText } from '#platform';
import { Check, Column, Entity, Index } from 'typeorm';
import { ProtocolResult } from '../protocols/protocol-result.entity';
import { Protocol } from '../protocols/protocol.entity';

/** `exported` left in a file. `unconfirmed` was pushed with no clear answer, so it may or may not be in the cabinet. */
export const MINTRUD_STATUSES = [
  'not_sent',
  'exported',
  'unconfirmed',
  'awaiting_signature',
  'registered',
  'refused',
] as const;
export type MintrudStatus = (typeof MINTRUD_STATUSES)[number];

/** The registry surely does not hold these. */
export const UNSENT: MintrudStatus[] = ['not_sent', 'refused'];
export const AWAITED: MintrudStatus[] = ['exported', 'unconfirmed', 'awaiting_signature'];

export const RECORD_MISSING = 'Запись для реестра не найдена.';

/** One person's result in one programme, on its way to the registry. */
@Entity('mintrud_records')
@Scoped({ company: 'company_id', learner: 'learner_id', missing: RECORD_MISSING })
@Index(['result_id', 'program_id'], { unique: true })
// All that a count reads. A group's records repeat these values, which PostgreSQL then stores once.
@Index(['protocol_id', 'company_id', 'status'])
@Index(['company_id', 'protocol_id', 'status'])
@Check(`(status = 'registered') = (registry_number IS NOT NULL)`)
export class MintrudRecord extends Row {
  @Column('int') result_id!: number;
  @BelongsTo(() => ProtocolResult, 'result_id') result!: ProtocolResult;
  // These three repeat the result's, so that records are counted and searched without a join.
  @Column('int') protocol_id!: number;
  @BelongsTo(() => Protocol, 'protocol_id') protocol!: Protocol;
  @NullableColumn('text') protocol_number!: string | null;
  @Column('text') learner_name!: string;

  @Column('int') program_id!: number;
  @Column('int') company_id!: number;
  @BelongsTo(() => Company, 'company_id') company!: Company;
  @Index() @Column('int') learner_id!: number;
  @BelongsTo(() => Learner, 'learner_id') learner!: Learner;

  @Index() @OneOf(MINTRUD_STATUSES, { default: 'not_sent' }) status!: MintrudStatus;
  /** Why it was refused, or what went wrong on the way. */
  @NullableColumn('text') message!: string | null;
  /** Shared by the records that last left in one file or one push. */
  @Index() @NullableColumn('uuid') dispatch!: string | null;
  @NullableColumn('timestamptz') sent_at!: Date | null;
  /** The registry knows the person by it, whatever the card says later. */
  @NullableColumn('text') sent_snils!: string | null;
  /** A correction has set the СНИЛС in the protocol, which now outranks the card. */
  @Column('boolean', { default: false }) snils_corrected!: boolean;
  @NullableColumn('text') set_id!: string | null;
  @NullableColumn('text') registry_number!: string | null;
  @SearchText('learner_name', 'protocol_number', 'registry_number', 'set_id') search_text?: never;
}
