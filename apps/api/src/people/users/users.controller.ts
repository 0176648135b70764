import { CurrentActor, Id, Operation, pageOf, type Actor } from '#platform';
import { STAFF } from '@dopusk/roles';
import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { z } from 'zod';
import { UserSearch } from './user-search';
import { UnlinkedUser, UnlinkedUsersQuery, UserIds, UserLink, UsersQuery, UserSummary, UserView } from './user.schemas';
import { UsersService } from './users.service';

@ApiTags('accounts')
@Controller()
export class UsersController {
  constructor(
    private readonly search: UserSearch,
    private readonly users: UsersService,
  ) {}

  @Get('users')
  @Operation({ summary: 'Accounts by name, login, e-mail or phone', access: STAFF, returns: pageOf(UserSummary) })
  listUsers(@CurrentActor() actor: Actor, @Query({ schema: UsersQuery }) filters: UsersQuery) {
    return this.search.list(actor, filters);
  }

  @Delete('users')
  @Operation({ summary: 'Deactivate several accounts, all or none', access: STAFF })
  deactivateUsers(@CurrentActor() actor: Actor, @Body({ schema: UserIds }) { ids }: z.output<typeof UserIds>) {
    return this.users.deactivate(actor, ids);
  }

  @Get('users/:id')
  @Operation({ summary: 'An account, with its consent to personal data', access: STAFF, returns: UserView })
  getUser(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.search.describe(actor, id);
  }

  @Delete('users/:id')
  @Operation({ summary: 'Deactivate an account; its documents stay', access: STAFF })
  deactivateUser(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.users.deactivate(actor, [id]);
  }

  @Post('users/:id/restore')
  @Operation({ summary: 'Let a deactivated account sign in again', access: STAFF })
  restoreUser(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.users.restore(actor, id);
  }

  @Get('unlinked-users')
  @Operation({ summary: 'Active clients who belong to no company', access: STAFF, returns: pageOf(UnlinkedUser) })
  listUnlinkedUsers(@CurrentActor() actor: Actor, @Query({ schema: UnlinkedUsersQuery }) filters: UnlinkedUsersQuery) {
    return this.search.unlinked(actor, filters);
  }

  @Post('unlinked-users/:id/link')
  @Operation({ summary: 'Make an unlinked user a client of a company', access: STAFF })
  linkUser(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: UserLink }) link: z.output<typeof UserLink>,
  ) {
    return this.users.link(actor, id, link.company_id);
  }
}
