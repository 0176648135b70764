import { dateInZone, type IsoDate } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import type { Actor } from '../access/actor';
import { Audit } from '../audit/audit';
import { Clock } from '../clock/clock';
import { Database } from '../database/database';
import { Files } from '../files/files';
import { Centre, CENTRE_ID } from './centre.entity';
import { toLogo } from './logo';
import type { SettingsChanges } from './settings.schemas';

@Injectable()
export class SettingsService {
  constructor(
    private readonly db: Database,
    private readonly files: Files,
    private readonly audit: Audit,
    private readonly clock: Clock,
  ) {}

  centre(): Promise<Centre> {
    return this.db.get(Centre, CENTRE_ID);
  }

  async timeZone(): Promise<string> {
    const [centre] = await this.db.prepared<Pick<Centre, 'time_zone'>>('SELECT time_zone FROM centre');
    return (centre as Centre).time_zone;
  }

  /** The date in the centre's time zone. */
  async today(): Promise<IsoDate> {
    return dateInZone(this.clock.now(), await this.timeZone());
  }

  async update(actor: Actor, changes: SettingsChanges): Promise<Centre> {
    return this.audit.update(actor, await this.centre(), changes);
  }

  /** The former logo's file stays: papers issued under it are still drawn with it. */
  async setLogo(actor: Actor, upload: Buffer | null): Promise<Centre> {
    const logo = upload && (await toLogo(upload));
    return this.db.transaction(async () => {
      const file = logo && (await this.files.save(logo));
      return this.audit.update(actor, await this.centre(), { logo_file_id: file?.id ?? null });
    });
  }

  /** A logo in the form that a PDF takes. */
  async logoDataUrl(fileId: number | null): Promise<string | null> {
    if (!fileId) return null;
    const { type, body } = await this.files.read(fileId);
    return `data:${type};base64,${body.toString('base64')}`;
  }
}
