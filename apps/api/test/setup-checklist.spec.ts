import { ManagersService } from '#people';
import { Backups, Heartbeat } from '#platform';
import { newPath } from './support/backups';
import { ok } from './support/http';
import { CENTRE, COMMISSION, courseInput, newEmail, newInn } from './support/samples';
import { startApp } from './support/test-app';

const ADMIN = { name: 'Администратор', login: 'admin', password: 'Свой пароль 1' };
const MAIL = { SMTP_URL: 'smtp://127.0.0.1:1', MAIL_FROM: 'centre@example.test' };

let product, admin;
async function install(env) {
  product = await startApp({ env });
  await product.app.get(ManagersService).createAdmin(ADMIN);
  admin = await product.signIn(ADMIN.login, ADMIN.password);
}
afterEach(() => product.close());

const checklist = () => ok(admin.get('/setup-checklist'));
const step = async (key) => (await checklist()).steps.find((each) => each.key === key);
const left = async () => (await checklist()).steps.filter(({ is_done }) => !is_done).map(({ key }) => key);
const addStaff = (role) => ok(admin.post('/managers').send({ role, name: 'Соколова Ирина', email: newEmail() }));

test('each step follows the data, and the list goes once all are done', async () => {
  await install({ ...MAIL, BACKUP_DIR: newPath() });
  expect(await left()).toEqual(['details', 'course', 'commission', 'manager', 'worker']);

  await ok(admin.put('/settings').send({ ...CENTRE, bik: null, correspondent_account: null }));
  expect(await step('details')).toMatchObject({
    is_done: false,
    advice: expect.stringContaining('Не заполнено: БИК, корреспондентский счёт.'),
    link: { path: '/settings' },
  });
  await ok(admin.put('/settings').send(CENTRE));

  const course = await ok(admin.post('/courses').send(courseInput({ draft: true })));
  expect(await step('course')).toMatchObject({
    is_done: false,
    link: { path: `/list-courses/edit-course/${course.id}` },
  });
  await ok(admin.put(`/courses/${course.id}`).send({ draft: false }));
  await ok(admin.post('/courses').send(courseInput({ draft: true })));

  const company = await ok(admin.post('/companies').send({ name: 'ООО «Заря»', inn: newInn(), free_education: true }));
  await ok(admin.post('/commission-company').send({ ...COMMISSION, company_id: company.id }));
  await addStaff('komdir');
  expect(await left()).toEqual(['commission', 'manager', 'worker']);
  await ok(admin.post('/commissions').send(COMMISSION));
  await addStaff('manager');
  expect(await checklist()).toMatchObject({ is_shown: true });
  await product.app.get(Heartbeat).start();
  expect(await left()).toEqual([]);
  expect(await checklist()).toMatchObject({ is_shown: false });

  await product.db.sql(`UPDATE users SET active = false WHERE 'manager' = ANY(roles)`);
  await product.db.sql('UPDATE courses SET archive = true');
  expect(await left()).toEqual(['course', 'manager']);
  expect(await checklist()).toMatchObject({ is_shown: true });
});

test('mail needs its setting, and backups a schedule or one that has been made', async () => {
  await install({ BACKUP_DIR: newPath(), BACKUP_AT: 'off' });
  expect((await left()).slice(-2)).toEqual(['mail', 'backups']);
  await product.app.get(Backups).make();
  expect((await left()).slice(-2)).toEqual(['worker', 'mail']);
});

test('a dismissed list stays away, with its steps still undone', async () => {
  await install();
  expect(await checklist()).toMatchObject({ is_shown: true });
  await ok(admin.post('/setup-checklist/dismiss'));
  await ok(admin.put('/settings').send({ city: 'Тверь' }));
  expect(await checklist()).toMatchObject({ is_shown: false });
  expect(await left()).toHaveLength(7);
});
