import { CurrentVisitor, Operation, type Visitor } from '#platform';
import { Body, Controller, Post, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import type { z } from 'zod';
import { CurrentUser } from '../accounts/account.schemas';
import { CurrentUserService } from '../accounts/current-user.service';
import { startSession } from '../accounts/start-session';
import { Recovery, RecoveryRequest, SignInLink, SignInLinkRequest } from './recovery.schemas';
import { RecoveryService } from './recovery.service';

@ApiTags('accounts')
@Controller()
export class RecoveryController {
  constructor(
    private readonly recovery: RecoveryService,
    private readonly currentUser: CurrentUserService,
  ) {}

  @Post('email-auth')
  @Operation({ summary: 'Mail a sign-in link; the answer is the same for an unknown address', access: 'public' })
  requestSignInLink(
    @CurrentVisitor() visitor: Visitor,
    @Body({ schema: SignInLinkRequest }) { email }: z.output<typeof SignInLinkRequest>,
  ) {
    return this.recovery.sendLink('sign_in', email, visitor);
  }

  @Post('email-auth/approve')
  @Operation({ summary: "Sign in with a link's token", access: 'public', returns: CurrentUser })
  async signInByLink(
    @Req() request: Request,
    @CurrentVisitor() visitor: Visitor,
    @Body({ schema: SignInLink }) input: SignInLink,
  ) {
    const actor = await this.recovery.signIn(input, visitor);
    await startSession(request, actor);
    return this.currentUser.describe(actor);
  }

  @Post('password-recovery')
  @Operation({ summary: 'Send a recovery link; the answer is the same for an unknown account', access: 'public' })
  requestRecovery(
    @CurrentVisitor() visitor: Visitor,
    @Body({ schema: RecoveryRequest }) { login }: z.output<typeof RecoveryRequest>,
  ) {
    return this.recovery.sendLink('recovery', login, visitor);
  }

  @Post('password-recovery/approve')
  @Operation({ summary: "Set a password with a link's token, and sign in", access: 'public', returns: CurrentUser })
  async recoverPassword(
    @Req() request: Request,
    @CurrentVisitor() visitor: Visitor,
    @Body({ schema: Recovery }) input: Recovery,
  ) {
    const actor = await this.recovery.setPassword(input, visitor);
    await startSession(request, actor);
    return this.currentUser.describe(actor);
  }
}
