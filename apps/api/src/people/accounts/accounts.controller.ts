import { CurrentActor, Operation, type Actor } from '#platform';
import { ROLES } from '@dopusk/roles';
import { Body, Controller, Delete, Get, Post, Req, UseGuards } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { promisify } from 'node:util';
import { CurrentUser, SignIn } from './account.schemas';
import { CurrentUserService } from './current-user.service';
import { SignInGuard } from './passport';

@ApiTags('session')
@Controller()
export class AccountsController {
  constructor(private readonly currentUser: CurrentUserService) {}

  @Post('authsessions')
  @UseGuards(SignInGuard)
  @Operation({
    summary: 'Sign in with a password and one of login, email, phone',
    access: 'public',
    returns: CurrentUser,
  })
  signIn(@CurrentActor() actor: Actor, @Body({ schema: SignIn }) _checkedByGuard: unknown) {
    return this.currentUser.describe(actor);
  }

  @Delete('authsessions')
  @Operation({ summary: 'Sign out', access: 'public' })
  async signOut(@Req() request: Request) {
    await promisify(request.session.destroy.bind(request.session))();
  }

  @Get('users/me')
  @Operation({
    summary: 'The signed-in user',
    access: ROLES,
    inClass: true,
    beforeEnrolment: true,
    returns: CurrentUser,
  })
  getCurrentUser(@CurrentActor() actor: Actor) {
    return this.currentUser.describe(actor);
  }
}
