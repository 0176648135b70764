import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { SessionsController } from './sessions.controller';
import { SessionsService } from './sessions.service';

@Module({ imports: [AccountsModule], controllers: [SessionsController], providers: [SessionsService] })
export class SessionsModule {}
