import { Column } from 'typeorm';
import { NullableColumn, Row } from '../database/columns';

/** The columns behind `legalFields`. */
export abstract class LegalDetails extends Row {
  @Column('text') name!: string;
  @NullableColumn('text') full_name!: string | null;
  @NullableColumn('text') inn!: string | null;
  @NullableColumn('text') kpp!: string | null;
  @NullableColumn('text') ogrn!: string | null;
  @NullableColumn('text') legal_address!: string | null;
  @NullableColumn('text') director_name!: string | null;
  @NullableColumn('text') director_position!: string | null;
  @NullableColumn('text') bank_name!: string | null;
  @NullableColumn('text') bik!: string | null;
  @NullableColumn('text') settlement_account!: string | null;
  @NullableColumn('text') correspondent_account!: string | null;
}
