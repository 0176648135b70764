import { search, type Actor, type Page } from '#platform';
import { Injectable } from '@nestjs/common';
import { Scope } from '../scope/scope';
import { Company } from './company.entity';
import type { CompanyTag, NameQuery } from './company.schemas';

@Injectable()
export class CompanyTags {
  constructor(private readonly scope: Scope) {}

  /** The tags of the companies that the actor sees, the most used first. */
  async page(actor: Actor, { page, per_page, ...filters }: NameQuery): Promise<Page<CompanyTag>> {
    const query = this.scope
      .query(actor, Company, 'company')
      .innerJoin('(SELECT id, unnest(tags) AS name FROM companies)', 'tag', 'tag.id = company.id');
    search(query, ['tag.name'], filters.search);
    const counted = await query.clone().select('count(DISTINCT tag.name)', 'total').getRawOne<{ total: number }>();
    const items = await query
      .select('tag.name', 'name')
      .addSelect('count(*)', 'companies_count')
      .groupBy('tag.name')
      .orderBy('count(*)', 'DESC')
      .addOrderBy('tag.name')
      .offset((page - 1) * per_page)
      .limit(per_page)
      .getRawMany<CompanyTag>();
    return { items, total: counted?.total ?? 0, page, per_page };
  }
}
