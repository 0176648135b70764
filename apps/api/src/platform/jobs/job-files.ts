import { Injectable } from '@nestjs/common';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { LessThan, MoreThanOrEqual } from 'typeorm';
import { Clock, HOUR, later, MINUTE } from '../clock/clock';
import { Database } from '../database/database';
import { found } from '../errors/app-error';
import type { ByteRange, Download, FlowingDownload, StreamedDownload } from '../files/download';
import { API_PREFIX } from '../http/openapi';
import { Vault } from '../secrets/vault';
import { JobFile, JobFilePart } from './job-file.entity';
import { Every, type JobOutcome } from './job-kinds';

const KEPT_MS = HOUR;
const PART_BYTES = 512 * 1024;

async function* partsOf(body: Buffer | Readable): AsyncGenerator<Buffer> {
  let [waiting, size]: [Buffer[], number] = [[], 0];
  for await (const chunk of Buffer.isBuffer(body) ? [body] : (body as AsyncIterable<Buffer>)) {
    waiting.push(chunk);
    size += chunk.length;
    if (size < PART_BYTES) continue;
    let rest = waiting.length === 1 ? chunk : Buffer.concat(waiting);
    for (; rest.length >= PART_BYTES; rest = rest.subarray(PART_BYTES)) yield rest.subarray(0, PART_BYTES);
    [waiting, size] = [[rest], rest.length];
  }
  if (size > 0) yield Buffer.concat(waiting);
}

/** What a job reads and makes. It holds personal data, so it is encrypted and lasts an hour at most. */
@Injectable()
export class JobFiles {
  constructor(
    private readonly db: Database,
    private readonly vault: Vault,
    private readonly clock: Clock,
  ) {}

  async put(job_id: number, role: JobFile['role'], { name, type, body }: Download | FlowingDownload): Promise<void> {
    await this.erase(job_id, role);
    const file = await this.db.insert(JobFile, { job_id, role, name, type });
    let size = 0;
    for await (const part of partsOf(body)) {
      await this.db.sql('INSERT INTO job_file_parts (job_file_id, position, sealed_bytes) VALUES ($1, $2, $3)', [
        file.id,
        size / PART_BYTES,
        this.vault.sealBytes(part),
      ]);
      size += part.length;
    }
    await this.db.update(file, { size, created_at: this.clock.now() });
  }

  putJson(jobId: number, role: JobFile['role'], value: object): Promise<void> {
    return this.put(jobId, role, { name: role, type: 'application/json', body: Buffer.from(JSON.stringify(value)) });
  }

  async readJson(jobId: number, role: JobFile['role'], missing: string): Promise<unknown> {
    return JSON.parse(found(await this.find(jobId, role), missing).body.toString());
  }

  /** The outcome of an export: its file waits at `file_url` for whoever started the job. */
  async offer(jobId: number, file: Download | FlowingDownload): Promise<JobOutcome> {
    await this.put(jobId, 'download', file);
    return { message: 'Файл готов.', result: { file_url: `${API_PREFIX}/jobs/${jobId}/file` } };
  }

  async find(jobId: number, role: JobFile['role']): Promise<Download | null> {
    const file = await this.stream(jobId, role);
    return file && { name: file.name, type: file.type, body: await buffer(await file.open()) };
  }

  async stream(job_id: number, role: JobFile['role']): Promise<StreamedDownload | null> {
    const file = await this.db
      .repo(JobFile)
      .findOneBy({ job_id, role, created_at: MoreThanOrEqual(this.oldestKept()) });
    if (!file || file.size === null) return null;
    const { id, name, type, size } = file;
    const open = (range: ByteRange = { start: 0, end: size - 1 }) =>
      Promise.resolve(Readable.from(this.read(id, range), { objectMode: false }));
    return { name, type, size, version: `job-file-${id}`, open };
  }

  async erase(job_id: number, role: JobFile['role']): Promise<void> {
    await this.db.repo(JobFile).delete({ job_id, role });
  }

  @Every(10 * MINUTE, 'purge-job-files')
  async purge(): Promise<void> {
    await this.db.repo(JobFile).delete({ created_at: LessThan(this.oldestKept()) });
  }

  private async *read(job_file_id: number, { start, end }: ByteRange): AsyncGenerator<Buffer> {
    for (let position = Math.floor(start / PART_BYTES); position * PART_BYTES <= end; position += 1) {
      const { sealed_bytes } = await this.db.repo(JobFilePart).findOneByOrFail({ job_file_id, position });
      const offset = position * PART_BYTES;
      yield this.vault.openBytes(sealed_bytes).subarray(Math.max(start - offset, 0), end + 1 - offset);
    }
  }

  private oldestKept(): Date {
    return later(this.clock.now(), -KEPT_MS);
  }
}
