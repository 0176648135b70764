import { CurrentActor, Operation, pageOf, PageQuery, type Actor } from '#platform';
import { ROLES as access } from '@dopusk/roles';
import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { PushSubscriptionsService } from './push-subscriptions.service';
import { Endpoint, PublicKey, SubscriptionInput, SubscriptionView } from './push.schemas';
import { Vapid } from './vapid';

const EndpointParam = () => Param('endpoint', { schema: Endpoint });

@ApiTags('channels')
@Controller('web_push')
export class WebPushController {
  constructor(
    private readonly subscriptions: PushSubscriptionsService,
    private readonly vapid: Vapid,
  ) {}

  @Get('pubkey')
  @Operation({ summary: 'The key with which a browser subscribes', access, returns: PublicKey })
  getPushKey() {
    return Promise.resolve({ pubkey: this.vapid.details?.publicKey ?? null });
  }

  @Get('subscriptions')
  @Operation({ summary: "One's own subscribed browsers", access, returns: pageOf(SubscriptionView) })
  listPushSubscriptions(@CurrentActor() actor: Actor, @Query({ schema: PageQuery }) paging: PageQuery) {
    return this.subscriptions.list(actor, paging);
  }

  @Post('subscriptions')
  @Operation({
    summary: 'Subscribe a browser, or renew its keys',
    access,
    returns: SubscriptionView,
    status: 201,
    once: false,
  })
  createPushSubscription(@CurrentActor() actor: Actor, @Body({ schema: SubscriptionInput }) input: SubscriptionInput) {
    return this.subscriptions.subscribe(actor, input);
  }

  @Get('subscriptions/:endpoint')
  @Operation({
    summary: "A subscription by its URL-encoded endpoint; 403 if another's",
    access,
    returns: SubscriptionView,
  })
  getPushSubscription(@CurrentActor() actor: Actor, @EndpointParam() endpoint: string) {
    return this.subscriptions.get(actor, endpoint);
  }

  @Delete('subscriptions/:endpoint')
  @Operation({ summary: 'Unsubscribe a browser', access })
  deletePushSubscription(@CurrentActor() actor: Actor, @EndpointParam() endpoint: string) {
    return this.subscriptions.remove(actor, endpoint);
  }

  @Post('trial')
  @Operation({ summary: "Send a trial push to one's own browsers", access })
  sendTrialPush(@CurrentActor() actor: Actor) {
    return this.subscriptions.sendTrial(actor);
  }
}
