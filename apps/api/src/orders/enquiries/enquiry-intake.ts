import { Course, CoursesService } from '#catalog';
import { Company, Scope, User } from '#people';
import {
  Database,
  found,
  HOUR,
  invalid,
  Mailer,
  SettingsService,
  Throttle,
  type Actor,
  type Limit,
  type Visitor,
} from '#platform';
import { Injectable } from '@nestjs/common';
import { ArrayContains } from 'typeorm';
import { BidHistory } from '../bids/bid-history';
import { Bid } from '../bids/bid.entity';
import { enquiryConsent, letterToStaff, programmeLetter } from './enquiry-letters';
import { Enquiry } from './enquiry.entity';
import type { BidCallbackRequest, TrainingEnquiry } from './enquiry.schemas';

export interface Sender extends Visitor {
  actor?: Actor;
}

const DAY = 24 * HOUR;

const senderLimit = ({ actor, ip }: Sender): Limit => ({
  key: actor ? `enquiries-of ${actor.user_id}` : `enquiries-from ${ip}`,
  max: actor ? 30 : 10,
  windowMs: HOUR,
});

/** A tag after a plus leads to the same mailbox. */
const mailboxLimit = (email: string): Limit => ({
  key: `programmes-to ${email.replace(/\+[^@]*/, '')}`,
  max: 10,
  windowMs: DAY,
});

/** Takes an enquiry, and tells the right manager. Only the programme's letter ever goes outside the centre. */
@Injectable()
export class EnquiryIntake {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly courses: CoursesService,
    private readonly history: BidHistory,
    private readonly throttle: Throttle,
    private readonly mailer: Mailer,
    private readonly settings: SettingsService,
  ) {}

  async aboutBid(actor: Actor, visitor: Visitor, { bid_id, ...input }: BidCallbackRequest): Promise<void> {
    await this.take('bid_callback', { ...visitor, actor }, input, await this.scope.get(actor, Bid, bid_id));
  }

  async take(kind: Enquiry['kind'], sender: Sender, input: TrainingEnquiry, bid?: Bid): Promise<void> {
    const { actor } = sender;
    const user = actor && (await this.db.repo(User).findOneByOrFail({ id: actor.user_id }));
    const contacts = {
      name: input.name ?? user?.name ?? null,
      phone: input.phone ?? user?.phone ?? null,
      email: input.email ?? user?.email ?? null,
    };
    this.requireContacts(kind, contacts);
    if (!actor && !input.consent)
      throw invalid('consent', 'consent_missing', 'Без согласия на обработку данных мы не сможем вам ответить.');
    const course = input.course_id ? await this.offered(input.course_id) : null;
    const reader = kind === 'programme' ? contacts.email : null;
    await this.throttle.spend(reader ? [mailboxLimit(reader), senderLimit(sender)] : [senderLimit(sender)]);

    await this.db.transaction(async () => {
      const centre = await this.settings.centre();
      const enquiry = await this.db.insert(Enquiry, {
        ...contacts,
        kind,
        message: input.message,
        company_name: input.company_name,
        is_signed_in: Boolean(actor),
        consent_text: actor ? null : enquiryConsent(centre),
        consent_ip: actor ? null : sender.ip,
        company_id: bid?.company_id ?? (await this.companyOf(user, input)),
        bid_id: bid?.id,
        course_id: course?.id,
      });
      if (actor && bid) await this.history.record(actor, bid, 'callback');
      await this.tellStaff(enquiry.id);
      if (!reader || !course) return;
      const topics = (await this.courses.contents(course.id)).map(({ title }) => title);
      const letter = programmeLetter(course, topics);
      await this.mailer.send(`enquiry:${enquiry.id}:programme`, { to: reader, ...letter });
    });
  }

  private requireContacts(kind: Enquiry['kind'], { phone, email }: Pick<Enquiry, 'phone' | 'email'>): void {
    if (kind === 'programme') {
      if (!email) throw invalid('email', 'email_missing', 'Укажите почту, на которую отправить программу.');
    } else if (kind === 'training') {
      if (!phone && !email) throw invalid('phone', 'contacts_missing', 'Укажите телефон или почту для ответа.');
    } else if (!phone) throw invalid('phone', 'phone_missing', 'Укажите телефон, по которому вам перезвонить.');
  }

  private async offered(id: number): Promise<Course> {
    return found(await this.db.repo(Course).findOneBy({ id, archive: false, draft: false }), 'Курс не найден.');
  }

  /** A client's own company; for a visitor, the one that their ИНН or contacts point to. They are never told which. */
  private async companyOf(user: User | undefined, { inn, email, phone }: TrainingEnquiry): Promise<number | null> {
    const [company] = await this.db.sql<{ id: number }>(
      `SELECT company.id FROM companies company
       LEFT JOIN users client ON client.active AND (client.id = $1 OR client.email = $3 OR client.phone = $4)
         AND (client.company_id = company.id OR client.holding_id = company.holding_id)
       WHERE company.deleted_at IS NULL AND (company.inn = $2 OR client.id IS NOT NULL)
       ORDER BY client.id = $1 IS TRUE DESC, company.inn = $2 IS TRUE DESC, client.company_id = company.id IS TRUE DESC, company.id
       LIMIT 1`,
      [user?.id, inn, email, phone],
    );
    return company?.id ?? null;
  }

  private async tellStaff(id: number): Promise<void> {
    const enquiry = await this.db.repo(Enquiry).findOneOrFail({
      where: { id },
      relations: { company: { manager: { user: true } }, course: true },
    });
    const letter = letterToStaff(enquiry);
    for (const to of await this.recipients(enquiry.company))
      await this.mailer.send(`enquiry:${id}:${to}`, { to, ...letter });
  }

  /** The company's manager; with none, the commercial directors, who hand clients out; with none, the centre's mailbox. */
  private async recipients(company?: Company | null): Promise<string[]> {
    const manager = company?.manager?.user;
    if (manager?.active && manager.email) return [manager.email];
    const directors = await this.db.repo(User).findBy({ roles: ArrayContains(['komdir']), active: true });
    const addresses = directors.flatMap(({ email }) => email ?? []);
    return addresses.length > 0 ? addresses : [(await this.settings.centre()).support_email ?? []].flat();
  }
}
