import { BasketService, BidsService, CheckoutService } from '#orders';
import { ColleaguesService, CompaniesService, Learner } from '#people';
import { Database } from '#platform';
import type { Stage } from '../stage';
import type { Story } from '../timeline';

const TAGS = {
  karkas: ['Строительство', 'Постоянный клиент'],
  kolos: ['Пищевое производство'],
  veresk: ['Постоянный клиент'],
  'veresk-mebel': ['Деревообработка'],
  krovlya: ['Строительство', 'С выставки'],
  dvor: ['ЖКХ', 'Перезвонить'],
};

async function inviteForeman(stage: Stage): Promise<void> {
  const { buyer, company } = stage.customers.get('karkas');
  const foreman = await stage.get(ColleaguesService).invite(buyer, company.id, {
    name: 'Поляков Вадим Юрьевич',
    email: 'svarka@karkas.example.com',
    departments: ['Сварочный цех'],
  });
  await stage.publishLogin(foreman.id, 'foreman');
}

async function welcomePrivatePerson(stage: Stage): Promise<void> {
  const seller = stage.actors.get('manager');
  const contacts = { name: 'Белкина Ксения Андреевна', email: 'k.belkina@mail.example.com', phone: '+79000000080' };
  const { id: company_id } = await stage.get(CompaniesService).create(seller, { ...contacts, kind: 'person' });
  const account = await stage.get(CompaniesService).inviteClient(seller, company_id, contacts);
  const buyer = await stage.actorOf(account.id);
  const learner = await stage.get(Database).repo(Learner).findOneByOrFail({ company_id });
  const bid = await stage.get(BidsService).create(buyer, { company_id, course_ids: [] });
  await stage.get(BasketService).addLearners(buyer, bid.id, Number(stage.samples.course_id), [learner.id]);
  await stage.get(CheckoutService).register(buyer, bid.id, {});
}

/** Tags, a company that trains its own staff, a foreman who sees one shop, and a private person with an invoice. */
export async function* customerCareStory(stage: Stage): Story {
  yield -2;
  const admin = stage.actors.get('admin');
  for (const [key, tags] of Object.entries(TAGS)) {
    const { company } = stage.customers.get(key);
    await stage.get(CompaniesService).update(admin, company.id, { tags, free_education: key === 'veresk-mebel' });
  }
  await inviteForeman(stage);
  await welcomePrivatePerson(stage);
}
