import { CurrentActor, Id, Operation, type Actor } from '#platform';
import { ROLES } from '@dopusk/roles';
import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Bucket } from './notification-kinds';
import { BucketName, NotificationPage, NotificationsQuery, ReadMark, UnreadCount } from './notification.schemas';
import { NotificationsService } from './notifications.service';

@ApiTags('notifications')
@Controller('notifications')
export class NotificationsController {
  constructor(private readonly notifications: NotificationsService) {}

  @Get()
  @Operation({
    summary: "The user's bell, newest first, with each bucket's counts",
    access: ROLES,
    returns: NotificationPage,
  })
  listNotifications(@CurrentActor() actor: Actor, @Query({ schema: NotificationsQuery }) filters: NotificationsQuery) {
    return this.notifications.list(actor, filters);
  }

  @Get('unread')
  @Operation({ summary: 'The number on the bell', access: ROLES, returns: UnreadCount })
  countUnreadNotifications(@CurrentActor() actor: Actor) {
    return this.notifications.unread(actor);
  }

  @Post('read')
  @Operation({ summary: 'Mark an entry, a bucket or everything as read', access: ROLES })
  readNotifications(@CurrentActor() actor: Actor, @Body({ schema: ReadMark }) mark: ReadMark) {
    return this.notifications.markRead(actor, mark);
  }

  @Delete(':id')
  @Operation({ summary: "Remove an entry from one's own bell", access: ROLES })
  deleteNotification(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.notifications.remove(actor, id);
  }

  @Delete(':id/:bucket')
  @Operation({ summary: "Clear one bucket; the id is the user's own", access: ROLES })
  clearNotifications(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Param('bucket', { schema: BucketName }) bucket: Bucket,
  ) {
    return this.notifications.clear(actor, id, bucket);
  }
}
