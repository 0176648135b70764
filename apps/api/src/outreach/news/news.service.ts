import { Audit, Config, Database, found, invalid, paginateRows, search, type Actor } from '#platform';
import { admits, matchRoute } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { ENTRIES_LOCK } from '../notifications/notification.entity';
import { News } from './news.entity';
import type { NewsInput, NewsQuery, NewsView } from './news.schemas';

const COLUMNS = {
  id: 'news.id',
  message: 'news.message',
  link: 'news.link',
  created_at: 'news.created_at',
  recipients_count: 'news.recipients_count',
  unread_count: '(SELECT CAST(count(*) AS int) FROM notifications WHERE news_id = news.id AND read_at IS NULL)',
};

const TO_ALL_CLIENTS = `
  WITH sent AS (
    INSERT INTO notifications (created_at, happened_at, user_id, kind, bucket, side, topic, subject_id, news_id, details)
    SELECT news.created_at, news.created_at, client.id, 'news', 'news', 'client', 'news:' || news.id, news.id, news.id,
      jsonb_build_object('name', news.message, 'link', news.link)
    FROM news, users client WHERE news.id = $1 AND client.active AND 'client' = ANY(client.roles) RETURNING id)
  SELECT count(*)::int AS count FROM sent`;

@Injectable()
export class NewsService {
  constructor(
    private readonly db: Database,
    private readonly audit: Audit,
    private readonly config: Config,
  ) {}

  list(filters: NewsQuery) {
    const query = search(this.db.query(News, 'news'), ['news.message'], filters.search).orderBy('news.id', 'DESC');
    return paginateRows<NewsView>(query, COLUMNS, filters);
  }

  publish(actor: Actor, { message, link }: NewsInput): Promise<NewsView> {
    return this.db.transaction(async () => {
      const news = await this.audit.insert(actor, News, { message, link: link ? this.checked(link) : null });
      const [sent] = await this.db.sql<{ count: number }>(TO_ALL_CLIENTS, [news.id]);
      await this.db.update(news, { recipients_count: sent?.count });
      return { ...news, unread_count: news.recipients_count };
    });
  }

  /** Takes it out of every bell, and out of the digests that have not left yet. */
  withdraw(actor: Actor, message: string): Promise<void> {
    return this.db.transaction(async () => {
      await this.db.lockName(ENTRIES_LOCK);
      const news = found(await this.db.repo(News).findOneBy({ message }), 'Новости с таким текстом нет.');
      await this.audit.remove(actor, news);
    });
  }

  /** A page of this site becomes a path. One that is not for clients would sign each of them out. */
  private checked(link: string): string {
    const site = new URL(this.config.publicUrl);
    const url = /^(\/|https?:\/\/)/i.test(link) ? URL.parse(link, site.href) : null;
    if (!url)
      throw invalid('link', 'bad_link', 'Ссылка должна начинаться с https:// или, для страницы этого сайта, с «/».');
    if (url.origin !== site.origin) return url.href;
    const route = matchRoute(url.pathname);
    if (!route || !admits(route, { roles: ['client'] }))
      throw invalid('link', 'link_not_for_clients', 'Такой страницы нет или она закрыта для клиентов.');
    return url.pathname + url.search + url.hash;
  }
}
