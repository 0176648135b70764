import { Company, OptionalMail, User } from '#people';
import { Database, Mailer, SettingsService } from '#platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';

interface Note {
  subject: string;
  text: string;
  /** The page where the reader acts on it. */
  path: string;
}

const letterOf = ({ subject, text, path }: Note) => ({
  subject,
  text,
  button: { label: 'Открыть в кабинете', link: path },
});

/** A letter joins the transaction of the change, which happens once, so any key will do. */
const newKey = () => `order:${randomUUID()}`;

/** Tells people of requests that wait for them, and of the answers. */
@Injectable()
export class OrderLetters {
  constructor(
    private readonly db: Database,
    private readonly mailer: Mailer,
    private readonly settings: SettingsService,
    private readonly optional: OptionalMail,
  ) {}

  /** A company with no manager writes to the centre's support. */
  async toManager(companyId: number, note: Note): Promise<void> {
    const { name, manager } = await this.db
      .repo(Company)
      .findOneOrFail({ where: { id: companyId }, relations: { manager: { user: true } } });
    const address = manager?.user.active ? manager.user.email : null;
    const to = address ?? (await this.settings.centre()).support_email;
    await this.send(to, { ...note, subject: `${note.subject}: ${name}` });
  }

  async toCommercialDirectors(note: Note): Promise<void> {
    const directors = await this.db
      .query(User, 'person')
      .andWhere(`person.active AND 'komdir' = ANY(person.roles)`)
      .getMany();
    for (const { email } of directors) await this.send(email, note);
  }

  async toUser(id: number, note: Note): Promise<void> {
    await this.optional.send(newKey(), await this.db.repo(User).findOneByOrFail({ id }), letterOf(note));
  }

  /** Staff cannot switch these off: a client is waiting. */
  private async send(to: string | null | undefined, note: Note): Promise<void> {
    if (to) await this.mailer.send(newKey(), { to, ...letterOf(note) });
  }
}
