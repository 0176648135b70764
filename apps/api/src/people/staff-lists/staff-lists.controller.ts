import {
  AcceptsSpreadsheet,
  CurrentActor,
  FileBytes,
  GivenImportOptions,
  Id,
  JobStarted,
  Operation,
  type Actor,
  type ImportOptions,
} from '#platform';
import { STAFF_AND_CLIENT } from '@dopusk/roles';
import { Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { StaffListsService } from './staff-lists.service';
import { StaffPreview } from './staff-preview';

const FILE_FIELD = 'learners_file';

@ApiTags('people')
@Controller('companies/:id/learners')
export class StaffListsController {
  constructor(private readonly lists: StaffListsService) {}

  @Post('upload')
  @AcceptsSpreadsheet(FILE_FIELD)
  @Operation({
    summary: "Import a staff list; the job's result is {created, updated, unchanged, errors}",
    access: STAFF_AND_CLIENT,
    returns: JobStarted,
    status: 202,
  })
  uploadLearners(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @FileBytes(FILE_FIELD) file: Buffer,
    @GivenImportOptions() options: ImportOptions,
  ) {
    return this.lists.startImport(actor, id, file, options);
  }

  @Get('upload/:job_id')
  @Operation({
    summary: 'How an import read its file and whom it touches; kept for an hour',
    access: STAFF_AND_CLIENT,
    returns: StaffPreview,
  })
  getStaffPreview(@CurrentActor() actor: Actor, @Id() id: number, @Id('job_id') jobId: number) {
    return this.lists.preview(actor, id, jobId);
  }
}
