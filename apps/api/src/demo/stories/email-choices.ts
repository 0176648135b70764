import { COMPANY_LETTER_KINDS, CompanyChoicesService } from '#outreach';
import type { Stage } from '../stage';
import type { Story } from '../timeline';

/** The demo's client follows results in the cabinet, and wants no letters about each pass. */
export async function* emailChoicesStory(stage: Stage): Story {
  yield -2;
  const { buyer, company } = stage.customers.get('karkas');
  const wanted = COMPANY_LETTER_KINDS.filter((kind) => kind !== 'passed');
  await stage.get(CompanyChoicesService).set(buyer, company.id, wanted);
}
