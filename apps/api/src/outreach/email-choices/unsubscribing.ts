import { OptionalMail, type User } from '#people';
import { Audit, Database, found } from '#platform';
import { Injectable } from '@nestjs/common';

const BAD_LINK = 'Ссылка неполная или устарела. Отключить письма можно в личном кабинете.';

const viewOf = ({ email, subscribed }: User) => ({ email: email?.replace(/^(.)[^@]*/, '$1***') ?? '', subscribed });

/** What the holder of a letter's link may do: switch that account's optional letters off, and on again. */
@Injectable()
export class Unsubscribing {
  constructor(
    private readonly db: Database,
    private readonly mail: OptionalMail,
    private readonly audit: Audit,
  ) {}

  async get(token: string) {
    return viewOf(found(await this.mail.readerOf(token), BAD_LINK));
  }

  set(token: string, subscribed: boolean) {
    return this.db.transaction(async () => {
      const user = found(await this.mail.readerOf(token), BAD_LINK);
      if (user.subscribed !== subscribed) await this.audit.record(null, 'updated', user, { fields: ['subscribed'] });
      return viewOf(await this.db.update(user, { subscribed }));
    });
  }
}
