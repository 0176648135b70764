import { CurrentActor, CurrentSession, Id, Operation, pageOf, PageQuery, view, type Actor } from '#platform';
import { ADMIN, ROLES } from '@dopusk/roles';
import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { OwnPassword } from '../accounts/password-check';
import { SessionsService } from './sessions.service';

const OwnSession = z
  .object({
    id: z.int(),
    device: z.string().describe('As the browser named itself on signing in'),
    ip: view.maybeText.describe('Where it was last seen'),
    created_at: view.instant,
    last_seen_at: view.instant.describe('To within five minutes'),
    is_current: z.boolean(),
    in_class: z.boolean().describe('Begun by a class code'),
  })
  .meta({ id: 'OwnSession' });

@ApiTags('security')
@Controller('users')
export class SessionsController {
  constructor(private readonly sessions: SessionsService) {}

  @Get('me/sessions')
  @Operation({ summary: 'Where one is signed in', access: ROLES, returns: pageOf(OwnSession) })
  getOwnSessions(
    @CurrentActor() actor: Actor,
    @CurrentSession() sessionId: string,
    @Query({ schema: PageQuery }) paging: PageQuery,
  ) {
    return this.sessions.own(actor, sessionId, paging);
  }

  @Post('me/sessions/:id/end')
  @Operation({ summary: "End one of one's sessions", access: ROLES })
  endOwnSession(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: OwnPassword }) { current_password }: OwnPassword,
  ) {
    return this.sessions.endOwn(actor, id, current_password);
  }

  @Post('me/sessions/end-others')
  @Operation({ summary: "End all one's sessions but this one", access: ROLES })
  endOtherSessions(
    @CurrentActor() actor: Actor,
    @CurrentSession() sessionId: string,
    @Body({ schema: OwnPassword }) { current_password }: OwnPassword,
  ) {
    return this.sessions.endOthers(actor, sessionId, current_password);
  }

  @Delete(':id/sessions')
  @Operation({ summary: "End all of an account's sessions, links and push subscriptions", access: ADMIN })
  endUserSessions(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.sessions.endAllOf(actor, id);
  }
}
