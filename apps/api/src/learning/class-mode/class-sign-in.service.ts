import { asClassActor, SecondStep } from '#people';
import {
  Audit,
  Clock,
  Database,
  invalid,
  MINUTE,
  ROW_LOCK,
  SettingsService,
  Throttle,
  type Limits,
  type Visitor,
} from '#platform';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { ClassCode } from './class-code.entity';
import { ClassCodesService } from './class-codes.service';
import type { ClassSignIn } from './class-mode.schemas';

/**
 * Only wrong codes count. A classroom shares an address, so one computer is stopped long before the room is;
 * the address's limit is what stops a program that keeps changing its name.
 */
const limitsOf = (ip: string, device = ''): Limits => [
  { key: `class code from ${ip} on ${device}`, max: 8, windowMs: 5 * MINUTE },
  { key: `class code from ${ip}`, max: 150, windowMs: 15 * MINUTE },
];

const wrongCode = () =>
  invalid(
    'code',
    'wrong_code',
    'Код не подошёл. Проверьте цифры: он действует один раз и только в день, указанный на листке.',
  );

@Injectable()
export class ClassSignInService {
  constructor(
    private readonly db: Database,
    private readonly codes: ClassCodesService,
    private readonly secondStep: SecondStep,
    private readonly throttle: Throttle,
    private readonly settings: SettingsService,
    private readonly audit: Audit,
    private readonly clock: Clock,
  ) {}

  async redeem({ code, device, otp }: ClassSignIn, { ip }: Visitor) {
    const issued = await this.throttle.countFailure(limitsOf(ip, device), () => this.lockUnused(code));
    if (!issued) throw wrongCode();
    await this.secondStep.demand(issued.enrollment.learner.user_id, otp, ip);
    return this.db.transaction(() => this.spend(code, ip));
  }

  private async lockUnused(code: string) {
    return this.db
      .query(ClassCode, 'code')
      .innerJoinAndSelect('code.enrollment', 'enrollment')
      .innerJoinAndSelect('enrollment.group', 'grp')
      .innerJoinAndSelect('enrollment.learner', 'learner')
      .innerJoin('learner.user', 'account')
      .andWhere({ digest: this.codes.digestOf(code), valid_on: await this.settings.today(), used_at: IsNull() })
      .andWhere('account.active AND learner.dismissed_on IS NULL')
      .setLock(ROW_LOCK, undefined, ['code'])
      .getOne();
  }

  private async spend(code: string, ip: string) {
    const issued = await this.lockUnused(code);
    if (!issued) throw wrongCode();
    const { enrollment } = issued;
    const actor = { ...asClassActor(enrollment.learner.user_id, enrollment.id), ip };
    await this.db.update(issued, { used_at: this.clock.now() });
    await this.audit.record(actor, 'class_code_used', enrollment);
    return { actor, course: { ...enrollment.group, edu_group_id: enrollment.edu_group_id } };
  }
}
