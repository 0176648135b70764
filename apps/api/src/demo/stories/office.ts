import {
  CompanyCommissionsService,
  Deliveries,
  IssuingService,
  ParcelsService,
  REGISTER_TABLE,
  RegisterImport,
  ScansService,
} from '#documents';
import { EduGroup, EduGroupsService } from '#learning';
import { BasketService, BidsService, CheckoutService } from '#orders';
import { Database, readTable } from '#platform';
import { formatDate } from '@dopusk/ru';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inventedTrackNumber } from '../invented-numbers';
import type { Stage } from '../stage';
import type { Day, Story } from '../timeline';
import { study } from './studying';

const ROUTE = [
  { type: 1, attribute: 1, name: 'Приём: Единичный', place: 'Москва' },
  { type: 8, attribute: 4, name: 'Обработка: Покинуло сортировочный центр', place: 'Подольск' },
  { type: 8, attribute: 2, name: 'Обработка: Прибыло в место вручения', place: 'Мытищи' },
  { type: 2, attribute: 1, name: 'Вручение: Вручение адресату', place: 'Мытищи' },
];

async function post(stage: Stage, group: EduGroup, comment: string, days: Day[]): Promise<number> {
  const { company_id, bid_id } = group;
  const input = { company_id, bid_id, comment, number: inventedTrackNumber(10_000 + bid_id) };
  const { id } = await stage.get(ParcelsService).add(stage.actors.get('admin'), input);
  const history = days.flatMap((day, step) =>
    ROUTE.slice(step, step + 1).map((operation) => ({ ...operation, at: stage.morningOf(day).toISOString() })),
  );
  await stage.get(Deliveries).record(id, history);
  return id;
}

const SIGNED_SHEET = `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="420" fill="none">
  <rect width="600" height="420" fill="#fbfaf6"/>
  <path d="M200 50h200M60 120h480M60 160h480M60 200h480M60 240h320" stroke="#b8b8b8" stroke-width="8"/>
  <path d="M380 350c30-70 40 40 60-15s25 35 45 0 25 15 55-10" stroke="#27408b" stroke-width="3"/>
</svg>`;

async function attachScan(stage: Stage, { id }: EduGroup): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'dopusk-scan-'));
  try {
    const path = join(folder, 'scan.png');
    const { default: sharp } = await import('sharp');
    const { size } = await sharp(Buffer.from(SIGNED_SHEET)).png().toFile(path);
    const file = { name: 'Образец скана.png', path, size };
    await stage.get(ScansService).add(stage.actors.get('admin'), id, file, { kind: 'protocol' });
  } finally {
    await rm(folder, { recursive: true });
  }
}

function appoint(stage: Stage, customer: string, surnames: string[]) {
  const { buyer, company, employees } = stage.customers.get(customer);
  return stage.get(CompanyCommissionsService).create(buyer, {
    company_id: company.id,
    name: 'Комиссия по проверке знания требований охраны труда',
    order_number: '41-П',
    order_date: stage.dateOf(-20),
    is_micro: false,
    members: surnames.map((surname, place) => {
      const { last_name, first_name, middle_name, position } = employees.get(surname);
      return { role: place === 0 ? 'chair' : 'member', name: `${last_name} ${first_name} ${middle_name}`, position };
    }),
  });
}

/** Every step is the client's own. */
async function trainInHouse(stage: Stage): Promise<void> {
  const { buyer, company, employees } = stage.customers.get('veresk-mebel');
  const course = stage.courses.get('ОТ-Б');
  const workers = ['Титов', 'Ершов'].map((surname) => employees.get(surname));
  await appoint(stage, 'veresk-mebel', ['Гончаров', 'Быкова', 'Макаров']);
  const bid = await stage.get(BidsService).create(buyer, { company_id: company.id, course_ids: [], free: true });
  const learnerIds = workers.map(({ id }) => id);
  await stage.get(BasketService).addLearners(buyer, bid.id, course.id, learnerIds);
  await stage.get(CheckoutService).register(buyer, bid.id, {});
  const groups = stage.get(EduGroupsService);
  const group = await groups.ofBid(buyer, bid.id, course.id);
  await groups.setDates(buyer, group.id, { start_date: stage.dateOf(-2), end_date: stage.dateOf(-1) });
  for (const worker of workers) await study(stage, group, worker, 'passed');
  await stage.get(IssuingService).issue(buyer, group.id, {});
}

async function bringOldRegister(stage: Stage): Promise<void> {
  const { company } = stage.customers.get('veresk-sklad');
  const date = formatDate(stage.dateOf(-1500));
  const rows = [
    'ФИО;Должность;ИНН;Шифр;Номер удостоверения;Дата выдачи;Номер протокола',
    `Комаров Руслан Тимофеевич;Директор;${company.inn};ОТ-А;А-0412;${date};57`,
  ];
  const table = await readTable(Buffer.from(rows.join('\n')), REGISTER_TABLE);
  await (await stage.get(RegisterImport).plan(stage.actors.get('admin'), table, {})).write();
}

/** Companies' commissions, in-house training, a scan, parcels and a record from before the centre moved in. */
export async function* officeStory(stage: Stage): Story {
  const groups = stage.get(Database).repo(EduGroup);
  yield -41;
  const sample = await groups.findOneByOrFail({ id: Number(stage.samples.edu_group_id) });
  await attachScan(stage, sample);
  stage.samples.track_id = await post(stage, sample, 'Договор и акт', [-46, -45, -43, -42]);

  yield -2;
  await bringOldRegister(stage);
  stage.samples.company_commission_id = (await appoint(stage, 'karkas', ['Фёдоров', 'Никитин', 'Орлова'])).id;
  await trainInHouse(stage);

  yield -1;
  const posted = await groups.findOneByOrFail({
    company_id: stage.customers.get('krovlya').company.id,
    status: 'scans',
  });
  await post(stage, posted, 'Протокол и удостоверения', [-2, -1]);
}
