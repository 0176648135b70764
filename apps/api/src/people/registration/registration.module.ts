import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { RegisteredCompanies } from './registered-companies';
import { RegistrationController } from './registration.controller';
import { RegistrationService } from './registration.service';

@Module({
  imports: [AccountsModule],
  controllers: [RegistrationController],
  providers: [RegisteredCompanies, RegistrationService],
})
export class RegistrationModule {}
