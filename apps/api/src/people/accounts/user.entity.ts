import { BelongsTo, NullableColumn, Row, SearchText, UniqueOr } from '#platform';
import { ROLES, type Role } from '@dopusk/roles';
import { Check, Column, Entity, Index, type Relation } from 'typeorm';
import { Company } from '../companies/company.entity';
import { Holding } from '../holdings/holding.entity';

/** An account. Workers often share an e-mail or phone, so those identify an account only once confirmed. */
@Entity('users')
@UniqueOr('users_login', { columns: ['login'], field: 'login', code: 'login_taken', message: 'Такой логин уже занят.' })
@UniqueOr('users_email', {
  columns: ['email'],
  where: 'email_confirmed',
  field: 'email',
  code: 'email_taken',
  message: 'Эта почта уже принадлежит другой учётной записи.',
})
@UniqueOr('users_phone', {
  columns: ['phone'],
  where: 'phone_confirmed',
  field: 'phone',
  code: 'phone_taken',
  message: 'Этот телефон уже принадлежит другой учётной записи.',
})
@Index(['created_at', 'id'])
@Index('users_unlinked', ['id'], { where: `roles[1] = 'client' AND company_id IS NULL AND holding_id IS NULL` })
@Check(`roles <> '{}' AND roles <@ '{${ROLES.join(',')}}'`)
@Check('num_nonnulls(password_hash, sealed_source_password) = 1')
@Check('departments IS NULL OR company_ids IS NOT NULL')
@Check('erased_at IS NULL OR NOT active')
@Index('users_erased', ['id'], { where: 'erased_at IS NOT NULL' })
export class User extends Row {
  @Column('text') login!: string;
  @Index({ type: 'gin' }) @Column('text', { array: true }) roles!: Role[];
  @Index() @Column('text') name!: string;
  @Index() @NullableColumn('text') email!: string | null;
  @Column('boolean', { default: false }) email_confirmed!: boolean;
  @NullableColumn('text') phone!: string | null;
  @Column('boolean', { default: false }) phone_confirmed!: boolean;
  /** Argon2id of a password that its owner chose. */
  @NullableColumn('text') password_hash!: string | null;
  /** The generated first password, encrypted; it is kept only until the owner sets their own. */
  @NullableColumn('text') sealed_source_password!: string | null;
  /** Whether the user takes non-essential e-mail. */
  @Column('boolean', { default: true }) subscribed!: boolean;
  /** The existing company that the user named on registering. It opens nothing until staff link the account. */
  @NullableColumn('text') claimed_inn!: string | null;
  @NullableColumn('text') claimed_company_name!: string | null;
  @Column('boolean', { default: true }) active!: boolean;
  /** The row stays, with no personal values, for the records that refer to it. */
  @NullableColumn('timestamptz') erased_at!: Date | null;
  /** It has no index, since every sign-in would then write to all the others. */
  @NullableColumn('timestamptz') last_access_at!: Date | null;

  /** The company that a client owns. A learner's employer is on the learner's row. */
  @Index() @NullableColumn('int') company_id!: number | null;
  @BelongsTo(() => Company, 'company_id') company?: Relation<Company> | null;
  @Index() @NullableColumn('int') holding_id!: number | null;
  @BelongsTo(() => Holding, 'holding_id') holding?: Relation<Holding> | null;
  /** What an invited colleague is limited to. An owner has neither. */
  @Column('int', { array: true, nullable: true }) company_ids!: number[] | null;
  @Column('text', { array: true, nullable: true }) departments!: string[] | null;

  @SearchText('name', 'login', 'email', 'phone') search_text?: never;
}
