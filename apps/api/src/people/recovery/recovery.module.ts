import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { LinkRecipients } from './link-recipients';
import { RecoveryController } from './recovery.controller';
import { RecoveryService } from './recovery.service';

@Module({ imports: [AccountsModule], controllers: [RecoveryController], providers: [LinkRecipients, RecoveryService] })
export class RecoveryModule {}
