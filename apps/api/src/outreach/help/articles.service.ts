import { IN_ORDER, isBlankHtml, moveBefore, RichText } from '#catalog';
import { Audit, Bulk, Database, folded, found, invalid, mapPage, paginate, type Actor } from '#platform';
import { ROLES, STAFF } from '@dopusk/roles';
import { foldText } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { ArrayContainedBy, ArrayContains, type SelectQueryBuilder } from 'typeorm';
import { excerptOf, plainText } from './article-text';
import { HelpArticle, HelpCategory, type ArticleKind } from './help.entities';
import type { ArticleChanges, ArticlesQuery, NewArticle } from './help.schemas';
import { readableBy } from './readers';

/** Every change of the help takes this lock, so positions never clash and an upgrade never overwrites an edit. */
export const HELP_LOCK = 'help';

const MISSING = { tutorial: 'Статья не найдена.', faq: 'Вопрос не найден.' };

const viewOf = (article: HelpArticle) => ({
  ...article,
  excerpt: excerptOf(article.text),
  category_name: article.category?.name ?? null,
  is_shipped: article.shipped_key !== null,
});

/** Every word must occur, in any of its forms or as typed so far. Words such as «как» are ignored. */
function matching(query: SelectQueryBuilder<HelpArticle>, text: string): void {
  const words = foldText(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  const wordsOf = (sql: string) => `to_tsvector('russian', ${folded(sql)})`;
  const asked = `to_tsquery('russian', :words)`;
  const document = `setweight(${wordsOf('article.title')}, 'A') || ${wordsOf('article.text')}`;
  query
    .andWhere(`(numnode(${asked}) = 0 OR (${document}) @@ ${asked})`, {
      words: words.map((word) => `${word}:*`).join(' & '),
    })
    .addSelect(`ts_rank(${document}, ${asked})`, 'rank')
    .orderBy('rank', 'DESC');
}

@Injectable()
export class ArticlesService {
  constructor(
    private readonly db: Database,
    private readonly bulk: Bulk,
    private readonly audit: Audit,
    private readonly richText: RichText,
  ) {}

  /** By category and position; a search puts the best matches first. */
  async list(actor: Actor, kind: ArticleKind, filters: ArticlesQuery) {
    const query = this.readable(actor, kind);
    if (filters.category_id) query.andWhere({ category_id: filters.category_id });
    if (filters.role) query.andWhere({ draft: false, audience: ArrayContains([filters.role]) });
    if (filters.staff_only) query.andWhere({ draft: false, audience: ArrayContainedBy([...STAFF]) });
    if (filters.search) matching(query, filters.search);
    query.addOrderBy('category.position', 'ASC', 'NULLS LAST').addOrderBy('article.position');
    return mapPage(await paginate(query, filters), viewOf);
  }

  async describe(actor: Actor, kind: ArticleKind, id: number) {
    return viewOf(await this.get(actor, kind, id));
  }

  create(actor: Actor, kind: ArticleKind, { audience = [...ROLES], ...input }: NewArticle) {
    return this.change(async () => {
      await this.requireCategory(input.category_id);
      const values = { ...input, ...(await this.bodyOf(input.html)), kind, audience, position: await this.lastPlace() };
      return this.describe(actor, kind, (await this.audit.insert(actor, HelpArticle, values)).id);
    });
  }

  update(actor: Actor, kind: ArticleKind, id: number, changes: ArticleChanges) {
    return this.change(async () => {
      const article = await this.get(actor, kind, id);
      await this.requireCategory(changes.category_id);
      const body = changes.html ? await this.bodyOf(changes.html) : undefined;
      const isRewritten = (changes.title ?? article.title) !== article.title || (body ?? article).html !== article.html;
      await this.audit.update(actor, article, { ...changes, ...body, ...(isRewritten && { shipped_key: null }) });
      return this.describe(actor, kind, id);
    });
  }

  remove(actor: Actor, kind: ArticleKind, id: number): Promise<void> {
    return this.change(async () => this.audit.remove(actor, await this.get(actor, kind, id)));
  }

  move(kind: ArticleKind, id: number, nextId?: number | null): Promise<void> {
    return this.change(async () => {
      const select = { id: true, position: true };
      const rows = await this.db.repo(HelpArticle).find({ select, where: { kind }, order: IN_ORDER });
      await moveBefore(this.bulk, HelpArticle, rows, { id, nextId, missing: MISSING[kind] });
    });
  }

  async lastPlace(): Promise<number> {
    return ((await this.db.repo(HelpArticle).maximum('position')) ?? 0) + 1;
  }

  private change<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.db.transaction(() => this.db.lockName(HELP_LOCK).then(work));
  }

  private readable(actor: Actor, kind: ArticleKind) {
    return this.db
      .query(HelpArticle, 'article')
      .leftJoinAndSelect('article.category', 'category')
      .andWhere({ kind, ...readableBy(actor) });
  }

  private async get(actor: Actor, kind: ArticleKind, id: number): Promise<HelpArticle> {
    return found(await this.readable(actor, kind).andWhere({ id }).getOne(), MISSING[kind]);
  }

  private async bodyOf(typed: string) {
    const html = await this.richText.clean(typed);
    if (isBlankHtml(html)) throw invalid('html', 'text_missing', 'Напишите текст или добавьте картинку.');
    return { html, text: plainText(html) };
  }

  private async requireCategory(id: number | null | undefined): Promise<void> {
    if (id && !(await this.db.repo(HelpCategory).existsBy({ id })))
      throw invalid('category_id', 'unknown_category', 'Такого раздела нет.');
  }
}
