import { Company, type AccountsService, type Scope } from '#people';
import { forbidden, type Actor } from '#platform';
import { CAPABILITIES, hasRole } from '@dopusk/roles';

/** A client reports in-house training only, but may copy the results of any. */
export const REPORTERS = [...CAPABILITIES.mintrudExport, 'client'] as const;

/** A worker sees their own records in any company, but reports only for the companies that they manage. */
export function ofManagedCompanies(scope: Scope, actor: Actor, alias: string) {
  const companies = scope.query(actor, Company, 'managed').select('managed.id');
  return [`${alias}.company_id IN (${companies.getQuery()})`, companies.getParameters()] as const;
}

/** Whoever started a job, with the access that they have by now. */
export async function reporterFor(accounts: AccountsService, userId: number): Promise<Actor> {
  const actor = await accounts.actorFor(userId);
  if (!actor || !hasRole(actor, REPORTERS)) throw forbidden();
  return actor;
}
