import { ManagersService, NewManager } from '#people';
import type { Stage } from '../stage';
import { OPENING_DAY, type Story } from '../timeline';

export async function* staffStory(stage: Stage): Story {
  yield OPENING_DAY;
  const managers = stage.get(ManagersService);
  const first = await managers.createAdmin({
    login: 'admin',
    name: 'Воронцова Елена Андреевна',
    email: 'admin@centre.example.ru',
  });
  await stage.publishLogin(first.user_id, 'admin');
  const admin = await stage.actorOf(first.user_id);
  stage.actors.set('admin', admin);
  await managers.update(admin, first.id, { work_position: 'Руководитель учебной части', phone: '+74950000101' });

  async function hire(login: string, profile: Omit<NewManager, 'email'>): Promise<number> {
    const manager = await managers.create(
      admin,
      NewManager.parse({ ...profile, login, email: `${login}@centre.example.ru` }),
    );
    // The demo's accounts for roles are named after them.
    if (login === profile.role) await stage.publishLogin(manager.user_id, login);
    stage.actors.set(login, await stage.actorOf(manager.user_id));
    return manager.id;
  }

  await hire('komdir', {
    role: 'komdir',
    name: 'Лебедев Артём Викторович',
    work_position: 'Коммерческий директор',
    phone: '+74950000102',
  });
  const parent_id = await hire('mentor', {
    role: 'mentor',
    name: 'Громова Наталья Сергеевна',
    work_position: 'Руководитель отдела продаж',
    phone: '+74950000103',
  });
  stage.samples.manager_id = await hire('manager', {
    role: 'manager',
    name: 'Соколова Мария Игоревна',
    work_position: 'Менеджер по работе с клиентами',
    phone: '+74950000104',
    parent_id,
  });
  await hire('tarasov', {
    role: 'manager',
    name: 'Тарасов Денис Олегович',
    work_position: 'Менеджер новосибирского филиала',
    phone: '+73830000105',
  });
}
