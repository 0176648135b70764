import { Column, Entity, Index } from 'typeorm';
import { BelongsTo, NullableColumn, OneOf, Row } from '../database/columns';
import { SearchText } from '../database/search';
import { StoredFile } from '../files/stored-file.entity';

/** `held`: no SMTP server or SMS provider is configured, so the message waits in the outbox. */
export const MAIL_STATUSES = ['held', 'queued', 'sent', 'failed'] as const;
export const MAIL_CHANNELS = ['email', 'sms'] as const;

@Entity('mail_messages')
export class MailMessage extends Row {
  /** Names the occasion, so that a job which runs twice writes one letter. */
  @Index({ unique: true }) @Column('text') key!: string;
  @OneOf(MAIL_CHANNELS, { default: 'email' }) channel!: (typeof MAIL_CHANNELS)[number];
  @Column('text') message_id!: string;
  @Column('text') recipient!: string;
  @Column('text') subject!: string;
  /** Encrypted, since it may hold a password, and erased once sent. */
  @NullableColumn('text') sealed_body!: string | null;
  /** The rest of a letter's content, as JSON, kept the same way. */
  @NullableColumn('text') sealed_parts!: string | null;
  @NullableColumn('int') attachment_id!: number | null;
  @BelongsTo(() => StoredFile, 'attachment_id') attachment?: StoredFile | null;
  @Index() @OneOf(MAIL_STATUSES) status!: (typeof MAIL_STATUSES)[number];
  @NullableColumn('text') error!: string | null;
  /** Set while a letter waits out an outage of the SMTP server. */
  @NullableColumn('timestamptz') retry_at!: Date | null;
  @NullableColumn('timestamptz') sent_at!: Date | null;
  @SearchText('recipient', 'subject') search_text?: never;
}
