import { Database, JobKind, Jobs } from '#platform';
import { Injectable } from '@nestjs/common';
import { PushMessage, type PushContent } from './push-message.entity';
import { PushSubscription } from './push-subscription.entity';
import { Vapid } from './vapid';

export const SEND_PUSH = new JobKind<{ message_id: number }>('send-push');

/** These keep any text within the 4,096 bytes that push services take. */
const MAX_CHARACTERS = { title: 100, body: 400 };

function cut(text: string, max: number): string {
  const characters = [...text];
  return characters.length > max ? `${characters.slice(0, max - 1).join('')}…` : text;
}

@Injectable()
export class WebPush {
  constructor(
    private readonly db: Database,
    private readonly jobs: Jobs,
    private readonly vapid: Vapid,
  ) {}

  /** Queues the message for each of the user's browsers, once for the key. It joins the caller's transaction. */
  async send(key: string, user_id: number, { title, body, link }: PushContent): Promise<void> {
    if (!this.vapid.details) return;
    const content = { title: cut(title, MAX_CHARACTERS.title), body: cut(body, MAX_CHARACTERS.body), link };
    await this.db.transaction(async () => {
      // Locked against removal, which would fail the insert and with it the caller's work.
      const browsers = await this.db
        .repo(PushSubscription)
        .find({ where: { user_id }, lock: { mode: 'for_key_share' } });
      for (const { id } of browsers) {
        const message = await this.db.insertIfNew(PushMessage, 'key', {
          key: `${key}:${id}`,
          subscription_id: id,
          content,
        });
        if (message) await this.jobs.start(null, SEND_PUSH, { message_id: message.id });
      }
    });
  }
}
