import { Injectable } from '@nestjs/common';
import { LessThanOrEqual } from 'typeorm';
import { Clock, DAY, later, MINUTE, SECOND } from '../clock/clock';
import { Config } from '../config/config';
import { Database, ROW_LOCK } from '../database/database';
import { Files } from '../files/files';
import { Every, Handles, type JobRun } from '../jobs/job-kinds';
import { SettingsService } from '../settings/settings.service';
import { LetterRenderer } from './letter-renderer';
import { MailMessage } from './mail-message.entity';
import { Mailer, SEND_MAIL } from './mailer';

const TIMEOUTS = { connectionTimeout: 15 * SECOND, greetingTimeout: 15 * SECOND, socketTimeout: MINUTE };

/** The logo travels inside the letter: mail programs hide pictures that have to be fetched. */
const LOGO_CID = 'logo@dopusk';

/** An SMTP code of 500 and up means that trying again will not help. */
const isPermanent = (error: unknown) => ((error as { responseCode?: number }).responseCode ?? 0) >= 500;

/** A job's own tries last minutes. To outlast a longer outage, a letter then waits as long again as it already has. */
function nextRound({ created_at }: MailMessage, now: Date): Date | null {
  const age = now.getTime() - created_at.getTime();
  return age < DAY ? later(now, Math.max(age, 10 * MINUTE)) : null;
}

function headersOf(unsubscribeUrl?: string) {
  const automatic = { 'Auto-Submitted': 'auto-generated' };
  if (!unsubscribeUrl) return automatic;
  return {
    ...automatic,
    // Kept on one line: some providers do not read a folded address.
    'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  };
}

@Injectable()
export class MailDelivery {
  constructor(
    private readonly db: Database,
    private readonly mailer: Mailer,
    private readonly settings: SettingsService,
    private readonly renderer: LetterRenderer,
    private readonly files: Files,
    private readonly clock: Clock,
    private readonly config: Config,
  ) {}

  @Handles(SEND_MAIL)
  async deliver({ message_id }: typeof SEND_MAIL.payload, run: JobRun): Promise<void> {
    const message = await this.db.repo(MailMessage).findOneByOrFail({ id: message_id });
    const { SMTP_URL, MAIL_FROM } = this.config.env;
    const centre = await this.settings.centre();
    const letter = this.renderer.render(message, centre, centre.logo_file_id ? `cid:${LOGO_CID}` : null);
    if (!letter) return;
    if (!SMTP_URL || !MAIL_FROM) return void (await this.db.update(message, { status: 'held' }));
    const { createTransport } = await import('nodemailer');
    try {
      await createTransport({ url: SMTP_URL, ...TIMEOUTS }).sendMail({
        messageId: message.message_id,
        from: { name: centre.name, address: MAIL_FROM },
        replyTo: centre.support_email ?? undefined,
        to: { name: '', address: message.recipient },
        subject: message.subject,
        headers: headersOf(letter.unsubscribe_url),
        text: letter.text,
        html: letter.html,
        attachments: [
          ...(await this.attached(message.attachment_id)),
          ...(await this.attached(centre.logo_file_id, LOGO_CID)),
        ],
      });
    } catch (error) {
      return this.fail(message, error as Error, run);
    }
    const erased = { sealed_body: null, sealed_parts: null };
    await this.db.update(message, {
      ...erased,
      status: 'sent',
      sent_at: this.clock.now(),
      error: null,
      retry_at: null,
    });
  }

  /** Letters written before SMTP was set up leave as soon as it is, and those put off by an outage when their time comes. */
  @Every(MINUTE, 'release-held-mail')
  async releaseHeld(): Promise<void> {
    if (!this.config.env.SMTP_URL) return;
    await this.db.transaction(async () => {
      const due = await this.db.repo(MailMessage).find({
        where: [
          { status: 'held', channel: 'email' },
          { status: 'queued', retry_at: LessThanOrEqual(this.clock.now()) },
        ],
        order: { id: 'ASC' },
        take: 200,
        lock: { mode: ROW_LOCK },
      });
      for (const message of due) await this.mailer.dispatch(message);
    });
  }

  private async attached(fileId: number | null, cid?: string) {
    if (!fileId) return [];
    const { name, type, body } = await this.files.read(fileId);
    return [{ filename: name, contentType: type, content: body, cid }];
  }

  private async fail(message: MailMessage, error: Error, run: JobRun): Promise<void> {
    if (!run.isLastTry && !isPermanent(error)) {
      await this.db.update(message, { error: error.message });
      throw error;
    }
    const retry_at = isPermanent(error) ? null : nextRound(message, this.clock.now());
    await this.db.update(message, { status: retry_at ? 'queued' : 'failed', retry_at, error: error.message });
  }
}
