import { CompaniesService, HoldingsService, NewCompany, type Company } from '#people';
import type { Actor } from '#platform';
import type { Stage } from '../stage';
import type { Day, Story } from '../timeline';
import { addEmployees, emailOf, type Employee } from './employees';

export interface CompanyPlan {
  /** Its name among the stage's customers, and in its mail domain. */
  key: string;
  since: Day;
  /** The login of the staff member who adds it. One added by the admin has no manager. */
  addedBy: string;
  details: NewCompany;
  owner?: { name: string; login?: 'client' | 'other_client' };
  foundsHolding?: string;
  /** The key of the company whose holding it joins, and whose owner then acts for it. */
  joins?: string;
  employees: Employee[];
}

const domainOf = (plan: CompanyPlan) => `${plan.key}.example.com`;

async function findBuyer(stage: Stage, seller: Actor, company: Company, plan: CompanyPlan): Promise<Actor> {
  const holdings = stage.get(HoldingsService);
  if (plan.joins) {
    const { buyer } = stage.customers.get(plan.joins);
    if (!buyer.holding_id) throw new Error(`«${plan.joins}» has no holding to join`);
    await holdings.join(seller, company.id, buyer.holding_id);
    return buyer;
  }
  if (!plan.owner) return seller;
  const { name, login } = plan.owner;
  const contacts = { name, login, email: emailOf(name, domainOf(plan)), phone: company.phone };
  const owner = await stage.get(CompaniesService).inviteClient(seller, company.id, contacts);
  if (login) await stage.publishLogin(owner.id, login);
  if (plan.foundsHolding) await holdings.found(seller, company.id, plan.foundsHolding);
  return stage.actorOf(owner.id);
}

export async function* companyStory(stage: Stage, plan: CompanyPlan): Story {
  yield plan.since;
  const seller = stage.actors.get(plan.addedBy);
  const domain = domainOf(plan);
  const details = NewCompany.parse({
    postal_address: plan.details.legal_address,
    email: `info@${domain}`,
    ...plan.details,
  });
  const company = await stage.get(CompaniesService).create(seller, details);
  const buyer = await findBuyer(stage, seller, company, plan);
  const employees = await addEmployees(stage, buyer, company, { ...plan, domain });
  stage.customers.set(plan.key, { company, buyer, seller, employees });
  if (plan.owner?.login === 'client') stage.samples.company_id = company.id;
}
