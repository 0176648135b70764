import { Module } from '@nestjs/common';
import { LearnerAccounts } from '../accounts/learner-accounts';
import { Passwords } from '../accounts/passwords';
import { CompanyStaffController } from './company-staff.controller';
import { EmploymentController } from './employment.controller';
import { EmploymentService } from './employment.service';
import { LearnerWriter } from './learner-writer';
import { LearnersController } from './learners.controller';
import { LearnersService } from './learners.service';

@Module({
  controllers: [LearnersController, CompanyStaffController, EmploymentController],
  providers: [LearnersService, EmploymentService, LearnerWriter, LearnerAccounts, Passwords],
  exports: [LearnersService, LearnerWriter],
})
export class LearnersModule {}
