import { Learner, User } from '#people';
import {
  AUDIT_ACTION_TITLES,
  AuditEntry,
  conflict,
  Database,
  DISCLOSURES,
  invalid,
  search,
  SettingsService,
  writeSpreadsheet,
  type Download,
  type ExportColumn,
} from '#platform';
import { addDays, formatDateTime, groupsOfThree } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Any, type SelectQueryBuilder } from 'typeorm';
import type { AuditFilters, AuditQuery } from './audit-log.schemas';
import { wordingOf } from './entry-wording';
import { RECORD_KIND_TITLES, RECORD_NAME } from './record-kinds';

/** An exact count would read millions of entries for each page. */
const MOST_COUNTED = 10_000;
const MOST_EXPORTED = 50_000;

type Entries = SelectQueryBuilder<AuditEntry>;
type NamedEntry = AuditEntry & Record<'user_name' | 'user_login' | 'subject_name', string | null>;

const viewOf = (entry: NamedEntry) => ({
  ...entry,
  ...wordingOf(entry),
  user_name: entry.user_name ?? (entry.ip ? 'Посетитель без входа' : 'Система'),
});

const choicesOf = (titles: Record<string, string>) =>
  Object.entries(titles)
    .map(([value, label]) => ({ value, label }))
    .sort((a, b) => a.label.localeCompare(b.label, 'ru'));

const columnsIn = (timeZone: string): ExportColumn<ReturnType<typeof viewOf>>[] => [
  { title: '№', width: 10, value: ({ id }) => id },
  { title: 'Время', width: 20, value: ({ created_at }) => formatDateTime(created_at, timeZone) },
  { title: 'Кто', width: 32, value: ({ user_name }) => user_name },
  { title: 'Логин', width: 18, value: ({ user_login }) => user_login },
  { title: 'IP-адрес', width: 16, value: ({ ip }) => ip },
  { title: 'Действие', width: 34, value: ({ action_title }) => action_title },
  { title: 'Вид записи', width: 26, value: ({ subject_title }) => subject_title },
  { title: '№ записи', width: 10, value: ({ subject_id }) => subject_id },
  { title: 'Запись', width: 36, value: ({ subject_name }) => subject_name },
  { title: 'Подробности', width: 44, value: ({ note }) => note },
];

@Injectable()
export class AuditLog {
  readonly choices = { actions: choicesOf(AUDIT_ACTION_TITLES), subjects: choicesOf(RECORD_KIND_TITLES) };

  constructor(
    private readonly db: Database,
    private readonly settings: SettingsService,
  ) {}

  async list({ page, per_page, ...filters }: AuditQuery) {
    const query = await this.filtered(filters);
    const skipped = (page - 1) * per_page;
    const most = Math.max(MOST_COUNTED, skipped + per_page);
    const count = await this.countUpTo(query, most + 1);
    const items = count > skipped ? await this.read(query, skipped, per_page, count <= most) : [];
    return { items, page, per_page, total: Math.min(count, most), has_more: count > most };
  }

  async export(filters: AuditFilters): Promise<Download> {
    const query = await this.filtered(filters);
    if ((await this.countUpTo(query, MOST_EXPORTED + 1)) > MOST_EXPORTED) {
      const most = groupsOfThree(String(MOST_EXPORTED));
      throw conflict('too_many_records', `За один раз можно выгрузить до ${most} записей. Выберите период короче.`);
    }
    const { time_zone } = await this.settings.centre();
    return writeSpreadsheet('Журнал действий', columnsIn(time_zone), await this.read(query, 0, MOST_EXPORTED, true));
  }

  private async filtered({ search: text, disclosures, from, to, ...exact }: AuditFilters): Promise<Entries> {
    if (from && to && to < from) throw invalid('to', 'period_reversed', 'Конец периода раньше его начала.');
    if (exact.subject_id && !exact.subject) throw invalid('subject', 'subject_missing', 'Выберите вид записи.');
    const query = this.db.query(AuditEntry, 'entry');
    for (const [column, value] of Object.entries(exact)) if (value) query.andWhere({ [column]: value });
    if (disclosures) query.andWhere({ action: Any(DISCLOSURES) });
    const { time_zone } = await this.settings.centre();
    const midnight = (day: string) => `(CAST(:${day} AS timestamp) AT TIME ZONE :time_zone)`;
    if (from) query.andWhere(`entry.created_at >= ${midnight('from')}`, { from, time_zone });
    if (to) query.andWhere(`entry.created_at < ${midnight('after')}`, { after: addDays(to, 1), time_zone });
    return text ? this.aboutPeople(query, text) : query;
  }

  /** The people are looked up first: given as values, they let PostgreSQL find the entries by index. */
  private async aboutPeople(query: Entries, text: string): Promise<Entries> {
    const idsOf = async (rows: SelectQueryBuilder<User | Learner>) =>
      (await rows.select(`${rows.alias}.id`, 'id').getRawMany<{ id: number }>()).map(({ id }) => id);
    const users = await idsOf(search(this.db.query(User, 'account'), ['account.search_text'], text));
    const cards = await idsOf(this.db.query(Learner, 'card').andWhere({ user_id: Any(users) }));
    return query.andWhere(
      `(entry.user_id = ANY(:users) OR (entry.subject = 'users' AND entry.subject_id = ANY(:users))
        OR (entry.subject = 'learners' AND entry.subject_id = ANY(:cards)))`,
      { users, cards },
    );
  }

  private async countUpTo(query: Entries, limit: number): Promise<number> {
    const [rows, values] = query.clone().select('1').limit(limit).getQueryAndParameters();
    const [{ total = 0 } = {}] = await this.db.sql<{ total?: number }>(
      `SELECT count(*) AS total FROM (${rows}) AS counted`,
      values,
    );
    return total;
  }

  /** Entries known to be few are found first and then sorted: a walk in the list's order might read the whole log for them. */
  private async read(query: Entries, offset: number, limit: number, areFew: boolean) {
    const [rows, values] = query.clone().select('entry.*').getQueryAndParameters();
    const order = 'ORDER BY entry.created_at DESC, entry.id DESC';
    const entries = await this.db.sql<NamedEntry>(
      `WITH found AS ${areFew ? '' : 'NOT'} MATERIALIZED (${rows})
       SELECT entry.*, actor.name AS user_name, actor.login AS user_login, ${RECORD_NAME} AS subject_name
       FROM (SELECT * FROM found AS entry ${order} OFFSET ${offset} LIMIT ${limit}) AS entry
       LEFT JOIN users actor ON actor.id = entry.user_id ${order}`,
      values,
    );
    return entries.map(viewOf);
  }
}
