import type { Actor } from '#platform';
import { ADMIN, hasRole } from '@dopusk/roles';
import { ArrayOverlap, type FindOptionsWhere } from 'typeorm';
import type { HelpArticle } from './help.entities';

/** The admin reads everything; anyone else, what is published for one of their roles. */
export const readableBy = (actor: Actor): FindOptionsWhere<HelpArticle> | undefined =>
  hasRole(actor, ADMIN) ? undefined : { draft: false, audience: ArrayOverlap(actor.roles) };
