import { CurrentActor, CurrentSession, CurrentVisitor, Id, Operation, type Actor, type Visitor } from '#platform';
import { ADMIN, ROLES } from '@dopusk/roles';
import { Body, Controller, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { OwnPassword } from '../accounts/password-check';
import { OwnFactorService } from './own-factor.service';
import { TwoFactorAdminService } from './two-factor-admin.service';
import {
  BothFactors,
  FirstCode,
  RecoveryCodes,
  StaffRule,
  StaffRuleChange,
  TwoFactorKey,
  TwoFactorState,
} from './two-factor.schemas';

const ENROLLING = { access: ROLES, beforeEnrolment: true } as const;

@ApiTags('security')
@Controller()
export class TwoFactorController {
  constructor(
    private readonly own: OwnFactorService,
    private readonly admin: TwoFactorAdminService,
  ) {}

  @Get('users/me/two-factor')
  @Operation({ summary: "The state of one's second factor", ...ENROLLING, returns: TwoFactorState })
  getTwoFactor(@CurrentActor() actor: Actor) {
    return this.own.state(actor);
  }

  @Post('users/me/two-factor')
  @Operation({
    summary: 'Get a key for an authenticator app; it lasts 30 minutes',
    ...ENROLLING,
    returns: TwoFactorKey,
  })
  beginTwoFactor(@CurrentActor() actor: Actor, @Body({ schema: OwnPassword }) { current_password }: OwnPassword) {
    return this.own.begin(actor, current_password);
  }

  @Post('users/me/two-factor/confirm')
  @Operation({
    summary: "Turn the second step on with the app's first code, which ends one's other sessions",
    ...ENROLLING,
    returns: RecoveryCodes,
  })
  confirmTwoFactor(
    @CurrentActor() actor: Actor,
    @CurrentSession() sessionId: string,
    @CurrentVisitor() { ip }: Visitor,
    @Body({ schema: FirstCode }) { otp }: FirstCode,
  ) {
    return this.own.confirm(actor, sessionId, otp, ip);
  }

  @Post('users/me/two-factor/recovery-codes')
  @Operation({ summary: "Replace all one's recovery codes", access: ROLES, returns: RecoveryCodes })
  renewRecoveryCodes(
    @CurrentActor() actor: Actor,
    @CurrentVisitor() { ip }: Visitor,
    @Body({ schema: BothFactors }) proof: BothFactors,
  ) {
    return this.own.renewRecoveryCodes(actor, proof, ip);
  }

  @Post('users/me/two-factor/disable')
  @Operation({ summary: "Turn the second step off, which ends one's other sessions", access: ROLES })
  disableTwoFactor(
    @CurrentActor() actor: Actor,
    @CurrentSession() sessionId: string,
    @CurrentVisitor() { ip }: Visitor,
    @Body({ schema: BothFactors }) proof: BothFactors,
  ) {
    return this.own.disable(actor, sessionId, proof, ip);
  }

  @Post('users/:id/two-factor/reset')
  @Operation({ summary: "Remove someone else's second factor and end their sessions", access: ADMIN })
  resetTwoFactor(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: OwnPassword }) { current_password }: OwnPassword,
  ) {
    return this.admin.reset(actor, id, current_password);
  }

  @Get('settings/two-factor')
  @Operation({ summary: 'Whether staff must have a second factor', access: ADMIN, returns: StaffRule })
  getStaffRule() {
    return this.admin.staffRule();
  }

  @Put('settings/two-factor')
  @Operation({ summary: 'Require a second factor of staff, or stop requiring it', access: ADMIN, returns: StaffRule })
  setStaffRule(@CurrentActor() actor: Actor, @Body({ schema: StaffRuleChange }) change: StaffRuleChange) {
    return this.admin.setStaffRule(actor, change);
  }
}
