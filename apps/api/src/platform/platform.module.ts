import { Global, Module, type DynamicModule } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_INTERCEPTOR, APP_PIPE, DiscoveryModule } from '@nestjs/core';
import { DataSource } from 'typeorm';
import { AccessGuard } from './access/access.guard';
import { Audit } from './audit/audit';
import { AuditEntry } from './audit/audit-entry.entity';
import { BackupRun } from './backups/backup-run.entity';
import { BackupSchedule } from './backups/backup-schedule';
import { Backups } from './backups/backups';
import { DownloadLogInterceptor } from './audit/download-log.interceptor';
import { Clock } from './clock/clock';
import { Config } from './config/config';
import { Bulk } from './database/bulk';
import { Claims } from './database/claims';
import { Database } from './database/database';
import { DocxTemplate } from './docx/docx-template.entity';
import { DocxTemplates } from './docx/docx-templates';
import { DocxTemplatesController } from './docx/docx-templates.controller';
import { ErrorFilter } from './errors/error.filter';
import { Events } from './events/events';
import { MethodFinder } from './events/method-finder';
import { BlobStore } from './files/blob-store';
import { blobStoreFor } from './files/blob-store-for';
import { Files } from './files/files';
import { PostponedErasure } from './files/postponed-erasure.entity';
import { StoredFile } from './files/stored-file.entity';
import { ContentHost } from './http/content-host';
import { PagePolicy } from './http/page-policy';
import { HealthController } from './http/health.controller';
import { BodyGuard } from './http/body.guard';
import { ResponseInterceptor } from './http/response.interceptor';
import { ValidationPipe } from './http/validation.pipe';
import { IdempotencyInterceptor } from './idempotency/idempotency.interceptor';
import { StoredAnswer } from './idempotency/stored-answer.entity';
import { StoredAnswers } from './idempotency/stored-answers';
import { JobFile, JobFilePart } from './jobs/job-file.entity';
import { JobFiles } from './jobs/job-files';
import { JobQueue } from './jobs/job-queue';
import { JobRunner } from './jobs/job-runner';
import { JobWorker } from './jobs/job-worker';
import { Job } from './jobs/job.entity';
import { Jobs } from './jobs/jobs';
import { JobsController } from './jobs/jobs.controller';
import { Pacing } from './jobs/pacing';
import { Log } from './logging/log';
import { LetterRenderer } from './mail/letter-renderer';
import { MailDelivery } from './mail/mail-delivery';
import { MailMessage } from './mail/mail-message.entity';
import { Mailer } from './mail/mailer';
import { OutboxController } from './mail/outbox.controller';
import { Heartbeat } from './monitoring/heartbeat';
import { Metrics } from './monitoring/metrics';
import { Monitor } from './monitoring/monitor';
import { Vitals } from './monitoring/vitals';
import { WorkerBeat } from './monitoring/worker-beat.entity';
import { Counter } from './numbering/counter.entity';
import { Numbering } from './numbering/numbering';
import { PdfRenderer } from './pdf/pdf-renderer';
import { Vault } from './secrets/vault';
import { SessionStore } from './sessions/session-store';
import { Session } from './sessions/session.entity';
import { Branch } from './settings/branch.entity';
import { BranchesController } from './settings/branches.controller';
import { BranchesService } from './settings/branches.service';
import { Centre } from './settings/centre.entity';
import { SettingsController } from './settings/settings.controller';
import { SettingsService } from './settings/settings.service';
import { Sms } from './sms/sms';
import { SmsDelivery } from './sms/sms-delivery';
import { Throttle } from './throttle/throttle';
import { ThrottleCounter } from './throttle/throttle-counter.entity';
import { JobDownloadsController } from './spreadsheets/job-downloads.controller';
import { SpreadsheetImports } from './spreadsheets/spreadsheet-imports';

export const PLATFORM_ENTITIES = [
  AuditEntry,
  BackupRun,
  Branch,
  Centre,
  Counter,
  DocxTemplate,
  Job,
  JobFile,
  JobFilePart,
  MailMessage,
  PostponedErasure,
  Session,
  StoredAnswer,
  StoredFile,
  ThrottleCounter,
  WorkerBeat,
];

const SERVICES = [
  Audit,
  Backups,
  BranchesService,
  Bulk,
  Clock,
  ContentHost,
  PagePolicy,
  Database,
  DocxTemplates,
  Events,
  Files,
  JobFiles,
  JobQueue,
  Jobs,
  JobWorker,
  Log,
  Mailer,
  Numbering,
  Pacing,
  PdfRenderer,
  SessionStore,
  SettingsService,
  Sms,
  Throttle,
  SpreadsheetImports,
  Vault,
  Vitals,
];

@Global()
@Module({
  imports: [DiscoveryModule],
  controllers: [
    BranchesController,
    DocxTemplatesController,
    HealthController,
    JobDownloadsController,
    JobsController,
    OutboxController,
    SettingsController,
  ],
  providers: [
    ...SERVICES,
    BackupSchedule,
    Claims,
    Heartbeat,
    JobRunner,
    LetterRenderer,
    MailDelivery,
    MethodFinder,
    Metrics,
    Monitor,
    SmsDelivery,
    StoredAnswers,
    { provide: BlobStore, useFactory: blobStoreFor, inject: [Config] },
    { provide: APP_FILTER, useClass: ErrorFilter },
    { provide: APP_GUARD, useClass: AccessGuard },
    { provide: APP_GUARD, useClass: BodyGuard },
    { provide: APP_INTERCEPTOR, useClass: IdempotencyInterceptor },
    { provide: APP_INTERCEPTOR, useClass: ResponseInterceptor },
    { provide: APP_INTERCEPTOR, useClass: DownloadLogInterceptor },
    { provide: APP_PIPE, useClass: ValidationPipe },
  ],
  exports: [...SERVICES, BlobStore],
})
export class PlatformModule {
  static forRoot(config: Config, dataSource: DataSource): DynamicModule {
    return {
      module: PlatformModule,
      providers: [
        { provide: Config, useValue: config },
        { provide: DataSource, useValue: dataSource },
      ],
      exports: [Config],
    };
  }
}
