import { Operation } from '#platform';
import { ADMIN } from '@dopusk/roles';
import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { SystemStatus } from './system-status';
import { SystemStatusView } from './system-status.schemas';

@ApiTags('monitoring')
@Controller('system-status')
export class SystemStatusController {
  constructor(private readonly status: SystemStatus) {}

  @Get()
  @Operation({
    summary: 'The queue, mail, registries, storage and backups: what is wrong and what to do',
    access: ADMIN,
    returns: SystemStatusView,
  })
  getSystemStatus() {
    return this.status.check();
  }
}
