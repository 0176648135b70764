import { Column, Entity, Index } from 'typeorm';
import { BelongsTo, OneOf, Row } from '../database/columns';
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
  @Column('text') sealed_body!: string;
}
