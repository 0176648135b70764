import { BelongsTo, LegalDetails, NullableColumn, OneOf, UniqueOr } from '#platform';
import { Check, Column, DeleteDateColumn, Entity, Index, JoinColumn, ManyToOne, type Relation } from 'typeorm';
import { Holding } from '../holdings/holding.entity';
import type { Learner } from '../learners/learner.entity';
import { Manager } from '../managers/manager.entity';
import { Scoped } from '../scope/scoped';
import type { Promo } from './promo';

export const COMPANY_KINDS = ['organization', 'sole_trader', 'person'] as const;

/** How learners get their logins: by e-mail, by e-mail or else SMS, or from the employer on one sheet. */
export const CREDENTIALS_CHANNELS = ['email', 'sms', 'employer'] as const;

const TAKEN = { field: 'inn', code: 'inn_taken', message: 'Компания с такими ИНН и КПП уже есть.' };

/** Any customer. An organisation's branches share its ИНН and differ by КПП. */
@Entity('companies')
@Scoped({ company: 'id', openToDepartments: true, missing: 'Компания не найдена.' })
@UniqueOr('companies_inn_kpp', { columns: ['inn', 'kpp'], where: 'deleted_at IS NULL', ...TAKEN })
@UniqueOr('companies_inn_alone', {
  columns: ['inn'],
  where: 'kpp IS NULL AND deleted_at IS NULL',
  ...TAKEN,
})
@Check(`inn IS NOT NULL OR kind = 'person'`)
@Index('companies_deleted', ['id'], { where: 'deleted_at IS NOT NULL' })
export class Company extends LegalDetails {
  @OneOf(COMPANY_KINDS) kind!: (typeof COMPANY_KINDS)[number];
  @NullableColumn('text') postal_address!: string | null;
  @NullableColumn('text') email!: string | null;
  @NullableColumn('text') phone!: string | null;
  @Column('text', { array: true, default: '{}' }) tags!: string[];
  @Column('boolean', { default: true }) prices_are_available!: boolean;
  @Column('boolean', { default: false }) free_education!: boolean;
  @OneOf(CREDENTIALS_CHANNELS, { default: 'email' }) credentials_channel!: (typeof CREDENTIALS_CHANNELS)[number];

  @NullableColumn('jsonb') promo!: Promo | null;

  /** Its owners no longer want to be shown the sample company. */
  @Column('boolean', { default: false }) sample_hidden!: boolean;
  @NullableColumn('text') sealed_mintrud_api_key!: string | null;
  /** TypeORM and `Scope` skip a deleted company by themselves; plain SQL must do so too. */
  @DeleteDateColumn({ type: 'timestamptz' }) deleted_at!: Date | null;

  @Index() @NullableColumn('int') manager_id!: number | null;
  @BelongsTo(() => Manager, 'manager_id') manager?: Relation<Manager> | null;
  @Index() @NullableColumn('int') holding_id!: number | null;
  @BelongsTo(() => Holding, 'holding_id') holding?: Relation<Holding> | null;
  /** The employee responsible for training. The target goes by name, since its module imports this one. */
  @Index() @NullableColumn('int') responsible_id!: number | null;
  @ManyToOne('Learner', { onDelete: 'SET NULL' })
  @JoinColumn({ name: 'responsible_id' })
  responsible?: Relation<Learner> | null;
}
