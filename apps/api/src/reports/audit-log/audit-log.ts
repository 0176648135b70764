import { User } from '#people';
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
/** Past this, weighing each person's id takes the planner longer than one pass over the log. */
const MOST_LOOKED_UP = 2_000;

/** An array's text, which goes back to PostgreSQL unparsed. */
const ID_LIST = `CAST(coalesce(array_agg(id), '{}') AS text)`;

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
    const { count, all } = await this.findUpTo(query, most);
    const items = count > skipped ? await this.read(all ?? query, skipped, per_page, Boolean(all)) : [];
    return { items, page, per_page, total: count, has_more: !all };
  }

  async export(filters: AuditFilters): Promise<Download> {
    const { all } = await this.findUpTo(await this.filtered(filters), MOST_EXPORTED);
    if (!all) {
      const most = groupsOfThree(String(MOST_EXPORTED));
      throw conflict('too_many_records', `За один раз можно выгрузить до ${most} записей. Выберите период короче.`);
    }
    const time_zone = await this.settings.timeZone();
    return writeSpreadsheet('Журнал действий', columnsIn(time_zone), await this.read(all, 0, MOST_EXPORTED, true));
  }

  private async filtered({ search: text, disclosures, from, to, ...exact }: AuditFilters): Promise<Entries> {
    if (from && to && to < from) throw invalid('to', 'period_reversed', 'Конец периода раньше его начала.');
    if (exact.subject_id && !exact.subject) throw invalid('subject', 'subject_missing', 'Выберите вид записи.');
    const query = this.db.query(AuditEntry, 'entry');
    for (const [column, value] of Object.entries(exact)) if (value) query.andWhere({ [column]: value });
    if (disclosures) query.andWhere({ action: Any(DISCLOSURES) });
    const time_zone = await this.settings.timeZone();
    const midnight = (day: string) => `(CAST(:${day} AS timestamp) AT TIME ZONE :time_zone)`;
    if (from) query.andWhere(`entry.created_at >= ${midnight('from')}`, { from, time_zone });
    if (to) query.andWhere(`entry.created_at < ${midnight('after')}`, { after: addDays(to, 1), time_zone });
    return text ? this.aboutPeople(query, text) : query;
  }

  /** The people are looked up first: given as values, they let PostgreSQL find the entries by index. */
  private async aboutPeople(query: Entries, text: string): Promise<Entries> {
    const accounts = search(this.db.query(User, 'account'), ['account.search_text'], text).select('account.id', 'id');
    const [people, values] = accounts.getQueryAndParameters();
    const [{ count = 0, ...ids } = {}] = await this.db.sql<{ count?: number; users?: string; cards?: string }>(
      `WITH people AS (${people})
       SELECT count(*), ${ID_LIST} AS users, (SELECT ${ID_LIST} FROM learners WHERE user_id IN (TABLE people)) AS cards
       FROM people`,
      values,
    );
    const isAbout = `(entry.user_id = ANY(:users) OR (entry.subject = 'users' AND entry.subject_id = ANY(:users))
      OR (entry.subject = 'learners' AND entry.subject_id = ANY(:cards)))`;
    // The planner does not look inside a CASE.
    return query.andWhere(count > MOST_LOOKED_UP ? `CASE WHEN ${isAbout} THEN TRUE END` : isAbout, ids);
  }

  /** Counts to `most`. If that is all of them, they are given by their ids, so that the filters run once. */
  private async findUpTo(query: Entries, most: number): Promise<{ count: number; all?: Entries }> {
    const [rows, values] = query
      .clone()
      .select('entry.id', 'id')
      .limit(most + 1)
      .getQueryAndParameters();
    const [{ count = 0, ids } = {}] = await this.db.sql<{ count?: number; ids?: string }>(
      `SELECT count(*), ${ID_LIST} AS ids FROM (${rows}) AS found`,
      values,
    );
    if (count > most) return { count: most };
    return { count, all: this.db.query(AuditEntry, 'entry').andWhere('entry.id = ANY(:ids)', { ids }) };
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
