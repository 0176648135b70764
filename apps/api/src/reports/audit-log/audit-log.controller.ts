import { Operation, XLSX } from '#platform';
import { ADMIN } from '@dopusk/roles';
import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { AuditLog } from './audit-log';
import { AuditChoices, AuditFilters, AuditPage, AuditQuery } from './audit-log.schemas';

@ApiTags('privacy')
@Controller('audit-log')
export class AuditLogController {
  constructor(private readonly log: AuditLog) {}

  @Get()
  @Operation({ summary: 'The audit log, newest first', access: ADMIN, returns: AuditPage })
  listAuditLog(@Query({ schema: AuditQuery }) query: AuditQuery) {
    return this.log.list(query);
  }

  @Get('choices')
  @Operation({ summary: 'The actions and kinds of record, with their titles', access: ADMIN, returns: AuditChoices })
  getAuditChoices() {
    return Promise.resolve(this.log.choices);
  }

  @Get('export')
  @Operation({ summary: 'The filtered audit log as a spreadsheet', access: ADMIN, returns: XLSX })
  exportAuditLog(@Query({ schema: AuditFilters }) filters: AuditFilters) {
    return this.log.export(filters);
  }
}
