import { CompanyPricesService } from '#catalog';
import { IssuingService, ParcelsService, ProtocolsService, REGISTER_TABLE, RegisterImport } from '#documents';
import { EduGroupsService, InPersonResults, PracticeService } from '#learning';
import { BasketService, BidChanges, BidsService, CheckoutService, PaymentsService } from '#orders';
import { readTable } from '#platform';
import { formatDate } from '@dopusk/ru';
import { organizationNumbers, inventedTrackNumber } from '../invented-numbers';
import type { Stage } from '../stage';
import type { Day, Story } from '../timeline';
import { companyStory } from './company-story';
import { worker } from './employees';
import { reportByFile } from './registries';
import { study, type Outcome } from './studying';

/** `held` is the course that its people passed before the company came. */
const CUSTOMERS = [
  {
    key: 'litye',
    title: 'Литейный двор',
    addedBy: 'manager',
    tag: 'Производство',
    position: 'Формовщик',
    held: 'ОТ-ПП',
  },
  {
    key: 'mosty',
    title: 'Мосты и дороги',
    addedBy: 'tarasov',
    tag: 'Стройка',
    position: 'Дорожный рабочий',
    held: 'ОТ-СИЗ',
  },
  { key: 'teplo', title: 'Теплосервис', addedBy: 'mentor', tag: 'ЖКХ', position: 'Слесарь-ремонтник', held: 'ОТ-В' },
];

const SURNAMES = `Аксёнов Баранов Веденеев Глебов Дроздов Елисеев Жарков Зимин Исаев Калинин Лапшин Мухин
  Нестеров Осипов Пахомов Родионов Сизов Трофимов Уваров Филатов Хохлов Цветков Шилов Щукин`.split(/\s+/);
const FIRST_NAMES = ['Антон', 'Борис', 'Григорий', 'Евгений', 'Леонид'];
const MIDDLE_NAMES = ['Павлович', 'Романович', 'Степанович'];
const CREW_SIZE = 8;

const crewOf = (place: number) => SURNAMES.slice(place * CREW_SIZE, (place + 1) * CREW_SIZE);
const nameOf = (surname: string, place: number) => `${surname} ${FIRST_NAMES[place % 5]} ${MIDDLE_NAMES[place % 3]}`;

/** The bid's day, its course and how many study; the customers take turns. */
const ORDERS: [day: Day, cipher: string, people: number][] = [
  [-660, 'ОТ-А', 4],
  [-570, 'ОТ-А', 3],
  [-480, 'ОТ-А', 5],
  [-420, 'ОТ-Б', 6],
  [-335, 'ОТ-Б', 5],
  [-295, 'ОТ-Б', 7],
  [-265, 'ОТ-АБ', 4],
  [-235, 'ОТ-АБ', 5],
  [-205, 'ОТ-ПП', 8],
  [-190, 'ОТ-СИЗ', 6],
  [-175, 'ОТ-ПП', 7],
  [-145, 'ОТ-СИЗ', 6],
  [-115, 'ОТ-В', 7],
  [-85, 'ОТ-В', 8],
  [-45, 'ОТ-АБ', 7],
];

/** The teacher comes to these customers, so they have their own prices. */
const ON_SITE_MARKUP = 3;

/** Most are checked in class, which also loads far quicker than a test does. */
const ONLINE: Outcome[] = ['passed_on_retry', 'passed'];

async function* orderStory(stage: Stage, [day, cipher, count]: (typeof ORDERS)[number], serial: number): Story {
  yield day;
  const admin = stage.actors.get('admin');
  const place = serial % CUSTOMERS.length;
  const { company, seller, employees } = stage.customers.get(CUSTOMERS[place]?.key ?? '');
  const course = stage.courses.get(cipher);
  const people = crewOf(place)
    .slice(0, count)
    .map((surname) => employees.get(surname));
  await stage.get(CompanyPricesService).set(seller, company.id, course.id, course.price * ON_SITE_MARKUP);
  const { id } = await stage.get(BidsService).create(seller, { company_id: company.id, course_ids: [] });
  await stage.get(BasketService).addLearners(
    seller,
    id,
    course.id,
    people.map((person) => person.id),
  );
  await stage.get(CheckoutService).register(seller, id, { delivery: 'post', postal_address: company.postal_address });
  if (serial % 4 === 0) await stage.get(BidChanges).tag(seller, id, ['По рекомендации']);

  const paid = day + 2 + ((serial * 5) % 12);
  const end = paid + 9;
  yield paid;
  await stage.get(PaymentsService).confirm(seller, id, { reference: String(100 + id * 37) });
  const groups = stage.get(EduGroupsService);
  const group = await groups.ofBid(admin, id, course.id);
  await groups.setDates(admin, group.id, { start_date: stage.dateOf(paid), end_date: stage.dateOf(end) });
  await stage.get(ProtocolsService).prepare(admin, group.id, stage.offices.get('moscow'));

  yield end;
  const online = serial % 3 === 1 ? ONLINE : [];
  const results = [];
  for (const [seat, person] of people.entries()) {
    const outcome = online[seat];
    if (outcome) await study(stage, group, person, outcome);
    else results.push({ learner_id: person.id, passed: true });
  }
  await stage.get(InPersonResults).enter(admin, group.id, { results });
  const practised = { learner_ids: results.map(({ learner_id }) => learner_id), passed: true };
  if (course.needs_practice) await stage.get(PracticeService).mark(admin, group.id, practised);
  await stage.get(IssuingService).issue(admin, group.id, {});
  await reportByFile(stage, end, end);

  // The office gets quicker over the months.
  yield end + 2 + Math.floor(-day / 90) + ((serial * 2) % 3);
  await stage
    .get(ParcelsService)
    .add(admin, { company_id: company.id, bid_id: id, number: inventedTrackNumber(20_000 + id) });
  await groups.postStatus(admin, group.id, 'delivered');
  await stage.get(BidsService).complete(seller, id);
}

/** Certificates from before these customers came, which run out over the year ahead. */
async function* registerStory(stage: Stage): Story {
  yield -695;
  const rows = CUSTOMERS.flatMap(({ key, held }, place) =>
    crewOf(place).map((surname, seat) => {
      const serial = place * CREW_SIZE + seat;
      const issued = formatDate(stage.dateOf(-1080 + ((serial * serial * 37) % 320)));
      return [nameOf(surname, seat), stage.customers.get(key).company.inn, held, `З-${700 + serial}`, issued].join(';');
    }),
  );
  const text = ['ФИО;ИНН;Шифр;Номер удостоверения;Дата выдачи', ...rows].join('\n');
  const table = await readTable(Buffer.from(text), REGISTER_TABLE);
  await (await stage.get(RegisterImport).plan(stage.actors.get('admin'), table, {})).write();
}

/** Two years of three regular customers, so that the charts have a past. */
export const pastSalesStories = (stage: Stage): Story[] => [
  ...CUSTOMERS.map(({ key, title, addedBy, tag, position }, place) =>
    companyStory(stage, {
      key,
      addedBy,
      since: -700,
      details: {
        ...organizationNumbers(61_000 + place),
        name: `ООО «${title}»`,
        legal_address: `600000, г. Владимир, ул. Заводская, д. ${place + 1}`,
        tags: [tag],
      },
      employees: crewOf(place).map((surname, seat) => worker(nameOf(surname, seat), position, 'Производство')),
    }),
  ),
  registerStory(stage),
  ...ORDERS.map((order, serial) => orderStory(stage, order, serial)),
];
