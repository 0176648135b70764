import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { LearnerAccounts } from '../accounts/learner-accounts';
import { CompanyStaffController } from './company-staff.controller';
import { EmploymentController } from './employment.controller';
import { EmploymentService } from './employment.service';
import { LearnerWriter } from './learner-writer';
import { LearnersController } from './learners.controller';
import { LearnersService } from './learners.service';

@Module({
  imports: [AccountsModule],
  controllers: [LearnersController, CompanyStaffController, EmploymentController],
  providers: [LearnersService, EmploymentService, LearnerWriter, LearnerAccounts],
  exports: [LearnersService, LearnerWriter],
})
export class LearnersModule {}
