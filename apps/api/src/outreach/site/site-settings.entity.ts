import { NullableColumn, Row } from '#platform';
import { Check, Column, Entity } from 'typeorm';

export const SITE_ID = 1;

/** What the public pages show and load: one row, which a migration makes. Everything in it is off by default. */
@Entity('site_settings')
@Check(`id = ${SITE_ID}`)
export class SiteSettings extends Row {
  @Column('boolean', { default: false }) shows_prices!: boolean;
  /** Replaces the built-in policy. */
  @NullableColumn('text') privacy_policy!: string | null;
  @NullableColumn('text') chat_script_url!: string | null;
  @NullableColumn('text') sales_script_url!: string | null;
  @NullableColumn('int') metrica_counter_id!: number | null;
  /** Other sites that those scripts call. */
  @Column('text', { array: true, default: '{}' }) script_origins!: string[];
}
