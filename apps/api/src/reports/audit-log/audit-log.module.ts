import { Module } from '@nestjs/common';
import { AuditLog } from './audit-log';
import { AuditLogController } from './audit-log.controller';

@Module({ controllers: [AuditLogController], providers: [AuditLog] })
export class AuditLogModule {}
