import { CurrentActor, CurrentVisitor, field, Operation, type Actor, type Visitor } from '#platform';
import { ROLES } from '@dopusk/roles';
import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { codeField } from '../one-time/one-time-codes';
import { PhoneActivationService } from './phone-activation.service';

const Activation = z.object({ signed_email: field.text('Ссылка') }).meta({ id: 'PhoneActivation' });
const Approval = Activation.extend({ code: codeField() }).meta({ id: 'PhoneApproval' });

@ApiTags('accounts')
@Controller()
export class PhoneActivationController {
  constructor(private readonly activation: PhoneActivationService) {}

  @Post('users/me/phone-confirmation')
  @Operation({
    summary: "A `signed_email` with which to confirm one's own phone",
    access: ROLES,
    returns: z.object({ signed_email: z.string() }),
  })
  beginPhoneActivation(@CurrentActor() actor: Actor) {
    return this.activation.begin(actor);
  }

  @Post('user-activation')
  @Operation({
    summary: 'Send a one-time code to the phone of the account that `signed_email` names',
    access: 'public',
    returns: z.object({ phone_ending: z.string() }),
  })
  sendPhoneCode(@CurrentVisitor() visitor: Visitor, @Body({ schema: Activation }) input: z.output<typeof Activation>) {
    return this.activation.sendCode(input.signed_email, visitor);
  }

  @Post('user-activation/approve')
  @Operation({ summary: 'Confirm the phone with its code', access: 'public' })
  approvePhone(@Body({ schema: Approval }) { signed_email, code }: z.output<typeof Approval>) {
    return this.activation.approve(signed_email, code);
  }
}
