import { CurrentActor, CurrentVisitor, field, Operation, type Actor, type Visitor } from '#platform';
import { ROLES } from '@dopusk/roles';
import { Body, Controller, Post, Put, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Request } from 'express';
import { z } from 'zod';
import { newPasswordField } from '../accounts/new-password';
import { OwnPassword } from '../accounts/password-check';
import { startSession } from '../accounts/start-session';
import { OwnAccountService } from './own-account.service';

const PasswordChange = OwnPassword.extend({ password: newPasswordField() }).meta({ id: 'PasswordChange' });

const Subscription = z.object({ subscribed: field.flag('Подписка') }).meta({ id: 'MailSubscription' });

@ApiTags('accounts')
@Controller('users')
export class OwnAccountController {
  constructor(private readonly account: OwnAccountService) {}

  @Put('me/password')
  @Operation({ summary: "Change one's password, which ends one's other sessions", access: ROLES })
  async changePassword(
    @Req() request: Request,
    @CurrentActor() actor: Actor,
    @Body({ schema: PasswordChange }) { current_password, password }: z.output<typeof PasswordChange>,
  ) {
    await this.account.changePassword(actor, current_password, password);
    await startSession(request, actor);
  }

  @Post('me/email-confirmation')
  @Operation({ summary: "Mail a link that confirms one's e-mail", access: ROLES })
  requestEmailConfirmation(@CurrentActor() actor: Actor, @CurrentVisitor() visitor: Visitor) {
    return this.account.sendEmailConfirmation(actor, visitor);
  }

  @Post('subscribe')
  @Operation({ summary: 'Switch non-essential e-mail on or off', access: ROLES, returns: Subscription })
  setSubscription(@CurrentActor() actor: Actor, @Body({ schema: Subscription }) input: z.output<typeof Subscription>) {
    return this.account.subscribe(actor, input.subscribed);
  }
}
