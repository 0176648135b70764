import { AccountsModule } from '#people';
import { Module } from '@nestjs/common';
import { CompanyChoicesController } from './company-choices.controller';
import { CompanyChoicesService } from './company-choices.service';
import { EmailChoices } from './email-choices';
import { UnsubscribeController } from './unsubscribe.controller';
import { Unsubscribing } from './unsubscribing';

@Module({
  imports: [AccountsModule],
  controllers: [CompanyChoicesController, UnsubscribeController],
  providers: [CompanyChoicesService, EmailChoices, Unsubscribing],
  exports: [EmailChoices],
})
export class EmailChoicesModule {}
