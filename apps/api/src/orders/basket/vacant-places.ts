import { inDepartments } from '#people';

/** SQL for the vacant places of `line`. In a bid that departments share, they are nobody's but the owner's. */
export const vacantPlacesSeen = (departments = ':scope_departments') =>
  `CASE WHEN line.vacant_places > 0 AND NOT EXISTS (
     SELECT FROM basket_places other JOIN basket_lines sibling ON sibling.id = other.line_id
     WHERE sibling.bid_id = line.bid_id AND NOT ${inDepartments('other.learner_id', departments)}
   ) THEN line.vacant_places ELSE 0 END`;
