import { inDepartments } from '#people';
import type { Actor } from '#platform';
import { vacantPlacesSeen } from '../basket/vacant-places';
import { linePrice } from './line-price';

const OWN = inDepartments('place.learner_id');

const IS_SHARED = `EXISTS (SELECT FROM basket_lines line JOIN basket_places place ON place.line_id = line.id
  WHERE line.bid_id = bid.id AND NOT ${OWN})`;

/**
 * SQL for the total of `bid` in a scoped query, as the bid's own page gives it:
 * a draft's follows the prices that the viewer is shown, and a foreman's share is that of his people's places.
 */
export function totalSeenBy(viewer: Actor): string {
  const quantity = `(SELECT count(*) FROM basket_places place WHERE place.line_id = line.id AND ${OWN}) + ${vacantPlacesSeen()}`;
  const ofLines = `(SELECT CASE WHEN count(*) = count(amount) THEN coalesce(sum(amount), 0)::bigint END FROM (
    SELECT ${linePrice(viewer)} * (${quantity}) AS amount
    FROM basket_lines line JOIN courses course ON course.id = line.course_id WHERE line.bid_id = bid.id) seen)`;
  return `CASE WHEN bid.total IS NULL OR ${viewer.departments ? IS_SHARED : 'FALSE'} THEN ${ofLines} ELSE bid.total END`;
}
