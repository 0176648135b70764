import { ADMIN } from '@dopusk/roles';
import { Controller, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { IsNull, MoreThan, Not } from 'typeorm';
import { z } from 'zod';
import { CurrentActor, type Actor } from '../access/actor';
import { Operation } from '../access/operation';
import { Audit } from '../audit/audit';
import { Clock, DAY, later } from '../clock/clock';
import { Database, ROW_LOCK } from '../database/database';
import { pageOf, PageQuery, paginate } from '../database/paging';
import { search } from '../database/search';
import { conflict, found } from '../errors/app-error';
import { filter, view } from '../http/fields';
import { Id } from '../http/params';
import { Vault } from '../secrets/vault';
import { SettingsService } from '../settings/settings.service';
import { LetterRenderer } from './letter-renderer';
import { MAIL_CHANNELS, MAIL_STATUSES, MailMessage } from './mail-message.entity';
import { Mailer } from './mailer';

const OutboxQuery = PageQuery.extend({ search: filter.text(), status: z.enum(MAIL_STATUSES).optional() });

const MailSummary = z
  .object({
    id: z.int(),
    channel: z.enum(MAIL_CHANNELS),
    recipient: z.string(),
    subject: z.string(),
    status: z.enum(MAIL_STATUSES),
    error: view.maybeText,
    created_at: view.instant,
    sent_at: view.instant.nullable(),
    retry_at: view.instant.nullable().describe('When a letter put off by an outage is tried next'),
  })
  .meta({ id: 'MailSummary' });

const MailView = MailSummary.extend({
  text: view.maybeText.describe('Null once the letter is sent'),
  html: view.maybeText.describe('Null once the letter is sent, and for an SMS'),
}).meta({ id: 'Mail' });

const Resent = z.object({ count: z.int() }).meta({ id: 'ResentMail' });

/** An older letter is more likely to confuse than to help, so it is resent only by itself. */
const RESENT_TOGETHER_MS = 7 * DAY;

const NOT_FOUND = 'Письмо не найдено.';

@ApiTags('platform')
@Controller('mail')
export class OutboxController {
  constructor(
    private readonly db: Database,
    private readonly mailer: Mailer,
    private readonly vault: Vault,
    private readonly audit: Audit,
    private readonly renderer: LetterRenderer,
    private readonly settings: SettingsService,
    private readonly clock: Clock,
  ) {}

  @Get()
  @Operation({ summary: 'The outbox, newest first', access: ADMIN, returns: pageOf(MailSummary) })
  listMail(@Query({ schema: OutboxQuery }) filters: z.output<typeof OutboxQuery>) {
    const query = this.db.query(MailMessage, 'mail').orderBy('mail.id', 'DESC');
    if (filters.status) query.andWhere({ status: filters.status });
    return paginate(search(query, ['mail.search_text'], filters.search), filters);
  }

  @Get(':id')
  @Operation({ summary: 'A letter with its text; the reading is audited', access: ADMIN, returns: MailView })
  async getMail(@CurrentActor() actor: Actor, @Id() id: number) {
    const message = found(await this.db.repo(MailMessage).findOneBy({ id }), NOT_FOUND);
    await this.audit.record(actor, 'read', message);
    if (message.channel === 'sms')
      return { ...message, text: message.sealed_body && this.vault.open(message.sealed_body), html: null };
    const centre = await this.settings.centre();
    const letter = this.renderer.render(message, centre, await this.settings.logoDataUrl(centre.logo_file_id));
    return { ...message, text: letter?.text ?? null, html: letter?.html ?? null };
  }

  @Post('resend')
  @Operation({ summary: "Try again the last week's failed and put-off letters", access: ADMIN, returns: Resent })
  resendAllMail() {
    const recent = { channel: 'email', created_at: MoreThan(later(this.clock.now(), -RESENT_TOGETHER_MS)) } as const;
    return this.db.transaction(async () => {
      const stuck = await this.db.repo(MailMessage).find({
        where: [
          { ...recent, status: 'failed' },
          { ...recent, status: 'queued', retry_at: Not(IsNull()) },
        ],
        order: { id: 'ASC' },
        lock: { mode: ROW_LOCK },
      });
      for (const message of stuck) await this.mailer.dispatch(message);
      return { count: stuck.length };
    });
  }

  @Post(':id/resend')
  @Operation({ summary: 'Try a failed or put-off letter again', access: ADMIN })
  resendMail(@Id() id: number) {
    return this.db.transaction(async () => {
      const message = found(
        await this.db.repo(MailMessage).findOne({ where: { id }, lock: { mode: ROW_LOCK } }),
        NOT_FOUND,
      );
      if (message.status !== 'failed' && !message.retry_at)
        throw conflict('mail_not_failed', 'Повторить можно только письмо, которое не удалось отправить.');
      await this.mailer.dispatch(message);
    });
  }
}
