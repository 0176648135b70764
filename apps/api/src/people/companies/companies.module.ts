import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { Membership } from '../holdings/membership';
import { LearnersModule } from '../learners/learners.module';
import { ManagersModule } from '../managers/managers.module';
import { CompaniesController } from './companies.controller';
import { CompaniesService } from './companies.service';
import { CompanyRemoval } from './company-removal';
import { CompanyTags } from './company-tags';
import { PrivatePersons } from './private-persons';

@Module({
  imports: [AccountsModule, ManagersModule, LearnersModule],
  controllers: [CompaniesController],
  providers: [CompaniesService, CompanyRemoval, CompanyTags, Membership, PrivatePersons],
  exports: [CompaniesService, CompanyRemoval, Membership, PrivatePersons],
})
export class CompaniesModule {}
