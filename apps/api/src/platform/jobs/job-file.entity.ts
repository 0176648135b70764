import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { BelongsTo, NullableColumn, OneOf, Row } from '../database/columns';
import { Job } from './job.entity';

export const JOB_FILE_ROLES = ['upload', 'preview', 'download'] as const;

@Entity('job_files')
@Index(['job_id', 'role'], { unique: true })
export class JobFile extends Row {
  @Column('int') job_id!: number;
  @BelongsTo(() => Job, 'job_id', 'CASCADE') job!: Job;
  @OneOf(JOB_FILE_ROLES) role!: (typeof JOB_FILE_ROLES)[number];
  @Column('text') name!: string;
  @Column('text') type!: string;
  /** Null until the last part is written. */
  @NullableColumn('int') size!: number | null;
}

/** A file is stored in parts of one size, each encrypted by itself, so that no process holds the whole of it. */
@Entity('job_file_parts')
export class JobFilePart {
  @PrimaryColumn('int') job_file_id!: number;
  @BelongsTo(() => JobFile, 'job_file_id', 'CASCADE') job_file!: JobFile;
  @PrimaryColumn('int') position!: number;
  @Column('bytea') sealed_bytes!: Buffer;
}
