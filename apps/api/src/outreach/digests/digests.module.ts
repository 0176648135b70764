import { AccountsModule } from '#people';
import { Module } from '@nestjs/common';
import { EmailChoicesModule } from '../email-choices/email-choices.module';
import { NotificationsModule } from '../notifications/notifications.module';
import { WebPushModule } from '../web-push/web-push.module';
import { Digests } from './digests';

@Module({ imports: [AccountsModule, EmailChoicesModule, NotificationsModule, WebPushModule], providers: [Digests] })
export class DigestsModule {}
