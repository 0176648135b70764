import { Module } from '@nestjs/common';
import { PushDelivery } from './push-delivery';
import { PushSubscriptionsService } from './push-subscriptions.service';
import { NameResolver, PushTransport } from './push-transport';
import { Vapid } from './vapid';
import { WebPush } from './web-push';
import { WebPushController } from './web-push.controller';

@Module({
  controllers: [WebPushController],
  providers: [NameResolver, PushDelivery, PushSubscriptionsService, PushTransport, Vapid, WebPush],
  exports: [WebPush],
})
export class WebPushModule {}
