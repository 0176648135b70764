import { Company, Learner, Scoped } from '#people';
import { BelongsTo, NullableColumn, OneOf, Row } from '#platform';
import { Column, Entity, Index } from 'typeorm';

export const REGISTRIES = ['mintrud', 'frdo'] as const;

export interface ReportedChange {
  label: string;
  before: string | null;
  after: string | null;
}

/** Something that a registry already holds has been corrected. Neither takes changes from us, so a person mends it there. */
@Entity('registry_tasks')
@Scoped({ company: 'company_id', learner: 'learner_id', missing: 'Задача не найдена.' })
export class RegistryTask extends Row {
  @OneOf(REGISTRIES) registry!: (typeof REGISTRIES)[number];
  /** An imported record may name neither a known company nor an employee. */
  @Index() @NullableColumn('int') company_id!: number | null;
  @BelongsTo(() => Company, 'company_id') company?: Company | null;
  @Index() @NullableColumn('int') learner_id!: number | null;
  @BelongsTo(() => Learner, 'learner_id') learner?: Learner | null;
  /** The company trained the person itself, so the record is in its own cabinet. */
  @Column('boolean', { default: false }) in_house!: boolean;
  @Column('text') learner_name!: string;
  /** How to find the record in the registry. */
  @Column('text') reference!: string;
  @Column('text') reason!: string;
  @Column('jsonb') changes!: ReportedChange[];
  @NullableColumn('timestamptz') done_at!: Date | null;
}
