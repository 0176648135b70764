import { CommissionsService } from '#documents';
import { BranchesService } from '#platform';
import type { Stage } from '../stage';
import { OPENING_DAY, type Story } from '../timeline';

export async function* commissionsStory(stage: Stage): Story {
  yield OPENING_DAY;
  const admin = stage.actors.get('admin');
  const commissions = stage.get(CommissionsService);
  const main = await commissions.create(admin, {
    name: 'Основная комиссия',
    order_number: '3-ОТ',
    order_date: stage.dateOf(OPENING_DAY),
    members: [
      { role: 'chair', name: 'Белов Константин Юрьевич', position: 'Генеральный директор' },
      { role: 'deputy', name: 'Воронцова Елена Андреевна', position: 'Руководитель учебной части' },
      { role: 'member', name: 'Мельников Павел Романович', position: 'Преподаватель охраны труда' },
      { role: 'member', name: 'Осипова Вера Николаевна', position: 'Преподаватель первой помощи' },
    ],
  });
  stage.offices.set('moscow', { commission_id: main.id, branch_id: null });
  stage.samples.commission_id = main.id;

  yield -400;
  const branch = await stage.get(BranchesService).create(admin, {
    geo: 'novosib',
    name: 'Новосибирский филиал ООО «УЦ „Ориентир-Демо“»',
    city: 'Новосибирск',
    address: '630000, г. Новосибирск, ул. Примерная, д. 8',
  });
  const siberian = await commissions.create(admin, {
    name: 'Комиссия новосибирского филиала',
    order_number: '17-ОТ',
    order_date: stage.dateOf(-400),
    members: [
      { role: 'chair', name: 'Ермаков Станислав Ильич', position: 'Директор филиала' },
      { role: 'member', name: 'Королёва Анна Дмитриевна', position: 'Методист' },
      { role: 'member', name: 'Шестаков Игорь Валерьевич', position: 'Преподаватель охраны труда' },
    ],
  });
  stage.offices.set('novosib', { commission_id: siberian.id, branch_id: branch.id });
}
