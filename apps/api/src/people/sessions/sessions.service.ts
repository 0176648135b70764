import {
  Audit,
  Clock,
  Database,
  found,
  mapPage,
  paginate,
  Session,
  SessionStore,
  type Actor,
  type PageQuery,
} from '#platform';
import { deviceName } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { MoreThan } from 'typeorm';
import { AccountAccess } from '../accounts/account-access';
import { PasswordCheck } from '../accounts/password-check';
import { User } from '../accounts/user.entity';
import { USER_NOT_FOUND } from '../users/user-search';

@Injectable()
export class SessionsService {
  constructor(
    private readonly db: Database,
    private readonly store: SessionStore,
    private readonly password: PasswordCheck,
    private readonly access: AccountAccess,
    private readonly audit: Audit,
    private readonly clock: Clock,
  ) {}

  /** The current one first, then the last seen. */
  async own(actor: Actor, currentId: string, paging: PageQuery) {
    const query = this.openOf(actor)
      .orderBy('(session.id = :currentId)', 'DESC')
      .addOrderBy('session.last_seen_at', 'DESC')
      .setParameters({ currentId });
    return mapPage(await paginate(query, paging), (session) => ({
      ...session,
      id: session.number,
      device: deviceName(session.user_agent),
      is_current: session.id === currentId,
      in_class: session.class_enrollment_id !== null,
    }));
  }

  async endOwn(actor: Actor, number: number, password: string): Promise<void> {
    const { id } = found(await this.openOf(actor).andWhere({ number }).getOne(), 'Такого сеанса нет: он уже завершён.');
    await this.password.approve(actor, password, async (user) => {
      await this.db.repo(Session).delete({ id });
      await this.audit.record(actor, 'session_ended', user);
    });
  }

  endOthers(actor: Actor, currentId: string, password: string): Promise<void> {
    return this.password.approve(actor, password, async (user) => {
      await this.store.endOthers(user.id, currentId);
      await this.audit.record(actor, 'sessions_ended', user);
    });
  }

  endAllOf(actor: Actor, userId: number): Promise<void> {
    return this.db.transaction(async () => {
      const user = found(await this.db.repo(User).findOneBy({ id: userId }), USER_NOT_FOUND);
      await this.access.shutOut([user.id]);
      await this.audit.record(actor, 'sessions_ended', user);
    });
  }

  private openOf({ user_id }: Actor) {
    return this.db.query(Session, 'session').andWhere({ user_id, expires_at: MoreThan(this.clock.now()) });
  }
}
