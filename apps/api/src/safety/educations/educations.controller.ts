import { AcceptsScan } from '#documents';
import {
  AcceptsSpreadsheet,
  CurrentActor,
  FileBytes,
  found,
  GivenImportOptions,
  Id,
  invalid,
  JobStarted,
  FileOnDisk,
  Operation,
  pageOf,
  XLSX,
  type Actor,
  type ImportOptions,
  type LocalFile,
} from '#platform';
import { STAFF_AND_CLIENT } from '@dopusk/roles';
import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { EducationList } from './education-list';
import { EducationScans } from './education-scans';
import {
  EducationFields,
  EducationPreview,
  EducationsQuery,
  EducationSubjects,
  EducationView,
  ManyQuery,
  OneOrMany,
  ScanTarget,
} from './education.schemas';
import { EducationsService } from './educations.service';
import { HistoryImport } from './import/history-import';

const access = STAFF_AND_CLIENT;

@ApiTags('educations')
@Controller('educations')
export class EducationsController {
  constructor(
    private readonly educations: EducationsService,
    private readonly list: EducationList,
    private readonly scans: EducationScans,
    private readonly history: HistoryImport,
  ) {}

  @Get('company/:id')
  @Operation({
    summary: "A company's training, held here or elsewhere, and planned",
    access,
    returns: pageOf(EducationView),
  })
  listCompanyEducations(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Query({ schema: EducationsQuery }) filters: EducationsQuery,
  ) {
    return this.list.ofCompany(actor, id, filters);
  }

  @Get('learners/:id')
  @Operation({
    summary: "An employee's training, held here or elsewhere, and planned",
    access,
    returns: pageOf(EducationView),
  })
  listLearnerEducations(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Query({ schema: EducationsQuery }) filters: EducationsQuery,
  ) {
    return this.list.ofLearner(actor, id, filters);
  }

  @Get('company/:id/subjects')
  @Operation({ summary: "What a company's records may be of", access, returns: EducationSubjects })
  getEducationSubjects(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.educations.subjects(actor, id);
  }

  @Post()
  @Operation({
    summary: 'Record outside or planned training, or another dated record; a list is written whole or not at all',
    access,
    returns: z.union([EducationView, z.object({ items: z.array(EducationView) })]),
    status: 201,
  })
  async createEducations(
    @CurrentActor() actor: Actor,
    @Query({ schema: ManyQuery }) { many }: ManyQuery,
    @Body({ schema: OneOrMany }) body: OneOrMany,
  ) {
    if (many && !Array.isArray(body)) throw invalid('many', 'list_expected', 'При many=true передайте список записей.');
    const items = await this.list.records(actor, await this.educations.create(actor, body));
    return Array.isArray(body) ? { items } : found(items[0], 'Запись не найдена.');
  }

  @Put(':id')
  @Operation({ summary: 'Replace a whole record, to correct it or give a planned one its result', access })
  updateEducation(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: EducationFields }) input: EducationFields,
  ) {
    return this.educations.update(actor, id, input);
  }

  @Delete(':id')
  @Operation({ summary: 'Remove a record, and its scan unless another record shares it', access })
  deleteEducation(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.educations.remove(actor, id);
  }

  @Post('scan')
  @AcceptsScan({ education_ids: { type: 'string', description: 'Separated by commas' } })
  @Operation({ summary: 'Attach one scan to one or more records', access })
  attachEducationScan(
    @CurrentActor() actor: Actor,
    @FileOnDisk() file: LocalFile,
    @GivenImportOptions(ScanTarget) target: ScanTarget,
  ) {
    return this.scans.attach(actor, target.education_ids.match(/\d+/g)?.map(Number) ?? [], file);
  }

  @Get(':id/scan')
  @Operation({ summary: "A record's scan", access, returns: 'application/octet-stream' })
  downloadEducationScan(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.scans.read(actor, id);
  }

  @Delete(':id/scan')
  @Operation({ summary: 'Take the scan off a record', access })
  detachEducationScan(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.scans.detach(actor, id);
  }

  @Get('company/:id/template')
  @Operation({ summary: 'A spreadsheet to fill in with the history', access, returns: XLSX })
  downloadEducationTemplate(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.history.template(actor, id);
  }

  @Post('company/:id/upload')
  @AcceptsSpreadsheet()
  @Operation({
    summary: "Import records; the job's result is {created, updated, unchanged, errors}",
    access,
    returns: JobStarted,
    status: 202,
  })
  uploadEducations(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @FileBytes() file: Buffer,
    @GivenImportOptions() options: ImportOptions,
  ) {
    return this.history.start(actor, id, file, options);
  }

  @Get('company/:id/upload/:job_id')
  @Operation({ summary: 'How an import read its file; kept for an hour', access, returns: EducationPreview })
  getEducationPreview(@CurrentActor() actor: Actor, @Id() id: number, @Id('job_id') jobId: number) {
    return this.history.preview(actor, id, jobId);
  }
}
