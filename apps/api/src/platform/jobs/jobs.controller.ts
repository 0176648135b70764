import { ROLES } from '@dopusk/roles';
import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, type Actor } from '../access/actor';
import { Operation } from '../access/operation';
import { Id } from '../http/params';
import { JobView } from './job.schemas';
import { Jobs } from './jobs';

@ApiTags('platform')
@Controller('jobs')
export class JobsController {
  constructor(private readonly jobs: Jobs) {}

  @Get(':id')
  @Operation({ summary: 'Progress and result of a job that the caller started', access: ROLES, returns: JobView })
  async getJob(@CurrentActor() actor: Actor, @Id() id: number) {
    const job = await this.jobs.get(actor, id);
    return { ...job, result: job.result && { ...job.result } };
  }
}
