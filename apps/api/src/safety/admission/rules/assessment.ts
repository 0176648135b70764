import type { IsoDate, Verdict } from '@dopusk/ru';
import type { Demand, Dossier, SetRule } from './dossier';
import { demandsByPlace, needsOf } from './needs';
import { standingsOn, verdictOf, type Standing } from './standing';
import { tenureOn, type Tenure } from './tenure';

interface OfCompany {
  company_id: number;
}

export interface Assessment<Person = Dossier> {
  person: Person;
  tenure: Tenure;
  /** What the company's sets require of the post. */
  demands: Demand[];
  standings: Standing[];
  verdict: Verdict;
}

/**
 * All the rules together, as of one day. The answer is null for someone who does not work on it.
 * Given a set, it is as if nothing else were required.
 */
export function assessmentsOn(date: IsoDate, today: IsoDate, sets: (SetRule & OfCompany)[]) {
  const standingOf = standingsOn(date);
  const byCompany = new Map<number, ReturnType<typeof demandsByPlace>>();
  return <Person extends Dossier & OfCompany>(person: Person, setId?: number): Assessment<Person> | null => {
    const { company_id, dismissed_on, personal } = person;
    const tenure = dismissed_on && dismissed_on <= date ? null : tenureOn(person, date, today);
    if (!tenure) return null;
    const demandsOf = byCompany.get(company_id) ?? demandsByPlace(sets.filter((set) => set.company_id === company_id));
    byCompany.set(company_id, demandsOf);
    const needs = setId
      ? needsOf(tenure, [], (place) => demandsOf(place).filter(({ set_id }) => set_id === setId))
      : needsOf(tenure, personal, demandsOf);
    const standings = needs.map((need) => standingOf(need, person, tenure));
    return { person, tenure, demands: demandsOf(tenure.posts[0]), standings, verdict: verdictOf(standings) };
  };
}
