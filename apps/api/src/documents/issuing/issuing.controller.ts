import { EduGroup, EduGroupsService } from '#learning';
import { Scope } from '#people';
import { CurrentActor, Id, Operation, type Actor } from '#platform';
import { CAPABILITIES, STAFF_AND_CLIENT } from '@dopusk/roles';
import { Body, Controller, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { DocumentView } from '../issued/document.schemas';
import { IssuedDocumentsService } from '../issued/issued-documents.service';
import { ISSUERS } from '../protocols/issuers';
import { IssuanceOverview } from './issuance-overview';
import { FlowIssueOptions, Issuance, IssueOptions, IssueReport } from './issuing.schemas';
import { IssuingService } from './issuing.service';
import { Statements } from './statements';

@ApiTags('documents')
@Controller()
export class IssuingController {
  constructor(
    private readonly scope: Scope,
    private readonly groups: EduGroupsService,
    private readonly issuing: IssuingService,
    private readonly overview: IssuanceOverview,
    private readonly statements: Statements,
    private readonly documents: IssuedDocumentsService,
  ) {}

  @Put('courseresults/certificates/bids/:bid/courses/:course')
  @Operation({
    summary: 'Issue a protocol for the new results, and documents to those who passed',
    access: ISSUERS,
    returns: IssueReport,
    once: true,
  })
  async issueDocuments(
    @CurrentActor() actor: Actor,
    @Id('bid') bidId: number,
    @Id('course') courseId: number,
    @Body({ schema: IssueOptions }) options: IssueOptions,
  ) {
    const group = await this.groups.ofBid(actor, bidId, courseId);
    return this.issuing.issue(actor, group.id, options);
  }

  @Put('flows/:id/documents')
  @Operation({
    summary: "Issue a whole flow's documents: a protocol for each branch, with an extract for each company",
    access: CAPABILITIES.issueDocuments,
    returns: IssueReport,
    once: true,
  })
  issueFlowDocuments(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: FlowIssueOptions }) options: FlowIssueOptions,
  ) {
    return this.issuing.issueFlow(actor, id, options);
  }

  @Put('protocols/:id/documents')
  @Operation({
    summary: 'Issue a protocol that was only numbered, with the registry numbers known by now',
    access: ISSUERS,
    returns: IssueReport,
    once: true,
  })
  issueReservedProtocol(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.issuing.issueReserved(actor, id);
  }

  @Get('flows/:id/issuance')
  @Operation({
    summary: 'Who in a flow is ready for documents, and who lacks what',
    access: CAPABILITIES.issueDocuments,
    returns: Issuance,
  })
  getFlowIssuance(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.overview.ofFlow(actor, id);
  }

  @Get('edu-groups/:id/issuance')
  @Operation({ summary: 'The same for one group', access: STAFF_AND_CLIENT, returns: Issuance })
  async getGroupIssuance(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.overview.ofGroups(actor, [await this.scope.get(actor, EduGroup, id)]);
  }

  @Post('edu-groups/:id/learners/:learnerId/statement')
  @Operation({
    summary: 'Issue the справка of someone who did not finish',
    access: ISSUERS,
    returns: DocumentView,
    status: 201,
  })
  async issueStatement(@CurrentActor() actor: Actor, @Id() id: number, @Id('learnerId') learnerId: number) {
    return this.documents.view(await this.statements.issue(actor, id, learnerId));
  }
}
