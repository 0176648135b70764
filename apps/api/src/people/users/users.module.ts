import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { CompaniesModule } from '../companies/companies.module';
import { UserScope } from './user-scope';
import { UserSearch } from './user-search';
import { UsersController } from './users.controller';
import { UsersService } from './users.service';

@Module({
  imports: [AccountsModule, CompaniesModule],
  controllers: [UsersController],
  providers: [UserScope, UserSearch, UsersService],
})
export class UsersModule {}
