import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { OwnAccountController } from './own-account.controller';
import { OwnAccountService } from './own-account.service';

@Module({ imports: [AccountsModule], controllers: [OwnAccountController], providers: [OwnAccountService] })
export class OwnAccountModule {}
