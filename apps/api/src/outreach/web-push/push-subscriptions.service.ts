import { AccountsShutOut } from '#people';
import {
  conflict,
  Database,
  forbidden,
  found,
  HOUR,
  invalid,
  On,
  paginate,
  Throttle,
  Vault,
  type Actor,
  type PageQuery,
} from '#platform';
import { pathTo } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { Any } from 'typeorm';
import { PushSubscription } from './push-subscription.entity';
import { PushTransport } from './push-transport';
import type { SubscriptionInput } from './push.schemas';
import { Vapid } from './vapid';
import { WebPush } from './web-push';

const MAX_BROWSERS = 20;
const AN_HOUR = { subscriptions: 60, trials: 20 };

@Injectable()
export class PushSubscriptionsService {
  constructor(
    private readonly db: Database,
    private readonly transport: PushTransport,
    private readonly push: WebPush,
    private readonly vapid: Vapid,
    private readonly vault: Vault,
    private readonly throttle: Throttle,
  ) {}

  list({ user_id }: Actor, paging: PageQuery) {
    return paginate(
      this.db.query(PushSubscription, 'browser').andWhere({ user_id }).orderBy('browser.id', 'DESC'),
      paging,
    );
  }

  /** Someone else's is a 403, unlike other records: the browser must learn that it served another user. */
  async get(actor: Actor, endpoint: string): Promise<PushSubscription> {
    const subscription = found(await this.db.repo(PushSubscription).findOneBy({ endpoint }), 'Подписка не найдена.');
    if (subscription.user_id !== actor.user_id) throw forbidden('Эта подписка принадлежит другому пользователю.');
    return subscription;
  }

  async subscribe(actor: Actor, { endpoint, keys }: SubscriptionInput): Promise<PushSubscription> {
    const { user_id, user_agent } = actor;
    if (!this.vapid.details) throw conflict('push_off', 'Учебный центр не включил уведомления в браузере.');
    await this.throttle.spend([{ key: `push-subscribe ${user_id}`, max: AN_HOUR.subscriptions, windowMs: HOUR }]);
    if (await this.transport.refuses(endpoint))
      throw invalid('endpoint', 'private_endpoint', 'Нужен адрес https в интернете, а не во внутренней сети.');
    const values = { p256dh: keys.p256dh, sealed_auth: this.vault.seal(keys.auth), user_agent };
    return this.db.transaction(async () => {
      const added = await this.db.insertIfNew(PushSubscription, 'endpoint', { ...values, user_id, endpoint });
      if (!added) return this.db.update(await this.get(actor, endpoint), values);
      await this.db.sql(
        `DELETE FROM push_subscriptions
         WHERE id IN (SELECT id FROM push_subscriptions WHERE user_id = $1 ORDER BY id DESC OFFSET $2)`,
        [user_id, MAX_BROWSERS],
      );
      return added;
    });
  }

  async remove(actor: Actor, endpoint: string): Promise<void> {
    await this.db.repo(PushSubscription).delete((await this.get(actor, endpoint)).id);
  }

  async sendTrial({ user_id }: Actor): Promise<void> {
    if (!(await this.db.repo(PushSubscription).existsBy({ user_id })))
      throw conflict('no_subscriptions', 'Сначала включите уведомления на этом устройстве.');
    await this.throttle.spend([{ key: `push-trial ${user_id}`, max: AN_HOUR.trials, windowMs: HOUR }]);
    await this.push.send(`trial:${randomUUID()}`, user_id, {
      title: 'Уведомления работают',
      body: 'Так будут приходить напоминания учебного центра.',
      link: pathTo('unsubscribe'),
    });
  }

  /** Someone who knew the old password must not go on reading the account's news. */
  @On(AccountsShutOut)
  async forget({ userIds }: AccountsShutOut): Promise<void> {
    await this.db.repo(PushSubscription).delete({ user_id: Any(userIds) });
  }
}
