import { newPhone, register } from '../../support/accounts';
import { ok } from '../../support/http';
import { learnerInput, newEmail } from '../../support/samples';
import { idOf } from './steps';

/** The department of the foreman, and of everyone who is trained. */
export const SHOP = 'Цех';

/**
 * A holding of two companies with its manager and mentor. Its first company has the callers, and three neighbours
 * who must not see its people: the colleague of the `sister` company, another department's `storeman`, and a `clerk`.
 */
export async function peopleOf(world, marks) {
  const { admin } = world;
  const word = `Мар${marks.company}ин`;
  const reachable = () => ({ name: `${word} Олег Ильич`, email: newEmail(), phone: newPhone() });
  const mentor = await world.addStaff('mentor', { ...reachable(), name: 'Соколов Олег' });
  const team = { parent_id: mentor.me.manager_id };
  const manager = await world.addStaff('manager', { ...reachable(), name: 'Соколова Ирина', ...team });
  const teammate = await idOf(admin.post('/managers').send({ ...reachable(), role: 'manager', ...team }));

  const addCompany = (details) => world.addCompany(details, manager);
  const company = await addCompany({ name: `ООО «${word}»`, tags: [word], free_education: true });
  const owner = await world.as(await ok(admin.post(`/companies/${company.id}/clients`).send(reachable())));
  const { holding_id } = await ok(admin.put(`/companies/${company.id}/to_holding`).send({ name: 'Холдинг' }));
  const [sisterCompany, loneCompany, idleMember] = [await addCompany(), await addCompany(), await addCompany()];
  await ok(admin.put(`/companies/${sisterCompany.id}/to_holding`).send({ holding_id }));
  const invite = async ({ id }, access) =>
    world.as(await ok(owner.post(`/companies/${id}/colleagues`).send({ ...reachable(), ...access })));
  const hire = (details) =>
    world.addLearner(company, { last_name: `Мар${marks.person}ев`, department: SHOP, phone: newPhone(), ...details });

  const learner = await hire();
  const browsers = {
    mentor,
    manager,
    owner,
    colleague: await invite(company),
    foreman: await invite(company, { departments: [SHOP] }),
    learner: await world.as(learner),
    sister: await invite(sisterCompany, { name: 'Сестрин Олег' }),
    storeman: await invite(company, { departments: ['Склад'] }),
    clerk: await world.as(await hire({ last_name: 'Конторин', department: 'Контора' })),
  };
  const students = [learner.id];
  for (const client of [owner, browsers.colleague, browsers.foreman]) {
    const card = { ...learnerInput(), company_id: company.id, department: SHOP, is_self: true };
    students.push(await idOf(client.post('/learners').send(card)));
  }
  const [worker, spare, loser, dismissed] = [await hire(), await hire(), await hire(), await hire()];
  await ok(admin.post('/learners/dismiss').send({ ids: [dismissed.id] }));

  return {
    browsers,
    students,
    word,
    inn: company.inn,
    mentor: mentor.me.manager_id,
    manager: manager.me.manager_id,
    teammate,
    company: company.id,
    holding: holding_id,
    sisterCompany: sisterCompany.id,
    loneCompany: loneCompany.id,
    idleHolding: (await ok(admin.put(`/companies/${idleMember.id}/to_holding`))).holding_id,
    account: browsers.learner.me.id,
    storeman: browsers.storeman.me.id,
    unlinked: (await register(world, { inn: company.inn, name: `${word} Павел` })).me.id,
    learner: learner.id,
    worker: worker.id,
    spare: spare.id,
    loser: loser.id,
    dismissed: dismissed.id,
  };
}
