import { EduGroupsService } from '#learning';
import { CurrentActor, Id, Operation, pageOf, PDF, type Actor, type PageQuery } from '#platform';
import { ROLES, STAFF_AND_CLIENT, STUDENTS } from '@dopusk/roles';
import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import {
  DocumentCheck,
  DocumentsQuery,
  DocumentView,
  MyDocument,
  MyDocumentsQuery,
  VerifyCode,
} from './document.schemas';
import { IssuedDocumentsService } from './issued-documents.service';

@ApiTags('documents')
@Controller()
export class IssuedDocumentsController {
  constructor(
    private readonly documents: IssuedDocumentsService,
    private readonly groups: EduGroupsService,
  ) {}

  @Get('courseresults/certificates/bids/:bid/courses/:course')
  @Operation({ summary: "The documents of a bid's course", access: STAFF_AND_CLIENT, returns: pageOf(DocumentView) })
  async listCourseDocuments(
    @CurrentActor() actor: Actor,
    @Id('bid') bidId: number,
    @Id('course') courseId: number,
    @Query({ schema: DocumentsQuery }) paging: PageQuery,
  ) {
    const group = await this.groups.ofBid(actor, bidId, courseId);
    return this.documents.ofGroup(actor, group.id, paging);
  }

  @Get('edu-groups/:id/documents')
  @Operation({
    summary: "A group's documents; a learner gets only their own",
    access: ROLES,
    returns: pageOf(DocumentView),
  })
  listGroupDocuments(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Query({ schema: DocumentsQuery }) paging: PageQuery,
  ) {
    return this.documents.ofGroup(actor, id, paging);
  }

  @Get('documents/mine')
  @Operation({ summary: 'The documents issued to me', access: STUDENTS, returns: pageOf(MyDocument) })
  listMyDocuments(@CurrentActor() actor: Actor, @Query({ schema: MyDocumentsQuery }) filters: MyDocumentsQuery) {
    return this.documents.mine(actor, filters);
  }

  @Get('documents/:id/file')
  @Operation({ summary: 'A document as a PDF', access: ROLES, returns: PDF })
  downloadDocument(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.documents.download(actor, id);
  }

  @Get('verify/:code')
  @Operation({ summary: 'Whether the document with this code is valid', access: 'public', returns: DocumentCheck })
  checkDocument(@Param('code', { schema: VerifyCode }) code: string) {
    return this.documents.check(code);
  }
}
