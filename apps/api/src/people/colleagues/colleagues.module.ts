import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { CompaniesModule } from '../companies/companies.module';
import { ColleaguesController } from './colleagues.controller';
import { ColleaguesService } from './colleagues.service';

@Module({
  imports: [AccountsModule, CompaniesModule],
  controllers: [ColleaguesController],
  providers: [ColleaguesService],
})
export class ColleaguesModule {}
