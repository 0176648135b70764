import { sanitizeMaterial } from '#catalog';
import { Bulk, Database } from '#platform';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';
import { plainText } from './article-text';
import { ArticlesService, HELP_LOCK } from './articles.service';
import { CategoriesService } from './categories.service';
import { HelpArticle, HelpCategory, HelpInstall } from './help.entities';
import { SHIPPED_HELP } from './shipped';
import type { ShippedArticle, ShippedCategory } from './shipped/writing';

function wordsOf({ title, html }: ShippedArticle) {
  const clean = sanitizeMaterial(html);
  return { title, html: clean, text: plainText(clean) };
}

/** Brings the product's own articles into the database at each start, and leaves alone whatever the admin has decided. */
@Injectable()
export class HelpInstaller implements OnApplicationBootstrap {
  constructor(
    private readonly db: Database,
    private readonly bulk: Bulk,
    private readonly articles: ArticlesService,
    private readonly categories: CategoriesService,
  ) {}

  onApplicationBootstrap(): Promise<void> {
    return this.install(SHIPPED_HELP);
  }

  install(shipped: ShippedCategory[]): Promise<void> {
    return this.db.transaction(async () => {
      await this.db.lockName(HELP_LOCK);
      const articles = shipped.flatMap((category) => category.articles);
      const keys = [...shipped, ...articles].map(({ key }) => ({ key }));
      const fresh = await this.bulk.insertNew(HelpInstall, 'key', keys);
      await this.refresh(articles);

      const rows = [];
      let position = await this.articles.lastPlace();
      for (const category of shipped) {
        const added = category.articles.filter(({ key }) => fresh.has(key));
        if (added.length === 0) continue;
        const category_id = await this.categoryFor(category, fresh.has(category.key));
        for (const article of added) {
          const { key, kind, audience } = article;
          rows.push({ ...wordsOf(article), shipped_key: key, kind, audience, category_id, position: position++ });
        }
      }
      await this.db.insertMany(HelpArticle, rows);
    });
  }

  private async refresh(articles: ShippedArticle[]): Promise<void> {
    const current = new Map(articles.map((article) => [article.key, wordsOf(article)]));
    for (const row of await this.db.repo(HelpArticle).findBy({ shipped_key: Not(IsNull()) })) {
      const words = current.get(row.shipped_key ?? '');
      if (words && (words.title !== row.title || words.html !== row.html)) await this.db.update(row, words);
    }
  }

  /** Null once the admin has deleted it. One of the same name that the admin made serves instead of a new one. */
  private async categoryFor({ key, name }: ShippedCategory, isNew: boolean): Promise<number | null> {
    const categories = this.db.repo(HelpCategory);
    const existing = (await categories.findOneBy({ shipped_key: key })) ?? (await categories.findOneBy({ name }));
    if (existing || !isNew) return existing?.id ?? null;
    const position = await this.categories.lastPlace();
    return (await this.db.insert(HelpCategory, { name, position, shipped_key: key })).id;
  }
}
