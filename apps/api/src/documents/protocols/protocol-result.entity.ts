import { EduGroup, Enrollment } from '#learning';
import { Company, Learner, Scoped } from '#people';
import { BelongsTo, ComputedColumn, Row } from '#platform';
import { Column, Entity, Index } from 'typeorm';
import type { CheckedPerson } from '../issued/document-content';
import { Protocol } from './protocol.entity';

/** A row of a numbered protocol, passed or failed. Only a correction changes it, and its id and `outer_id` stay. */
@Entity('protocol_results')
@Scoped({ company: 'company_id', learner: 'learner_id', missing: 'Результат не найден в протоколах.' })
export class ProtocolResult extends Row {
  @Index() @Column('int') protocol_id!: number;
  @BelongsTo(() => Protocol, 'protocol_id') protocol!: Protocol;
  @Index({ unique: true }) @Column('int') enrollment_id!: number;
  @BelongsTo(() => Enrollment, 'enrollment_id') enrollment!: Enrollment;
  @Index() @Column('int') edu_group_id!: number;
  @BelongsTo(() => EduGroup, 'edu_group_id') group!: EduGroup;
  @Index() @Column('int') company_id!: number;
  @BelongsTo(() => Company, 'company_id') company!: Company;
  @Index() @Column('int') learner_id!: number;
  @BelongsTo(() => Learner, 'learner_id') learner!: Learner;
  @Column('jsonb') person!: CheckedPerson;
  @Index() @ComputedColumn('date', `iso_date(person ->> 'checked_on')`) checked_on?: never;
}
