import { LearnersService, NewLearner, type Company, type Learner } from '#people';
import type { Actor } from '#platform';
import { transliterate } from '@dopusk/ru';
import { inventedSnils } from '../invented-numbers';
import { Register, type Stage } from '../stage';
import type { Day } from '../timeline';

export interface Employee {
  name: string;
  position: string;
  department: string;
  hasEmail: boolean;
  /** The published login of the demo account that this employee is. */
  account?: 'client' | 'learner';
}

export const specialist = (name: string, position: string, department: string): Employee => ({
  name,
  position,
  department,
  hasEmail: true,
});

export const worker = (name: string, position: string, department: string): Employee => ({
  name,
  position,
  department,
  hasEmail: false,
});

export function emailOf(name: string, domain: string): string {
  const [lastName = '', firstName = ''] = name.split(' ');
  return `${transliterate(firstName.charAt(0))}.${transliterate(lastName)}@${domain}`;
}

interface Staffing {
  domain: string;
  since: Day;
  employees: Employee[];
}

export async function addEmployees(
  stage: Stage,
  actor: Actor,
  company: Company,
  { domain, since, employees }: Staffing,
) {
  const bySurname = new Register<Learner>();
  for (const [index, { name, hasEmail, account, ...job }] of employees.entries()) {
    const [last_name, first_name, middle_name] = name.split(' ');
    const serial = company.id * 100 + index;
    // The odd multipliers only scatter numbers, birthdays and hire dates, the same way at each load.
    const details = NewLearner.parse({
      ...job,
      company_id: company.id,
      is_self: account === 'client',
      last_name,
      first_name,
      middle_name,
      sex: middle_name?.endsWith('на') ? 'female' : 'male',
      snils: inventedSnils((serial * 7919) % 1_000_000),
      birth_date: stage.dateOf(since - 10_000 - ((serial * 1237) % 9000)),
      hired_on: stage.dateOf(since - 10 - ((serial * 389) % 1500)),
      personnel_number: String(101 + index * 3).padStart(4, '0'),
      education_level: hasEmail ? 'higher' : 'secondary',
      email: hasEmail ? emailOf(name, domain) : null,
      phone: index % 3 === 2 ? null : `+7900000${String(serial).padStart(4, '0')}`,
    });
    const learner = await stage.get(LearnersService).create(actor, details);
    bySurname.set(learner.last_name, learner);
    if (account === 'learner') {
      await stage.publishLogin(learner.user_id, account);
      stage.samples.learner_id = learner.id;
    }
  }
  return bySurname;
}
