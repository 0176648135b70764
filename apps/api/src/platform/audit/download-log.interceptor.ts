import { Injectable, type CallHandler, type ExecutionContext, type NestInterceptor } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request } from 'express';
import { mergeMap, type Observable } from 'rxjs';
import { actorOf } from '../access/actor';
import { OPERATION, type OperationSpec } from '../access/operation';
import { Database } from '../database/database';
import { Job } from '../jobs/job.entity';
import { CENTRE_ID } from '../settings/centre.entity';
import { AuditEntry } from './audit-entry.entity';
import { LOGGED_DOWNLOADS, UNLOGGED_DOWNLOADS } from './downloads';

/** Logs every file and printout that may name people. The entry is written first: with no entry, there is no file. */
@Injectable()
export class DownloadLogInterceptor implements NestInterceptor {
  constructor(
    private readonly reflector: Reflector,
    private readonly db: Database,
  ) {}

  intercept(context: ExecutionContext, next: CallHandler<unknown>): Observable<unknown> {
    const handler = context.getHandler();
    const isFile = typeof this.reflector.get<OperationSpec>(OPERATION, handler).returns === 'string';
    const isLogged = isFile ? !UNLOGGED_DOWNLOADS.includes(handler.name) : handler.name in LOGGED_DOWNLOADS;
    if (!isLogged) return next.handle();
    return next.handle().pipe(
      mergeMap(async (result) => {
        await this.record(context.switchToHttp().getRequest<Request>(), handler.name, isFile);
        return result;
      }),
    );
  }

  private async record(request: Request, operation: string, isFile: boolean): Promise<void> {
    const [subject, parameter] = LOGGED_DOWNLOADS[operation]?.about ?? ['centre'];
    const subject_id = parameter ? Number(request.params[parameter] ?? request.query[parameter]) : CENTRE_ID;
    // A job is forgotten in a month, so the entry keeps its kind.
    const job = operation === 'downloadJobFile' ? await this.db.get(Job, subject_id) : null;
    await this.db.insert(AuditEntry, {
      user_id: actorOf(request)?.user_id ?? null,
      ip: request.ip ?? null,
      action: isFile ? 'file_downloaded' : 'printout_opened',
      subject,
      subject_id,
      details: { operation, job_kind: job?.kind },
    });
  }
}
