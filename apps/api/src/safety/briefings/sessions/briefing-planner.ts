import { Bid } from '#orders';
import { Company, inDepartments, Learner, Scope } from '#people';
import { Audit, Bulk, conflict, Database, folded, invalid, notFound, SettingsService, type Actor } from '#platform';
import { addMonths, briefingNeedsReason, foldText, fullName, type BriefingKind } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import { BriefingAccess } from '../programmes/briefing-access';
import { NO_BRIEFING, type Briefing } from '../programmes/briefing.entity';
import { BriefingParticipant, BriefingSession } from './session.entity';

export const MAX_PARTICIPANTS = 5000;

/** Everyone who is named, works in one of the departments or holds one of the positions. */
export interface Audience {
  learner_ids?: number[];
  departments?: string[];
  positions?: string[];
  /** It is their first job and the work is high-risk, so in their first year they are briefed every three months. */
  first_job_high_risk?: boolean;
}

export interface BriefingPlan extends Audience {
  company_id: number;
  briefing_id: number;
  /** `repeat` for a primary programme that is gone through again. */
  kind?: BriefingKind;
  /** Today by default. */
  due_on?: string | null;
  reason?: string | null;
  local_acts?: string | null;
  instructor_name?: string | null;
  instructor_position?: string | null;
  /** A draft bid. The session waits in its basket and starts at checkout. */
  bid_id?: number | null;
}

export function requireReason(kind: BriefingKind, reason: string | null | undefined): void {
  if (briefingNeedsReason(kind) && !reason)
    throw invalid('reason', 'reason_missing', 'Для внепланового и целевого инструктажа в журнале нужна причина.');
}

@Injectable()
export class BriefingPlanner {
  constructor(
    private readonly db: Database,
    private readonly bulk: Bulk,
    private readonly scope: Scope,
    private readonly audit: Audit,
    private readonly settings: SettingsService,
    private readonly programmes: BriefingAccess,
  ) {}

  plan(actor: Actor, plan: BriefingPlan): Promise<BriefingSession> {
    return this.db.transaction(async () => {
      const { id: company_id } = await this.scope.get(actor, Company, plan.company_id);
      if (plan.bid_id) await this.lockDraft(actor, plan.bid_id, company_id);
      const briefing = await this.offered(actor, plan.briefing_id, company_id);
      const kind = plan.kind ?? briefing.kind;
      if (kind !== briefing.kind && !(kind === 'repeat' && briefing.kind === 'primary'))
        throw invalid('kind', 'wrong_kind', 'Эта программа — для инструктажа другого вида.');
      requireReason(kind, plan.reason);
      const session = await this.audit.insert(actor, BriefingSession, {
        company_id,
        briefing_id: briefing.id,
        kind,
        status: plan.bid_id ? 'draft' : 'planned',
        due_on: plan.due_on ?? (await this.settings.today()),
        reason: plan.reason,
        local_acts: plan.local_acts ?? briefing.local_acts,
        instructor_name: plan.instructor_name,
        instructor_position: plan.instructor_position,
        bid_id: plan.bid_id,
      });
      await this.invite(actor, session, plan);
      return session;
    });
  }

  /** Adds to a locked session those who are not in it yet. */
  async invite(actor: Actor, { id: session_id, company_id }: BriefingSession, audience: Audience): Promise<void> {
    const present = await this.db
      .repo(BriefingParticipant)
      .find({ select: { learner_id: true }, where: { session_id } });
    const presentIds = new Set(present.map(({ learner_id }) => learner_id));
    const newcomers = (await this.employees(actor, company_id, audience)).filter(({ id }) => !presentIds.has(id));
    if (presentIds.size + newcomers.length > MAX_PARTICIPANTS)
      throw invalid(
        'learner_ids',
        'too_many_learners',
        `В одном инструктаже может быть до ${MAX_PARTICIPANTS} человек.`,
      );
    const today = await this.settings.today();
    await this.bulk.insert(
      BriefingParticipant,
      newcomers.map(({ id, hired_on }) => ({
        company_id,
        session_id,
        learner_id: id,
        quarterly_until: audience.first_job_high_risk ? addMonths(hired_on ?? today, 12) : null,
      })),
    );
  }

  private async lockDraft(actor: Actor, id: number, companyId: number): Promise<void> {
    const bid = await this.scope.lock(actor, Bid, id);
    if (bid.company_id !== companyId) throw invalid('bid_id', 'foreign_bid', 'Это заявка другой компании.');
    if (bid.status !== 'draft')
      throw conflict(`bid_${bid.status}`, 'Инструктаж можно добавить только в черновик заявки.');
  }

  private async offered(actor: Actor, id: number, companyId: number): Promise<Briefing> {
    const briefing = await this.programmes.query(actor).andWhere({ id }).setLock('for_key_share').getOne();
    if (!briefing || (briefing.company_id ?? companyId) !== companyId) throw notFound(NO_BRIEFING);
    if (briefing.archive) throw conflict('briefing_archived', `Программа «${briefing.name}» убрана в архив.`);
    return briefing;
  }

  private async employees(actor: Actor, company_id: number, audience: Audience): Promise<Learner[]> {
    const { learner_ids = [], departments = [], positions = [] } = audience;
    const staff = () =>
      this.scope.query(actor, Learner, 'learner').andWhere({ company_id }).andWhere(inDepartments('learner.id'));
    const named = await staff()
      .andWhere({ id: Any(learner_ids) })
      .getMany();
    if (named.length < new Set(learner_ids).size) throw notFound('Сотрудник не найден в этой компании.');
    const dismissed = named.find((learner) => learner.dismissed_on);
    if (dismissed) throw conflict('learner_dismissed', `${fullName(dismissed)} больше не работает в компании.`);
    const matched = await staff()
      .andWhere('learner.dismissed_on IS NULL AND learner.id <> ALL(:learner_ids)', { learner_ids })
      .andWhere(
        `(${folded('learner.department')} = ANY(:departments) OR ${folded('learner.position')} = ANY(:positions))`,
        {
          departments: departments.map(foldText),
          positions: positions.map(foldText),
        },
      )
      .getMany();
    if (named.length + matched.length === 0)
      throw invalid(
        'learner_ids',
        'nobody_chosen',
        'Выберите сотрудников либо подразделения или должности, где кто-то работает.',
      );
    return [...named, ...matched];
  }
}
