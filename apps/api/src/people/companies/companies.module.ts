import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { ManagersModule } from '../managers/managers.module';
import { CompaniesController } from './companies.controller';
import { CompaniesService } from './companies.service';

@Module({
  imports: [AccountsModule, ManagersModule],
  controllers: [CompaniesController],
  providers: [CompaniesService],
  exports: [CompaniesService],
})
export class CompaniesModule {}
