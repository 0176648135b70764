import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { Config } from '../config/config';
import { Database } from '../database/database';
import { JobKind } from '../jobs/job-kinds';
import { Jobs } from '../jobs/jobs';
import { Vault } from '../secrets/vault';
import { SEND_SMS } from '../sms/sms';
import type { Letter } from './letter';
import { MailMessage } from './mail-message.entity';

export const SEND_MAIL = new JobKind<{ message_id: number }>('send-mail');

@Injectable()
export class Mailer {
  constructor(
    private readonly db: Database,
    private readonly jobs: Jobs,
    private readonly vault: Vault,
    private readonly config: Config,
  ) {}

  /** Puts a letter in the outbox, unless one with this key is there already. */
  send(key: string, { to, subject, text, attachment_id, ...parts }: Letter): Promise<void> {
    return this.db.transaction(async () => {
      const message = await this.db.insertIfNew(MailMessage, 'key', {
        key,
        message_id: `<${randomUUID()}@${new URL(this.config.publicUrl).hostname}>`,
        recipient: to,
        subject: subject.replace(/\s*[\r\n]\s*/g, ' '),
        sealed_body: this.vault.seal(text),
        sealed_parts: this.vault.seal(JSON.stringify(parts)),
        attachment_id,
        status: 'held',
      });
      if (message && this.config.env.SMTP_URL) await this.dispatch(message);
    });
  }

  async dispatch(message: MailMessage): Promise<void> {
    await this.db.update(message, { status: 'queued', error: null, retry_at: null });
    await this.jobs.start(null, message.channel === 'sms' ? SEND_SMS : SEND_MAIL, { message_id: message.id });
  }
}
