import { FrdoModule } from '#documents';
import { Module } from '@nestjs/common';
import { NotificationsModule } from '../notifications/notifications.module';
import { Reminders } from './reminders';

@Module({ imports: [FrdoModule, NotificationsModule], providers: [Reminders] })
export class RemindersModule {}
