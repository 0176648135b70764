import { items, ok, outcome } from './support/http';
import { useWorld } from './support/world';

const world = useWorld();

const idOf = (user) => user.me.manager_id;
const ids = async (user, path, query = {}) => (await items(user.get(path).query(query))).map(({ id }) => id).sort();
const addTeammate = (details = {}) => world.addStaff('manager', { parent_id: idOf(world.mentor), ...details });
const move = (user, from, to, company_ids) =>
  user.put(`/managers/${idOf(from)}/companies`).send({ manager_id: idOf(to), company_ids });

test('each role lists the staff that it may see', async () => {
  const { admin, mentor, manager, otherMentor, otherManager } = world;
  expect(await ids(admin, '/managers')).toHaveLength(6);
  expect(await ids(mentor, '/managers')).toEqual([idOf(mentor), idOf(manager)]);
  expect(await items(manager.get('/managers'))).toMatchObject([
    { id: idOf(manager), companies_count: 1, parent_name: mentor.me.name },
  ]);
  expect(await ids(admin, '/managers', { role: 'mentor', exclude_id: idOf(mentor) })).toEqual([idOf(otherMentor)]);
  expect(await ids(admin, '/managers', { fio: 'админ' })).toEqual([idOf(admin)]);
  expect(await ids(admin, '/managers', { runs_companies: true })).toHaveLength(4);
  expect(await ids(mentor, '/managers/by_mentor')).toEqual([idOf(manager)]);
  expect(await ids(admin, '/managers/by_mentor', { mentor_id: idOf(otherMentor) })).toEqual([idOf(otherManager)]);
  expect((await ids(admin, '/managers/by_mentor')).sort()).toEqual([idOf(manager), idOf(otherManager)].sort());
  expect(await ids(mentor, '/managers/by_mentor', { mentor_id: idOf(otherMentor) })).toEqual([]);
});

test('a company with no manager is open to every mentor and to no manager', async () => {
  const { id } = await world.addCompany({}, world.admin);
  const open = (user) => outcome(user.get(`/companies/${id}`));
  expect(await Promise.all([world.mentor, world.otherMentor, world.manager].map(open))).toEqual([
    '200',
    '200',
    '404 not_found',
  ]);
  expect(await ids(world.manager, '/companies')).not.toContain(id);
});

test('a handover moves access at once, for the named companies or for all', async () => {
  const [from, to] = [await addTeammate(), await addTeammate()];
  const [first, second] = [await world.addCompany({}, from), await world.addCompany({}, from)];
  const { bid } = await world.training('draft', { company: first });

  expect(await outcome(move(world.mentor, from, to, [first.id, world.company.id]))).toBe('409 not_their_company');
  expect(await outcome(move(world.mentor, from, from))).toBe('422 same_manager');
  expect(await outcome(move(world.mentor, from, world.otherManager))).toBe('404 not_found');
  expect(await outcome(move(world.admin, from, world.komdir))).toBe('422 not_a_manager');
  expect(await ids(to, '/companies')).toEqual([]);

  expect(await ok(move(world.mentor, from, to, [first.id]))).toEqual({ moved: 1 });
  expect([await outcome(from.get(`/bids/${bid.id}`)), await outcome(to.get(`/bids/${bid.id}`))]).toEqual([
    '404 not_found',
    '200',
  ]);
  expect(await ids(from, '/companies')).toEqual([second.id]);

  await world.db.sql('UPDATE users SET active = false WHERE id = $1', [from.me.id]);
  expect(await outcome(move(world.mentor, to, from))).toBe('422 not_a_manager');
  expect(await ok(move(world.mentor, from, to))).toEqual({ moved: 1 });
  expect(await ids(to, '/companies')).toEqual([first.id, second.id]);
});

test('a manager takes their companies to another team', async () => {
  const manager = await addTeammate();
  const { id } = await world.addCompany({}, manager);
  const assign = (user, parent) => user.put(`/managers/${idOf(manager)}`).send({ parent_id: idOf(parent) });
  expect((await ok(assign(world.mentor, world.otherMentor))).parent_id).toBe(idOf(world.mentor));
  expect(await outcome(assign(world.komdir, world.manager))).toBe('422 not_a_mentor');
  await ok(assign(world.komdir, world.otherMentor));
  await world.mentor.get(`/companies/${id}`).expect(404);
  await world.otherMentor.get(`/companies/${id}`).expect(200);
});

test('a change of role strands neither a team nor a company', async () => {
  const manager = await addTeammate();
  await world.addCompany({}, manager);
  const grant = (user, role) => world.komdir.put(`/managers/${idOf(user)}`).send({ role });
  expect(await outcome(grant(manager, 'admin'))).toBe('403 forbidden');
  expect(await outcome(grant(world.komdir, 'manager'))).toBe('403 forbidden');
  expect(await outcome(grant(manager, 'komdir'))).toBe('409 has_companies');
  expect(await outcome(grant(world.mentor, 'manager'))).toBe('409 has_team');
  expect(await ok(grant(manager, 'mentor'))).toMatchObject({ roles: ['mentor'], parent_id: null, companies_count: 1 });
});
