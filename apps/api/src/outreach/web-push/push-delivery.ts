import { Clock, Database, DAY, Every, Handles, later, Log, SECOND, Vault } from '#platform';
import { Injectable } from '@nestjs/common';
import { createHash } from 'node:crypto';
import { LessThan } from 'typeorm';
import { RefusedEndpoint } from './public-address';
import { PushMessage } from './push-message.entity';
import { PushSubscription } from './push-subscription.entity';
import { PushTransport } from './push-transport';
import { Vapid } from './vapid';
import { SEND_PUSH } from './web-push';

/** How long a push service keeps a message for a browser that is off: over a weekend. */
const TTL = (3 * DAY) / SECOND;
const KEPT_MS = 30 * DAY;

const isGone = (status: number) => status === 404 || status === 410;
const isPassing = (status: number) => status === 408 || status === 429 || status >= 500;

@Injectable()
export class PushDelivery {
  constructor(
    private readonly db: Database,
    private readonly transport: PushTransport,
    private readonly vapid: Vapid,
    private readonly vault: Vault,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  @Handles(SEND_PUSH)
  async deliver({ message_id }: typeof SEND_PUSH.payload): Promise<void> {
    const message = await this.db
      .repo(PushMessage)
      .findOne({ where: { id: message_id }, relations: { subscription: true } });
    const vapidDetails = this.vapid.details;
    if (!message?.content || !vapidDetails) return;
    const { id, endpoint, p256dh, sealed_auth } = message.subscription;
    // A message that goes twice replaces itself, in the push service and on the screen.
    const tag = createHash('sha256').update(message.key).digest('base64url').slice(0, 32);
    const { generateRequestDetails } = await import('web-push');
    const { headers, body } = generateRequestDetails(
      { endpoint, keys: { p256dh, auth: this.vault.open(sealed_auth) } },
      JSON.stringify({ ...message.content, tag }),
      { vapidDetails, TTL, topic: tag },
    );
    try {
      const status = await this.transport.post(endpoint, headers, body);
      if (isGone(status)) return void (await this.db.repo(PushSubscription).delete(id));
      if (isPassing(status)) throw new Error(`The push service answered ${status}`);
      if (status >= 300) throw new RefusedEndpoint(`The push service answered ${status}`);
    } catch (error) {
      if (!(error instanceof RefusedEndpoint)) throw error;
      // The rest of an endpoint is a secret.
      this.log.error('push refused', error, { subscription_id: id, host: new URL(endpoint).host });
    }
    await this.db.update(message, { content: null });
  }

  @Every(DAY, 'purge-push-messages')
  async purge(): Promise<void> {
    await this.db.repo(PushMessage).delete({ created_at: LessThan(later(this.clock.now(), -KEPT_MS)) });
  }
}
