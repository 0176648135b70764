import { Course } from '#catalog';
import { Learner } from '#people';
import { BelongsTo, NullableColumn, OneOf, Row, StoredFile } from '#platform';
import { FRDO_FUNDING, FRDO_STUDY_FORMS, FRDO_TRADE_PROGRAMMES } from '@dopusk/ru';
import { Column, Entity, Index } from 'typeorm';
import { IssuedDocument } from '../issued/issued-document.entity';

/** Additional professional education, and training for a trade. */
export const FRDO_SECTIONS = ['dpo', 'po'] as const;
export type FrdoSection = (typeof FRDO_SECTIONS)[number];

/** Held by whatever changes, or relies on, which documents are in workbooks. */
export const WORKBOOKS_LOCK = 'frdo workbooks';

/** One file for ФИС ФРДО, kept as it was made. */
@Entity('frdo_workbooks')
export class FrdoWorkbook extends Row {
  @OneOf(FRDO_SECTIONS) section!: FrdoSection;
  @Column('int') rows_count!: number;
  @Column('int') file_id!: number;
  @BelongsTo(() => StoredFile, 'file_id') file!: StoredFile;
  /** Staff have said that ФРДО took it. */
  @NullableColumn('date') uploaded_on!: string | null;
}

/** A document is in one workbook at most. */
@Entity('frdo_entries')
export class FrdoEntry extends Row {
  @Index() @Column('int') workbook_id!: number;
  @BelongsTo(() => FrdoWorkbook, 'workbook_id', 'CASCADE') workbook!: FrdoWorkbook;
  @Index({ unique: true }) @Column('int') document_id!: number;
  @BelongsTo(() => IssuedDocument, 'document_id') document!: IssuedDocument;
}

/** What ФРДО asks about a course and no paper says. */
@Entity('frdo_programmes')
export class FrdoProgramme extends Row {
  @Index({ unique: true }) @Column('int') course_id!: number;
  @BelongsTo(() => Course, 'course_id', 'CASCADE') course!: Course;
  @OneOf(FRDO_STUDY_FORMS) study_form!: (typeof FRDO_STUDY_FORMS)[number];
  @OneOf(FRDO_FUNDING) funding!: (typeof FRDO_FUNDING)[number];
  @NullableColumn('text') activity_area!: string | null;
  @NullableColumn('text') speciality_group!: string | null;
  @OneOf(FRDO_TRADE_PROGRAMMES, { nullable: true }) trade_programme!: (typeof FRDO_TRADE_PROGRAMMES)[number] | null;
}

/** The details of the diploma that admitted an employee to ДПО. */
@Entity('frdo_diplomas')
export class FrdoDiploma extends Row {
  @Index({ unique: true }) @Column('int') learner_id!: number;
  @BelongsTo(() => Learner, 'learner_id', 'CASCADE') learner!: Learner;
  @Column('text') last_name!: string;
  @NullableColumn('text') series!: string | null;
  @Column('text') number!: string;
}
