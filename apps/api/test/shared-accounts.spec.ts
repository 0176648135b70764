import { items, ok, outcome } from './support/http';
import { newEmail } from './support/samples';
import { useWorld } from './support/world';

const world = useWorld();

/** Two members of a holding: its head, and one with a client of its own. */
async function holding(memberManager = world.manager) {
  const [head, member] = [await world.addCompany(), await world.addCompany({}, memberManager)];
  const [owner, memberClient] = [await world.addClient(head), await world.addClient(member)];
  const { holding_id } = await ok(world.admin.put(`/companies/${head.id}/to_holding`).send({}));
  await ok(world.admin.put(`/companies/${member.id}/to_holding`).send({ holding_id }));
  return { head, member, owner, memberClient };
}

test("a former employer reaches neither a moved worker's e-mail nor their password", async () => {
  const { head, member, owner, memberClient } = await holding();
  const { group, learners } = await world.training('paid', { company: member });
  const [card] = learners;
  const worker = await world.as(card);
  const passwordFor = async (user) => (await items(user.get(`/edu-groups/${group.id}/credentials`)))[0].source_password;
  expect(await passwordFor(memberClient)).toBe(worker.me.source_password);

  await ok(owner.post('/learners/transfer').send({ ids: [card.id], company_id: head.id, position: 'Мастер' }));
  expect((await ok(worker.get('/users/me'))).work_position).toBe('Мастер');
  await ok(memberClient.post(`/learners/${card.id}/rehire`).send({}));
  await ok(memberClient.put(`/learners/${card.id}`).send({ email: newEmail() }));
  expect((await ok(worker.get('/users/me'))).email).toBe(worker.me.email);
  expect([await passwordFor(memberClient), await passwordFor(owner)]).toEqual([null, worker.me.source_password]);
});

test("a manager cannot shut out the owner of a holding with someone else's member", async () => {
  const { owner } = await holding(world.otherManager);
  expect(await outcome(world.manager.delete(`/users/${owner.me.id}`))).toBe('403 forbidden');
});

test('a foreman cannot change his own card once it is in another shop', async () => {
  const invitation = { name: 'Мастеров Иван', email: newEmail(), departments: ['Цех'] };
  const foreman = await world.as(
    await ok(world.client.post(`/companies/${world.company.id}/colleagues`).send(invitation)),
  );
  const own = { last_name: 'Мастеров', first_name: 'Иван', department: 'Цех', is_self: true };
  const { id } = await ok(foreman.post('/learners').send({ ...own, company_id: world.company.id }));
  await ok(world.client.put(`/learners/${id}`).send({ department: 'Склад' }));
  expect(await outcome(foreman.put(`/learners/${id}`).send({ position: 'Директор' }))).toBe('422 foreign_department');
});

test('the restored client of a deleted company can be linked to another', async () => {
  const company = await world.addCompany();
  const { id } = (await world.addClient(company)).me;
  await ok(world.admin.delete(`/companies/${company.id}`));
  await ok(world.admin.post(`/users/${id}/restore`));
  expect(await items(world.admin.get('/unlinked-users'))).toMatchObject([{ id }]);
});

test("a private person's card follows their name, and their second invitation", async () => {
  const person = await world.addCompany({ kind: 'person', name: 'Белкна Ксения', inn: undefined });
  await ok(world.manager.put(`/companies/${person.id}`).send({ name: 'Белкина Ксения Андреевна' }));
  await ok(world.admin.delete(`/users/${(await world.addClient(person)).me.id}`));
  const client = await world.addClient(person);
  const [{ id }] = await items(client.get(`/companies/${person.id}/learners_paginated`));
  expect(await ok(client.get(`/learners/${id}`))).toMatchObject({
    last_name: 'Белкина',
    middle_name: 'Андреевна',
    login: client.me.convenient_login,
  });
});
