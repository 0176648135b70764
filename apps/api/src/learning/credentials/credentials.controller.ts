import { CurrentActor, Id, JobStarted, Operation, pageOf, PageQuery, view, type Actor } from '#platform';
import { STAFF_AND_CLIENT } from '@dopusk/roles';
import { Controller, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { CredentialsService } from './credentials.service';

const LearnerCredentials = z
  .object({ learner_id: z.int(), name: z.string(), login: z.string(), source_password: view.maybeText })
  .meta({ id: 'LearnerCredentials' });

@ApiTags('groups')
@Controller('edu-groups/:id')
export class CredentialsController {
  constructor(private readonly credentials: CredentialsService) {}

  @Get('credentials')
  @Operation({
    summary: "The learners' logins and first passwords; the viewing is audited",
    access: STAFF_AND_CLIENT,
    returns: pageOf(LearnerCredentials),
  })
  listGroupCredentials(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Query({ schema: PageQuery }) paging: PageQuery,
  ) {
    return this.credentials.sheet(actor, id, paging);
  }

  @Post('send_learners_credentials')
  @Operation({ summary: "E-mail the learners' logins", access: STAFF_AND_CLIENT, returns: JobStarted, status: 202 })
  sendGroupCredentials(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.credentials.sendToGroup(actor, id);
  }
}
