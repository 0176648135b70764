import { Injectable } from '@nestjs/common';
import { LessThan, MoreThanOrEqual } from 'typeorm';
import { Clock, HOUR, later, MINUTE } from '../clock/clock';
import { Database } from '../database/database';
import { found } from '../errors/app-error';
import type { Download } from '../files/download';
import { API_PREFIX } from '../http/openapi';
import { Vault } from '../secrets/vault';
import { JobFile } from './job-file.entity';
import { Every, type JobOutcome } from './job-kinds';

const KEPT_MS = HOUR;

/** What a job reads and makes. It holds personal data, so it is encrypted and lasts an hour at most. */
@Injectable()
export class JobFiles {
  constructor(
    private readonly db: Database,
    private readonly vault: Vault,
    private readonly clock: Clock,
  ) {}

  async put(job_id: number, role: JobFile['role'], { name, type, body }: Download): Promise<void> {
    const sealed_body = this.vault.seal(body.toString('base64'));
    await this.db
      .repo(JobFile)
      .upsert({ job_id, role, name, type, sealed_body, created_at: this.clock.now() }, ['job_id', 'role']);
  }

  putJson(jobId: number, role: JobFile['role'], value: object): Promise<void> {
    return this.put(jobId, role, { name: role, type: 'application/json', body: Buffer.from(JSON.stringify(value)) });
  }

  async readJson(jobId: number, role: JobFile['role'], missing: string): Promise<unknown> {
    return JSON.parse(found(await this.find(jobId, role), missing).body.toString());
  }

  /** The outcome of an export: its file waits at `file_url` for whoever started the job. */
  async offer(jobId: number, file: Download): Promise<JobOutcome> {
    await this.put(jobId, 'download', file);
    return { message: 'Файл готов.', result: { file_url: `${API_PREFIX}/jobs/${jobId}/file` } };
  }

  async find(job_id: number, role: JobFile['role']): Promise<Download | null> {
    const file = await this.db
      .repo(JobFile)
      .findOneBy({ job_id, role, created_at: MoreThanOrEqual(this.oldestKept()) });
    return file && { name: file.name, type: file.type, body: Buffer.from(this.vault.open(file.sealed_body), 'base64') };
  }

  async erase(job_id: number, role: JobFile['role']): Promise<void> {
    await this.db.repo(JobFile).delete({ job_id, role });
  }

  @Every(10 * MINUTE, 'purge-job-files')
  async purge(): Promise<void> {
    await this.db.repo(JobFile).delete({ created_at: LessThan(this.oldestKept()) });
  }

  private oldestKept(): Date {
    return later(this.clock.now(), -KEPT_MS);
  }
}
