import { Injectable } from '@nestjs/common';
import { Clock } from '../clock/clock';
import { Config } from '../config/config';
import { Database } from '../database/database';
import { Handles, type JobRun } from '../jobs/job-kinds';
import { MailMessage } from '../mail/mail-message.entity';
import { Vault } from '../secrets/vault';
import { SEND_SMS } from './sms';
import { sendThroughSmsRu, SmsRefusal } from './sms-ru';

@Injectable()
export class SmsDelivery {
  constructor(
    private readonly db: Database,
    private readonly vault: Vault,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  @Handles(SEND_SMS)
  async deliver({ message_id }: typeof SEND_SMS.payload, run: JobRun): Promise<void> {
    const message = await this.db.repo(MailMessage).findOneByOrFail({ id: message_id });
    const { SMS_API_URL: url, SMS_API_KEY: apiKey, SMS_SENDER: sender } = this.config.env;
    if (!message.sealed_body) return;
    if (!apiKey) return void (await this.db.update(message, { status: 'held' }));
    try {
      await sendThroughSmsRu({ url, apiKey, sender }, message.recipient, this.vault.open(message.sealed_body));
    } catch (error) {
      const givesUp = run.isLastTry || error instanceof SmsRefusal;
      await this.db.update(message, { status: givesUp ? 'failed' : 'queued', error: (error as Error).message });
      if (givesUp) return;
      throw error;
    }
    await this.db.update(message, { status: 'sent', sent_at: this.clock.now(), sealed_body: null, error: null });
  }
}
