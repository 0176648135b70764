import { field, filter, PageQuery, view } from '#platform';
import { ROLES } from '@dopusk/roles';
import { z } from 'zod';

const MAX_ARTICLE_LENGTH = 200_000;

const Fields = z.object({
  title: field.text('Заголовок', 300).describe('In the FAQ, the question'),
  html: field.paragraphs('Текст', MAX_ARTICLE_LENGTH),
  audience: z
    .array(field.choice('Роль', ROLES))
    .refine((roles) => roles.length > 0, 'Отметьте хотя бы одну роль')
    .overwrite((roles) => ROLES.filter((role) => roles.includes(role)))
    .meta({ title: 'Кому показывать' }),
  category_id: field.optional(field.id('Раздел')),
  draft: field.flag('Черновик').optional().describe('Only the admin sees a draft'),
});

export const NewArticle = Fields.partial({ audience: true }).meta({ id: 'NewHelpArticle' });
export type NewArticle = z.output<typeof NewArticle>;

export const ArticleChanges = Fields.partial().meta({ id: 'HelpArticleChanges' });
export type ArticleChanges = z.output<typeof ArticleChanges>;

export const ArticlesQuery = PageQuery.extend({
  search: filter.text(),
  category_id: filter.id(),
  role: z.enum(ROLES).optional().describe('Only what is published for this role'),
  staff_only: filter.flag().describe('Only what is published for staff and nobody else: the knowledge base'),
});
export type ArticlesQuery = z.output<typeof ArticlesQuery>;

export const ArticleView = z
  .object({
    id: z.int(),
    title: z.string(),
    html: z.string(),
    excerpt: z.string(),
    audience: z.array(z.enum(ROLES)),
    draft: z.boolean(),
    category_id: view.maybeInt,
    category_name: view.maybeText,
    is_shipped: z.boolean().describe('Its title and text follow upgrades until they are edited'),
  })
  .meta({ id: 'HelpArticle' });

export const ArticleBrief = ArticleView.omit({ html: true }).meta({ id: 'HelpArticleBrief' });

export const CategoryInput = z.object({ name: field.text('Название', 100) });
export type CategoryInput = z.output<typeof CategoryInput>;

export const CategoriesQuery = PageQuery.extend({ search: filter.text() });
export type CategoriesQuery = z.output<typeof CategoriesQuery>;

export const CategoryView = z.object({ id: z.int(), name: z.string() }).meta({ id: 'HelpCategory' });

const next = (title: string) => field.optional(field.id(title)).describe('It goes before this one, or else last');

export const TutorialMove = z.object({ tutorial_id: field.id('Статья'), next_tutorial_id: next('Следующая статья') });
export const FaqMove = z.object({ faq_article_id: field.id('Вопрос'), next_faq_article_id: next('Следующий вопрос') });
export const CategoryMove = z.object({ category_id: field.id('Раздел'), next_category_id: next('Следующий раздел') });
