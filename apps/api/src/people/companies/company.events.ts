import type { Actor } from '#platform';
import type { Company } from './company.entity';

/** Emitted with the company's row locked, while it is still in scope. A listener that throws keeps the company. */
export class CompanyDeleting {
  constructor(
    readonly actor: Actor,
    readonly company: Company,
  ) {}
}
