import { Course, CoursesService, Prices, Section } from '#catalog';
import { Database, found, mapPage, paginate, search, type Actor, type PageQuery } from '#platform';
import { Injectable } from '@nestjs/common';
import type { OffersQuery } from './site.schemas';
import { SiteService } from './site.service';

const ON_SALE = { archive: false, draft: false };

/** The catalogue as a visitor sees it. */
@Injectable()
export class OffersService {
  constructor(
    private readonly db: Database,
    private readonly courses: CoursesService,
    private readonly prices: Prices,
    private readonly site: SiteService,
  ) {}

  async page(actor: Actor | undefined, filters: OffersQuery) {
    const query = this.db.query(Course, 'course').andWhere(ON_SALE).orderBy('course.position');
    if (filters.group_id) query.andWhere({ group_id: filters.group_id });
    search(query, ['course.name', 'course.cipher', 'course.description'], filters.search);
    return mapPage(await paginate(query, filters), await this.pricing(actor));
  }

  async describe(actor: Actor | undefined, id: number) {
    const course = found(await this.db.repo(Course).findOneBy({ id, ...ON_SALE }), 'Курс не найден.');
    const topics = (await this.courses.contents(id)).map(({ title }) => title);
    return { ...(await this.pricing(actor))(course), topics };
  }

  sections(paging: PageQuery) {
    const used = this.db.query(Course, 'course').select('course.group_id').andWhere(ON_SALE);
    const query = this.db
      .query(Section, 'section')
      .andWhere(`section.id IN (${used.getQuery()})`, used.getParameters());
    return paginate(query, paging);
  }

  /** A client who is signed in sees what their own catalogue shows. */
  private async pricing(actor: Actor | undefined) {
    const { shows_prices } = await this.site.settings();
    const own = shows_prices && actor ? await this.prices.listFor(actor) : undefined;
    return (course: Course) => ({ ...course, price: own ? own.priceOf(course) : shows_prices ? course.price : null });
  }
}
