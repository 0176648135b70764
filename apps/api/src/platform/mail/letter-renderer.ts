import { Injectable } from '@nestjs/common';
import { Config } from '../config/config';
import { Vault } from '../secrets/vault';
import type { Centre } from '../settings/centre.entity';
import type { LetterContent } from './letter';
import { letterHtml } from './letter-html';
import { letterText } from './letter-text';
import type { MailMessage } from './mail-message.entity';

export interface RenderedLetter {
  text: string;
  html: string;
  unsubscribe_url?: string;
}

/** A letter is drawn as it leaves, so one that has waited carries the centre's present name and contacts. */
@Injectable()
export class LetterRenderer {
  constructor(
    private readonly vault: Vault,
    private readonly config: Config,
  ) {}

  /** Null once the letter has been sent and erased. */
  render(message: MailMessage, centre: Centre, logoSource: string | null): RenderedLetter | null {
    const { subject, sealed_body, sealed_parts } = message;
    if (!sealed_body) return null;
    const parts = sealed_parts ? (JSON.parse(this.vault.open(sealed_parts)) as Partial<LetterContent>) : {};
    const letter = { ...parts, subject, text: this.vault.open(sealed_body) };
    const head = { ...centre, publicUrl: this.config.publicUrl, logoSource };
    return { text: letterText(letter, head), html: letterHtml(letter, head), unsubscribe_url: letter.unsubscribe_url };
  }
}
