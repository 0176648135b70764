import { Module } from '@nestjs/common';
import { Announcer } from './announcer';
import { EventListeners } from './event-listeners';
import { NotificationsController } from './notifications.controller';
import { NotificationsService } from './notifications.service';
import { Occurrences } from './occurrences';

@Module({
  controllers: [NotificationsController],
  providers: [Announcer, EventListeners, NotificationsService, Occurrences],
  exports: [Announcer, NotificationsService, Occurrences],
})
export class NotificationsModule {}
