import type { IsoDate, Verdict } from '@dopusk/ru';
import type { Dossier, SetRule } from './dossier';
import { demandsByPlace, needsOf } from './needs';
import { standingsOn, verdictOf, type Standing } from './standing';
import { tenureOn, type Tenure } from './tenure';

interface OfCompany {
  company_id: number;
}

export interface Assessment<Person = Dossier> {
  person: Person;
  tenure: Tenure;
  standings: Standing[];
  verdict: Verdict;
}

/** All the rules together, as of one day. The answer is null for someone who does not work on it. */
export function assessmentsOn(date: IsoDate, today: IsoDate, sets: (SetRule & OfCompany)[]) {
  const standingOf = standingsOn(date);
  const demands = new Map<number, ReturnType<typeof demandsByPlace>>();
  return <Person extends Dossier & OfCompany>(person: Person): Assessment<Person> | null => {
    const { company_id, dismissed_on, personal } = person;
    const tenure = dismissed_on && dismissed_on <= date ? null : tenureOn(person, date, today);
    if (!tenure) return null;
    const demandsOf = demands.get(company_id) ?? demandsByPlace(sets.filter((set) => set.company_id === company_id));
    demands.set(company_id, demandsOf);
    const standings = needsOf(tenure, personal, demandsOf).map((need) => standingOf(need, person, tenure));
    return { person, tenure, standings, verdict: verdictOf(standings) };
  };
}
