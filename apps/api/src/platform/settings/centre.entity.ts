import { Check, Column, Entity } from 'typeorm';
import { BelongsTo, NullableColumn } from '../database/columns';
import { StoredFile } from '../files/stored-file.entity';
import { LegalDetails } from './legal-details';

export { LegalDetails };

export const CENTRE_ID = 1;

/** The settings of the training centre: one row, which the first migration makes. */
@Entity('centre')
@Check(`id = ${CENTRE_ID}`)
@Check('bonus_accrual_percent BETWEEN 0 AND 100 AND bonus_spend_percent BETWEEN 0 AND 100')
export class Centre extends LegalDetails {
  @NullableColumn('text') short_legal_name!: string | null;
  @NullableColumn('text') accountant_name!: string | null;
  @NullableColumn('text') city!: string | null;
  @NullableColumn('text') licence_number!: string | null;
  @NullableColumn('date') licence_date!: string | null;
  @NullableColumn('text') licence_issuer!: string | null;
  /** The centre's number in Mintrud's register of accredited organisations. */
  @NullableColumn('text') accreditation_number!: string | null;
  /** Percent, included in prices. Null means «Без НДС». */
  @NullableColumn('int') vat_rate!: number | null;
  @NullableColumn('text') vat_exemption_reason!: string | null;
  @Column('int', { default: 10 }) invoice_due_days!: number;
  /** The share of a paid bid that accrues as bonuses, and the share of a bid that bonuses may pay. */
  @Column('int', { default: 0 }) bonus_accrual_percent!: number;
  @Column('int', { default: 20 }) bonus_spend_percent!: number;
  /** How many hours of training one person is given in a working day at most. */
  @Column('int', { default: 8 }) daily_study_hours!: number;
  @Column('text', { default: 'Europe/Moscow' }) time_zone!: string;
  @Column('boolean', { default: false }) staff_need_second_factor!: boolean;
  /** An admin has taken the set-up checklist off the start page. */
  @Column('boolean', { default: false }) setup_dismissed!: boolean;
  @NullableColumn('text') support_phone!: string | null;
  @NullableColumn('text') support_email!: string | null;
  @NullableColumn('text') support_address!: string | null;
  @NullableColumn('int') logo_file_id!: number | null;
  @BelongsTo(() => StoredFile, 'logo_file_id') logo?: StoredFile | null;
}
