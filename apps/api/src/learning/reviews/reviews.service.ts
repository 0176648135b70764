import { isOwn, Scope } from '#people';
import { Audit, conflict, Database, found, mapPage, paginate, search, type Actor } from '#platform';
import { ADMIN, hasRole } from '@dopusk/roles';
import { fullName } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { NOT_ENROLLED } from '../enrollments/enrollment.entity';
import { ownEnrollments } from '../enrollments/own-enrollments';
import { NO_REVIEW, Review } from './review.entity';
import type { ReviewInput, ReviewsQuery } from './review.schemas';

/** One review for a person and a course. Only its author and the admin read it. */
@Injectable()
export class ReviewsService {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly audit: Audit,
  ) {}

  async list(actor: Actor, { course_id, rating, ...filters }: ReviewsQuery) {
    const query = this.scope
      .query(actor, Review, 'review')
      .innerJoinAndSelect('review.course', 'course')
      .innerJoinAndSelect('review.learner', 'learner')
      .innerJoinAndSelect('review.company', 'company');
    if (course_id) query.andWhere({ course_id });
    if (rating) query.andWhere({ rating });
    search(query, ['course.name', 'course.cipher', 'company.name', 'review.comment'], filters.search);
    const mean = await query
      .clone()
      .select('round(avg(review.rating), 1)::float', 'average')
      .getRawOne<{ average: number | null }>();
    const page = mapPage(await paginate(query.orderBy('review.id', 'DESC'), filters), (review) => ({
      ...review,
      course_name: review.course.name,
      learner_name: fullName(review.learner),
      company_name: review.company.name,
    }));
    return { ...page, average: mean?.average ?? null };
  }

  async own(actor: Actor, course_id: number): Promise<Review | null> {
    const condition = `${isOwn(Review, 'own', '$1')} AND course_id = $2`;
    return (await this.db.find(Review, condition, [actor.user_id, course_id]))[0] ?? null;
  }

  create(actor: Actor, course_id: number, { rating, comment = null }: ReviewInput): Promise<Review> {
    return this.db.transaction(async () => {
      const [enrollment] = await ownEnrollments(this.db, actor, { course_id });
      const { learner_id, company_id } = found(enrollment, NOT_ENROLLED);
      await this.db.lockName(`reviews of user ${actor.user_id}`);
      if (await this.own(actor, course_id))
        throw conflict('review_exists', 'Вы уже оставили отзыв об этом курсе. Его можно изменить.');
      return this.db.insert(Review, { course_id, learner_id, company_id, rating, comment });
    });
  }

  async update(actor: Actor, course_id: number, id: number, input: ReviewInput): Promise<Review> {
    return this.db.update(await this.reach(actor, course_id, id), input);
  }

  async remove(actor: Actor, course_id: number, id: number): Promise<void> {
    await this.audit.remove(actor, await this.reach(actor, course_id, id));
  }

  private async reach(actor: Actor, course_id: number, id: number): Promise<Review> {
    const reviews = hasRole(actor, ADMIN)
      ? this.scope.query(actor, Review, 'review')
      : this.scope.own(actor, Review, 'review');
    return found(await reviews.andWhere({ id, course_id }).getOne(), NO_REVIEW);
  }
}
