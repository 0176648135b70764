import { Bulk, conflict, Database, invalid, paginate, SettingsService, type Actor, type PageQuery } from '#platform';
import { formatDate, fullName, type IsoDate } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import { Company } from '../companies/company.entity';
import { Scope } from '../scope/scope';
import { HistoryEntry } from './history-entry.entity';
import { LearnerWriter, type LearnerEdit, type NewEmployment } from './learner-writer';
import { Learner } from './learner.entity';
import type { Dismissal, Rehire, SurnameChange, Transfer } from './learner.schemas';

/** What belongs to the person, and so goes along to another employer. */
function personOf(learner: Learner) {
  const { id, created_at, company_id, position, department, personnel_number, hired_on, dismissed_on, ...person } =
    learner;
  return person;
}

/** A blank on one card must not wipe what another has. */
const filledOf = <Fields extends object>(fields: Fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null)) as Partial<Fields>;

function requireWorking(learners: Learner[], date: IsoDate): void {
  for (const learner of learners) {
    if (learner.dismissed_on)
      throw conflict('learner_dismissed', `${fullName(learner)} больше не работает в компании.`);
    if (learner.hired_on && date < learner.hired_on) {
      throw invalid('date', 'before_hire', `${fullName(learner)} работает только с ${formatDate(learner.hired_on)}.`);
    }
  }
}

function requireDismissedBy(learner: Learner, date: IsoDate): void {
  if (!learner.dismissed_on) throw conflict('learner_working', `${fullName(learner)} уже работает в этой компании.`);
  if (date < learner.dismissed_on) {
    throw invalid(
      'date',
      'before_dismissal',
      `Дата приёма раньше даты увольнения ${formatDate(learner.dismissed_on)}.`,
    );
  }
}

/** The dated events of an employment. Each takes effect at once, so none may be dated in the future. */
@Injectable()
export class EmploymentService {
  constructor(
    private readonly db: Database,
    private readonly bulk: Bulk,
    private readonly scope: Scope,
    private readonly writer: LearnerWriter,
    private readonly settings: SettingsService,
  ) {}

  async history(actor: Actor, learner_id: number, paging: PageQuery) {
    await this.scope.get(actor, Learner, learner_id);
    const query = this.db.query(HistoryEntry, 'entry').andWhere({ learner_id });
    return paginate(query.orderBy('entry.date', 'DESC').addOrderBy('entry.id', 'DESC'), paging);
  }

  /** Returns the ids of the resulting employments, which are others after a move to another company. */
  transfer(actor: Actor, { ids, company_id, keep_current, date: given, ...place }: Transfer): Promise<number[]> {
    return this.db.transaction(async () => {
      const date = await this.eventDate(given);
      const target = company_id ? await this.scope.get(actor, Company, company_id) : undefined;
      const learners = await this.writer.lock(actor, ids, target && [target.id]);
      requireWorking(learners, date);
      if (target && learners.some((learner) => learner.company_id !== target.id)) {
        return this.move(actor, learners, target, { ...place, keep_current, date });
      }
      if (place.position === undefined && place.department === undefined) {
        throw invalid('position', 'nothing_to_change', 'Укажите новую должность, подразделение или компанию.');
      }
      await this.writer.change(
        actor,
        learners.map((learner) => ({ learner, changes: place })),
        date,
      );
      return learners.map(({ id }) => id);
    });
  }

  changeSurname(actor: Actor, id: number, { last_name, date }: SurnameChange): Promise<void> {
    return this.db.transaction(async () => {
      const learners = await this.writer.lock(actor, [id]);
      if (learners[0]?.last_name === last_name) throw invalid('last_name', 'same_surname', 'Это прежняя фамилия.');
      // The person's other employments in the holding get the new surname too, as far as the actor sees them.
      const employments = await this.scope
        .query(actor, Learner, 'learner')
        .andWhere({ user_id: learners[0]?.user_id })
        .getMany();
      await this.writer.change(
        actor,
        employments.map((learner) => ({ learner, changes: { last_name } })),
        await this.eventDate(date),
      );
    });
  }

  dismiss(actor: Actor, { ids, date: given }: Dismissal): Promise<void> {
    return this.db.transaction(async () => {
      const date = await this.eventDate(given);
      const learners = await this.writer.lock(actor, ids);
      requireWorking(learners, date);
      await this.writer.change(
        actor,
        learners.map((learner) => ({ learner, changes: { dismissed_on: date } })),
        date,
      );
    });
  }

  rehire(actor: Actor, id: number, { date: given, is_correction, ...place }: Rehire): Promise<void> {
    return this.db.transaction(async () => {
      const date = await this.eventDate(given);
      const learners = await this.writer.lock(actor, [id]);
      for (const learner of learners) requireDismissedBy(learner, date);
      if (is_correction) await this.undoDismissals(actor, learners);
      const changes = is_correction ? place : { ...place, hired_on: date, dismissed_on: null };
      await this.writer.change(
        actor,
        learners.map((learner) => ({ learner, changes })),
        date,
      );
    });
  }

  private async undoDismissals(actor: Actor, learners: Learner[]): Promise<void> {
    const history = this.db.repo(HistoryEntry);
    for (const learner of learners) {
      const last = await history.findOne({
        where: { learner_id: learner.id, kind: Any(['dismissed', 'moved_out', 'rehired']) },
        order: { id: 'DESC' },
      });
      if (last?.kind === 'moved_out')
        throw conflict('learner_moved', `${fullName(learner)}: это был перевод в другую компанию. Переведите обратно.`);
      if (last?.kind === 'dismissed') await history.delete(last.id);
      await this.writer.change(actor, [{ learner, changes: { dismissed_on: null } }], null);
    }
  }

  /** Each company keeps its own card, with its own training records; the account is one. */
  private async move(
    actor: Actor,
    learners: Learner[],
    target: Company,
    { date, keep_current, ...place }: Pick<Transfer, 'position' | 'department' | 'keep_current'> & { date: IsoDate },
  ): Promise<number[]> {
    const sourceIds = new Set(learners.map(({ company_id }) => company_id));
    if (sourceIds.size > 1)
      throw invalid('ids', 'several_companies', 'За один раз можно перевести сотрудников только одной компании.');
    const source = await this.scope.get(actor, Company, [...sourceIds][0] ?? 0);
    if (!source.holding_id || source.holding_id !== target.holding_id) {
      throw invalid('company_id', 'not_in_holding', 'Перевести можно только в компанию того же холдинга.');
    }
    const known = await this.db.repo(Learner).findBy([
      { company_id: target.id, user_id: Any(learners.map(({ user_id }) => user_id)) },
      { company_id: target.id, snils: Any(learners.flatMap(({ snils }) => snils ?? [])) },
    ]);
    const byAccount = new Map(known.map((card) => [card.user_id, card]));
    const bySnils = new Map(known.map((card) => [card.snils, card]));
    const returning: LearnerEdit[] = [];
    const newcomers: NewEmployment[] = [];
    for (const learner of learners) {
      const earlier = byAccount.get(learner.user_id);
      if (learner.snils && (bySnils.get(learner.snils) ?? earlier) !== earlier) {
        throw conflict(
          'snils_taken',
          `${fullName(learner)}: в компании «${target.name}» уже есть отдельная карточка с этим СНИЛС.`,
        );
      }
      const job = { position: learner.position, ...place, hired_on: date, dismissed_on: null };
      if (earlier) {
        requireDismissedBy(earlier, date);
        this.scope.requireDepartment(actor, place.department ?? earlier.department);
        returning.push({ learner: earlier, changes: { ...filledOf(personOf(learner)), ...job } });
      } else newcomers.push({ ...personOf(learner), ...job, company_id: target.id });
    }

    await this.writer.change(actor, returning, date);
    const ids = [...returning.map(({ learner }) => learner.id), ...(await this.writer.hire(actor, newcomers))];
    const leaving = keep_current ? [] : learners;
    await this.writer.change(
      actor,
      leaving.map((learner) => ({ learner, changes: { dismissed_on: date } })),
      null,
    );
    const entry = { date, old_value: source.name, new_value: target.name };
    await this.bulk.insert(HistoryEntry, [
      ...leaving.map(({ id }) => ({ ...entry, learner_id: id, kind: 'moved_out' as const })),
      ...ids.map((id) => ({ ...entry, learner_id: id, kind: 'moved_in' as const })),
    ]);
    return ids;
  }

  private async eventDate(given: IsoDate | undefined): Promise<IsoDate> {
    const today = await this.settings.today();
    if (given && given > today) throw invalid('date', 'date_in_future', 'Эта дата ещё не наступила.');
    return given ?? today;
  }
}
