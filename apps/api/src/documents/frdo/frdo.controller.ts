import { CurrentActor, Id, Operation, pageOf, PageQuery, XLSX, type Actor } from '#platform';
import { ADMIN as access } from '@dopusk/roles';
import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { FrdoDetails } from './frdo-details.service';
import { FrdoDocuments } from './frdo-documents.service';
import { FrdoWorkbooks } from './frdo-workbooks.service';
import { DiplomaInput, DueDocument, DueQuery, ProgrammeInput, WorkbookRequest, WorkbookView } from './frdo.schemas';

@ApiTags('registries')
@Controller('frdo')
export class FrdoController {
  constructor(
    private readonly documents: FrdoDocuments,
    private readonly details: FrdoDetails,
    private readonly workbooks: FrdoWorkbooks,
  ) {}

  @Get('documents')
  @Operation({
    summary: 'What ФРДО is owed, by when, and what each document lacks',
    access,
    returns: pageOf(DueDocument),
  })
  listFrdoDocuments(@CurrentActor() actor: Actor, @Query({ schema: DueQuery }) query: DueQuery) {
    return this.documents.listDue(actor, query);
  }

  @Put('courses/:id')
  @Operation({ summary: 'Set what ФРДО asks about a course', access })
  setFrdoProgramme(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: ProgrammeInput }) input: ProgrammeInput,
  ) {
    return this.details.setProgramme(actor, id, input);
  }

  @Put('learners/:id')
  @Operation({ summary: "Set the details of a learner's earlier diploma", access })
  setFrdoDiploma(@CurrentActor() actor: Actor, @Id() id: number, @Body({ schema: DiplomaInput }) input: DiplomaInput) {
    return this.details.setDiploma(actor, id, input);
  }

  @Get('workbooks')
  @Operation({ summary: 'The workbooks made, newest first', access, returns: pageOf(WorkbookView) })
  listFrdoWorkbooks(@Query({ schema: PageQuery }) paging: PageQuery) {
    return this.workbooks.list(paging);
  }

  @Post('workbooks')
  @Operation({
    summary: 'Put the complete documents of a section into workbooks',
    access,
    returns: z.object({ workbooks: z.array(WorkbookView), held_count: z.int() }),
    status: 201,
  })
  makeFrdoWorkbooks(@CurrentActor() actor: Actor, @Body({ schema: WorkbookRequest }) { section }: WorkbookRequest) {
    return this.workbooks.make(actor, section);
  }

  @Get('workbooks/:id/file')
  @Operation({ summary: 'A workbook as it was made', access, returns: XLSX })
  downloadFrdoWorkbook(@Id() id: number) {
    return this.workbooks.download(id);
  }

  @Put('workbooks/:id/uploaded')
  @Operation({ summary: 'Say that ФРДО took it', access })
  markFrdoWorkbookUploaded(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.workbooks.markUploaded(actor, id);
  }

  @Delete('workbooks/:id')
  @Operation({ summary: 'Discard one that ФРДО has not taken', access })
  discardFrdoWorkbook(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.workbooks.discard(actor, id);
  }
}
