import { NullableColumn, OneOf, Row, UniqueOr } from '#platform';
import { ROLES, type Role } from '@dopusk/roles';
import { Check, Column, Entity, Index, JoinColumn, ManyToOne } from 'typeorm';

const ARTICLE_KINDS = ['tutorial', 'faq'] as const;
export type ArticleKind = (typeof ARTICLE_KINDS)[number];

@Entity('help_categories')
@UniqueOr('help_categories_name', {
  columns: ['name'],
  field: 'name',
  code: 'category_exists',
  message: 'Раздел с таким названием уже есть.',
})
export class HelpCategory extends Row {
  @Column('text') name!: string;
  @Column('int') position!: number;
  @Index({ unique: true }) @NullableColumn('text') shipped_key!: string | null;
}

/** A tutorial, or a question of the FAQ with its answer. */
@Entity('help_articles')
@Check(`cardinality(audience) > 0 AND audience <@ '{${ROLES.join(',')}}'`)
export class HelpArticle extends Row {
  @OneOf(ARTICLE_KINDS) kind!: ArticleKind;
  @Column('text') title!: string;
  @Column('text') html!: string;
  /** The words of `html`, for search and excerpts. */
  @Column('text') text!: string;
  @Column('text', { array: true }) audience!: Role[];
  @Column('boolean', { default: false }) draft!: boolean;
  @Column('int') position!: number;
  @Index() @NullableColumn('int') category_id!: number | null;
  @ManyToOne(() => HelpCategory, { onDelete: 'SET NULL' })
  @JoinColumn({ name: 'category_id' })
  category?: HelpCategory | null;
  /** Set while its title and text are the product's own, and so follow upgrades. */
  @Index({ unique: true }) @NullableColumn('text') shipped_key!: string | null;
}

/** A shipped article or category that was installed once. It outlives them, so a deleted one never comes back. */
@Entity('help_installs')
export class HelpInstall extends Row {
  @Index({ unique: true }) @Column('text') key!: string;
}
