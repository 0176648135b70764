import { ROLES } from '@dopusk/roles';
import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, type Actor } from '../access/actor';
import { Operation } from '../access/operation';
import { found } from '../errors/app-error';
import { Id } from '../http/params';
import { JobFiles } from '../jobs/job-files';
import { Jobs } from '../jobs/jobs';
import { SpreadsheetImports } from './spreadsheet-imports';
import { XLSX } from './write-spreadsheet';

@ApiTags('platform')
@Controller('jobs')
export class JobDownloadsController {
  constructor(
    private readonly jobs: Jobs,
    private readonly files: JobFiles,
    private readonly imports: SpreadsheetImports,
  ) {}

  @Get(':id/file')
  @Operation({ summary: 'The file that an export made, for an hour', access: ROLES, returns: XLSX })
  async downloadJobFile(@CurrentActor() actor: Actor, @Id() id: number) {
    const job = await this.jobs.get(actor, id);
    return found(await this.files.stream(job.id, 'download'), 'Файла нет: он хранится один час. Повторите выгрузку.');
  }

  @Get(':id/errors')
  @Operation({ summary: "An import's errors as a spreadsheet", access: ROLES, returns: XLSX })
  downloadImportErrors(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.imports.errorsFile(actor, id);
  }
}
