import { CurrentVisitor, Operation, type Visitor } from '#platform';
import { Body, Controller, Get, Post, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { CurrentUser } from '../accounts/account.schemas';
import { CurrentUserService } from '../accounts/current-user.service';
import { startSession } from '../accounts/start-session';
import { ConsentText, Registration, RegistrationApproval } from './registration.schemas';
import { RegistrationService } from './registration.service';

@ApiTags('accounts')
@Controller('registration')
export class RegistrationController {
  constructor(
    private readonly registration: RegistrationService,
    private readonly currentUser: CurrentUserService,
  ) {}

  @Get('consent')
  @Operation({ summary: 'The consent to the processing of personal data', access: 'public', returns: ConsentText })
  getConsentText() {
    return this.registration.consent();
  }

  @Post()
  @Operation({ summary: "Start a company owner's registration; mails a one-time code", access: 'public' })
  register(@CurrentVisitor() visitor: Visitor, @Body({ schema: Registration }) form: Registration) {
    return this.registration.start(form, visitor);
  }

  @Post('approve')
  @Operation({
    summary: 'Create the account and sign in; it gets a company only if the ИНН is new',
    access: 'public',
    returns: CurrentUser,
    status: 201,
  })
  async approveRegistration(
    @Req() request: Request,
    @CurrentVisitor() visitor: Visitor,
    @Body({ schema: RegistrationApproval }) approval: RegistrationApproval,
  ) {
    const actor = await this.registration.approve(approval, visitor);
    await startSession(request, actor);
    return this.currentUser.describe(actor);
  }
}
