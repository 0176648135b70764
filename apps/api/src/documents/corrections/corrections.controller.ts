import { CurrentActor, Id, Operation, type Actor } from '#platform';
import { CAPABILITIES } from '@dopusk/roles';
import { Body, Controller, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { DocumentView } from '../issued/document.schemas';
import type { IssuedDocument } from '../issued/issued-document.entity';
import { IssuedDocumentsService } from '../issued/issued-documents.service';
import { ISSUERS } from '../protocols/issuers';
import { Annulment, CorrectionInput, CorrectionReport, DuplicateInput, RecordedPerson } from './correction.schemas';
import { CorrectionsService } from './corrections.service';
import { DuplicatesService } from './duplicates.service';

@ApiTags('documents')
@Controller()
export class CorrectionsController {
  constructor(
    private readonly corrections: CorrectionsService,
    private readonly duplicates: DuplicatesService,
    private readonly documents: IssuedDocumentsService,
  ) {}

  @Get('courseresults/certificates/:eduGroupId/:learnerId')
  @Operation({
    summary: "A learner's details as the group's papers have them",
    access: ISSUERS,
    returns: RecordedPerson,
  })
  getRecordedPerson(
    @CurrentActor() actor: Actor,
    @Id('eduGroupId') groupId: number,
    @Id('learnerId') learnerId: number,
  ) {
    return this.corrections.recorded(actor, groupId, learnerId);
  }

  @Put('courseresults/certificates/:eduGroupId/:learnerId')
  @Operation({
    summary: "Correct a learner's papers: annul and reissue",
    access: ISSUERS,
    returns: CorrectionReport,
    once: true,
  })
  async correctDocuments(
    @CurrentActor() actor: Actor,
    @Id('eduGroupId') groupId: number,
    @Id('learnerId') learnerId: number,
    @Body({ schema: CorrectionInput }) input: CorrectionInput,
  ) {
    const { annulled, issued } = await this.corrections.correct(actor, groupId, learnerId, input);
    const views = (documents: IssuedDocument[]) => Promise.all(documents.map((each) => this.documents.view(each)));
    return { annulled: await views(annulled), issued: await views(issued) };
  }

  @Post('documents/:id/duplicate')
  @Operation({
    summary: 'Issue a duplicate of a lost or damaged paper',
    access: ISSUERS,
    returns: DocumentView,
    status: 201,
  })
  async issueDuplicate(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: DuplicateInput }) input: DuplicateInput,
  ) {
    return this.documents.view(await this.duplicates.issue(actor, id, input));
  }

  @Put('documents/:id/annul')
  @Operation({
    summary: 'Annul an imported record or a справка, with no replacement',
    access: CAPABILITIES.issueDocuments,
    returns: DocumentView,
  })
  async annulDocument(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: Annulment }) { reason }: Annulment,
  ) {
    return this.documents.view(await this.duplicates.annul(actor, id, reason));
  }
}
