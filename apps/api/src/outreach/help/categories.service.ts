import { IN_ORDER, moveBefore } from '#catalog';
import { Audit, Bulk, conflict, Database, found, paginate, search, type Actor } from '#platform';
import { MAX_PAGE_SIZE } from '@dopusk/roles';
import { Injectable } from '@nestjs/common';
import { HELP_LOCK } from './articles.service';
import { HelpArticle, HelpCategory } from './help.entities';
import type { CategoriesQuery } from './help.schemas';
import { readableBy } from './readers';

const MISSING = 'Раздел не найден.';

/** Well within one page, since the editor offers them all in one list. */
const MAX_CATEGORIES = MAX_PAGE_SIZE / 2;

@Injectable()
export class CategoriesService {
  constructor(
    private readonly db: Database,
    private readonly bulk: Bulk,
    private readonly audit: Audit,
  ) {}

  /** A reader gets only those that hold something for them. */
  list(actor: Actor, filters: CategoriesQuery) {
    const query = this.db.query(HelpCategory, 'category').orderBy('category.position');
    const readable = readableBy(actor);
    if (readable) {
      const used = this.db.query(HelpArticle, 'article').select('article.category_id').andWhere(readable);
      query.andWhere(`category.id IN (${used.getQuery()})`, used.getParameters());
    }
    return paginate(search(query, ['category.name'], filters.search), filters);
  }

  async get(id: number): Promise<HelpCategory> {
    return found(await this.db.repo(HelpCategory).findOneBy({ id }), MISSING);
  }

  create(actor: Actor, name: string): Promise<HelpCategory> {
    return this.db.transaction(async () => {
      await this.db.lockName(HELP_LOCK);
      if ((await this.db.repo(HelpCategory).count()) >= MAX_CATEGORIES)
        throw conflict('too_many_categories', `Разделов может быть не больше ${MAX_CATEGORIES}.`);
      return this.audit.insert(actor, HelpCategory, { name, position: await this.lastPlace() });
    });
  }

  async rename(actor: Actor, id: number, name: string): Promise<HelpCategory> {
    return this.audit.update(actor, await this.get(id), { name });
  }

  /** Its articles stay, with no category. */
  remove(actor: Actor, id: number): Promise<void> {
    return this.db.transaction(async () => {
      await this.db.lockName(HELP_LOCK);
      await this.audit.remove(actor, await this.get(id));
    });
  }

  move(id: number, nextId?: number | null): Promise<void> {
    return this.db.transaction(async () => {
      await this.db.lockName(HELP_LOCK);
      const rows = await this.db.repo(HelpCategory).find({ order: IN_ORDER });
      await moveBefore(this.bulk, HelpCategory, rows, { id, nextId, missing: MISSING });
    });
  }

  async lastPlace(): Promise<number> {
    return ((await this.db.repo(HelpCategory).maximum('position')) ?? 0) + 1;
  }
}
