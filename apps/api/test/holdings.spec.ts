import { items, ok, outcome } from './support/http';
import { newEmail } from './support/samples';
import { useWorld } from './support/world';

const world = useWorld();

const seenBy = async (user) => (await items(user.get('/companies_names'))).map(({ name }) => name);

/** «А» founds a holding and has its owner; «Б», with an owner of its own, and «В» join. */
async function addHolding() {
  const members = [];
  for (const name of ['А', 'Б', 'В']) members.push(await world.addCompany({ name }));
  const [owner, memberOwner] = [await world.addClient(members[0]), await world.addClient(members[1])];
  const { holding_id } = await ok(world.manager.put(`/companies/${members[0].id}/to_holding`).send({ name: 'Союз' }));
  for (const { id } of members.slice(1))
    await ok(world.manager.put(`/companies/${id}/to_holding`).send({ holding_id }));
  return { id: holding_id, members, owner, memberOwner, path: `/holdings/${holding_id}` };
}

const invite = (user, company, access) =>
  user.post(`/companies/${company.id}/colleagues`).send({ name: 'Коллега', email: newEmail(), ...access });

test("the holding's owner sees and renames it all; a member's owner sees only that member", async () => {
  const { owner, memberOwner, path } = await addHolding();
  expect(await ok(owner.put(path).send({ name: 'Новый союз' }))).toMatchObject({
    name: 'Новый союз',
    manager_id: world.manager.me.manager_id,
    companies: [{ name: 'А' }, { name: 'Б' }, { name: 'В' }],
  });
  expect((await ok(memberOwner.get(path))).companies).toMatchObject([{ name: 'Б' }]);
  expect(await outcome(memberOwner.put(path).send({ name: 'Мой' }))).toBe('403 forbidden');
  expect(await items(world.manager.get('/holdings').query({ search: 'новый' }))).toMatchObject([
    { name: 'Новый союз' },
  ]);
});

test('staff who see every member can give a holding another owner or manager', async () => {
  const { members, path, id } = await addHolding();
  const addOwner = () =>
    world.manager
      .post(`/companies/${members[1].id}/clients`)
      .send({ name: 'Второй', email: newEmail(), owns_holding: true });
  expect(await seenBy(await world.as(await ok(addOwner())))).toEqual(['А', 'Б', 'В']);

  const manager_id = world.otherManager.me.manager_id;
  await ok(world.admin.put(`/companies/${members[2].id}/manager`).send({ manager_id }));
  expect(await outcome(addOwner())).toBe('403 forbidden');
  expect(await outcome(world.manager.put(`/holdings/disband/${id}`))).toBe('403 forbidden');
  expect((await ok(world.admin.get(path))).manager_id).toBeNull();

  await ok(world.admin.put(`${path}/manager`).send({ manager_id }));
  expect((await ok(world.otherManager.get(path))).companies).toHaveLength(3);
  expect(await outcome(world.manager.get(path))).toBe('404 not_found');
});

test('a colleague sees the chosen members, and nobody gives more than they have', async () => {
  const { members, owner, memberOwner, path } = await addHolding();
  const [a, b, c] = members;
  const invited = await ok(invite(owner, b, { company_ids: [b.id, c.id] }));
  const colleague = await world.as(invited);
  expect(await seenBy(colleague)).toEqual(['Б', 'В']);
  expect(colleague.me.company).toEqual({ id: b.id, name: 'Б', child: [{ id: c.id, name: 'В' }] });
  expect(await outcome(colleague.put(path).send({ name: 'Мой' }))).toBe('403 forbidden');

  expect(await outcome(invite(memberOwner, b, { company_ids: [a.id, b.id] }))).toBe('404 not_found');
  expect(await outcome(memberOwner.delete(`/companies/${b.id}/colleagues/${invited.id}`))).toBe('403 forbidden');
  expect(await outcome(invite(world.manager, b, { company_ids: [b.id, world.company.id] }))).toBe(
    '422 outside_holding',
  );

  await ok(owner.put(`/companies/${c.id}/colleagues/${invited.id}`).send({ company_ids: [a.id] }));
  expect(await seenBy(colleague)).toEqual(['А']);
});

test("founding a holding does not widen a colleague's access", async () => {
  const [first, second] = [await world.addCompany({ name: 'А' }), await world.addCompany({ name: 'Б' })];
  const colleague = await world.as(await ok(invite(world.manager, first, {})));
  const { holding_id } = await ok(world.manager.put(`/companies/${first.id}/to_holding`));
  await ok(world.manager.put(`/companies/${second.id}/to_holding`).send({ holding_id }));
  expect(await seenBy(colleague)).toEqual(['А']);
  expect((await ok(colleague.get('/users/me'))).org_type).toBe('company');
});

test('disbanding loses nothing, and leaves each user their own company', async () => {
  const { id, members, owner, memberOwner, path } = await addHolding();
  const [a, b, c] = members;
  const colleague = await world.as(await ok(invite(owner, c, { company_ids: [b.id, c.id] })));
  const training = await world.training('issued', { company: b, checkout: { payer_id: a.id } });
  await ok(world.manager.put(`/holdings/disband/${id}`));

  expect(await outcome(world.admin.get(path))).toBe('404 not_found');
  expect([await seenBy(owner), await seenBy(memberOwner), await seenBy(colleague)]).toEqual([['А'], ['Б'], ['В']]);
  expect(await ok(owner.get('/users/me'))).toMatchObject({ org_type: 'company', org_id: a.id });
  expect(await training.documents(memberOwner)).toHaveLength(2);
  expect((await ok(memberOwner.get(`/bids/${training.bid.id}`))).payer.name).toBe('А');
});

test('a member can leave or be deleted while the rest go on', async () => {
  const { members, owner, path } = await addHolding();
  await ok(world.manager.delete(`${path}/companies/${members[2].id}`));
  expect(await seenBy(owner)).toEqual(['А', 'Б']);
  expect(await outcome(world.manager.delete(`${path}/companies/${members[2].id}`))).toBe('404 not_found');
  await ok(world.manager.delete(`/companies/${members[0].id}`));
  expect(await ok(owner.get('/users/me'))).toMatchObject({ org_type: 'holding', company: { name: 'Б', child: [] } });
});

test('deleting a holding deletes every member or none', async () => {
  const kept = await addHolding();
  await world.training('paid', { company: kept.members[2] });
  expect(await outcome(world.manager.delete(kept.path))).toBe('409 company_has_paid_bids');
  expect(await seenBy(kept.owner)).toEqual(['А', 'Б', 'В']);

  const { path, members, owner } = await addHolding();
  await ok(world.manager.delete(path));
  for (const { id } of members) expect(await outcome(world.admin.get(`/companies/${id}`))).toBe('404 not_found');
  await owner.get('/users/me').expect(401);
});

test("a company that pays for another's bid stays", async () => {
  const { members } = await addHolding();
  await world.training('registered', { company: members[1], checkout: { payer_id: members[0].id } });
  expect(await outcome(world.manager.delete(`/companies/${members[0].id}`))).toBe('409 company_is_payer');
});
