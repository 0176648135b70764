import { CurrentActor, Id, JobStarted, Operation, type Actor } from '#platform';
import { CAPABILITIES } from '@dopusk/roles';
import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { REPORTERS } from '../registries/reporters';
import { MintrudFiles } from './mintrud-files.service';
import { XML } from './mintrud-xml';
import { ExportRequest, FileQuery, InnerFileQuery } from './mintrud.schemas';

@ApiTags('registries')
@Controller()
export class MintrudFilesController {
  constructor(private readonly files: MintrudFiles) {}

  @Get('edu-groups/:id/mintrud_educated_person')
  @Operation({
    summary: "The group's results as a file for Mintrud's registry, with the centre as trainer",
    access: CAPABILITIES.mintrudExport,
    returns: XML,
  })
  downloadMintrudXml(@CurrentActor() actor: Actor, @Id() id: number, @Query({ schema: FileQuery }) query: FileQuery) {
    return this.files.ofGroup(actor, id, query);
  }

  @Get('edu-groups/mintrud_educated_person_inner')
  @Operation({
    summary: 'The same for in-house training, with the company as trainer',
    access: REPORTERS,
    returns: XML,
  })
  downloadInHouseMintrudXml(@CurrentActor() actor: Actor, @Query({ schema: InnerFileQuery }) query: InnerFileQuery) {
    return this.files.ofCompany(actor, query);
  }

  @Get('bids/:id/report_xml/:courseId')
  @Operation({
    summary: "A course's results in the registry's format; nothing is marked as sent",
    access: REPORTERS,
    returns: XML,
  })
  downloadResultsXml(@CurrentActor() actor: Actor, @Id() id: number, @Id('courseId') courseId: number) {
    return this.files.report(actor, id, courseId);
  }

  @Post('mintrud/exports')
  @Operation({
    summary: 'Unsent records of a flow or a period as XML, or as a zip with a file for each trainer and each 5,000',
    access: REPORTERS,
    returns: JobStarted,
    status: 202,
  })
  exportMintrudRecords(@CurrentActor() actor: Actor, @Body({ schema: ExportRequest }) request: ExportRequest) {
    return this.files.startExport(actor, request);
  }
}
