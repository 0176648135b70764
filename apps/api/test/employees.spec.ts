import { download, items, ok, outcome, race, times } from './support/http';
import { TODAY, useWorld } from './support/world';

const world = useWorld();
let company, user;
beforeEach(async () => {
  company = await world.addCompany();
  user = world.manager;
});

const add = (details, index) => world.addLearner(company, details, index);
const card = ({ id }) => ok(user.get(`/learners/${id}`));
const history = async ({ id }) =>
  (await items(user.get(`/learners/${id}/history`))).map((entry) => [
    entry.date,
    entry.kind,
    entry.old_value,
    entry.new_value,
  ]);
const surnames = async (path, query) =>
  (await items(user.get(`/companies/${company.id}/${path}`).query(query))).map(({ last_name }) => last_name);
const dismiss = ({ id }, date) => user.post('/learners/dismiss').send({ ids: [id], date });

describe('lists', () => {
  it.each(['learners', 'learners_paginated', 'employees'])('%s searches and filters', async (path) => {
    await add({ position: 'Повар', department: 'Столовая' }, 0);
    await add({ department: 'Цех 1' }, 1);
    await ok(dismiss(await add({ department: 'Цех 2' }, 2)));
    expect(await surnames(path, {})).toEqual(['Антонов', 'Борисов']);
    expect(await surnames(path, { status: 'dismissed' })).toEqual(['Волков']);
    expect(await surnames(path, { position: 'Повар' })).toEqual(['Антонов']);
    expect(await surnames(path, { department: 'Цех 1' })).toEqual(['Борисов']);
    expect(await surnames(path, { search: 'петр ЦЕХ', status: 'all' })).toEqual(['Борисов', 'Волков']);
    expect(await surnames(path, { fio_exact: ' антонов  петр ильич' })).toEqual(['Антонов']);
    expect(await surnames(path, { fio_exact: 'Антонов Пётр' })).toEqual([]);
  });

  it('counts the positions and departments of those who work', async () => {
    await times(2, () => add({ department: 'Цех 1' }));
    await add({ position: 'Повар' });
    await ok(dismiss(await add({ department: 'Цех 2' })));
    expect(await ok(user.get(`/companies/${company.id}/learners_departments`))).toMatchObject({
      items: [{ name: 'Цех 1', learners_count: 2 }],
      total: 1,
    });
    expect(await items(user.get(`/companies/${company.id}/learners_positions?search=пов`))).toEqual([
      { name: 'Повар', learners_count: 1 },
    ]);
  });

  it('shows and filters by training status as time passes', async () => {
    await world.training('issued', { company, learners: [{ last_name: 'Антонов' }] });
    await world.training('dated', { company, learners: [{ last_name: 'Борисов' }] });
    await add({}, 2);
    expect(await items(user.get(`/companies/${company.id}/employees?order_by=valid_until`))).toMatchObject([
      { training_status: 'trained', valid_until: expect.stringMatching(/^2033-03/) },
      { training_status: 'studying', valid_until: null },
      { training_status: 'not_trained' },
    ]);
    world.travelTo('2033-04-01');
    expect(await surnames('employees', { training_status: 'expired' })).toEqual(['Антонов']);
  });
});

describe('editing', () => {
  it('changes several people, all or none', async () => {
    const [first, second] = await times(2, (index) => add({}, index));
    const edit = (changes) =>
      user.put('/learners').send({
        learners: [
          { id: first.id, position: 'Мастер', email: null },
          { id: second.id, ...changes },
        ],
      });
    expect(await outcome(edit({ snils: first.snils }))).toBe('409 snils_taken');
    expect(Object.keys((await edit({ birth_date: '2031-01-01' })).body.messages)).toEqual(['learners.1.birth_date']);
    expect(await outcome(edit({ id: first.id }))).toBe('422 learner_repeated');
    expect(await card(first)).toEqual(first);
    await ok(edit({ department: 'Склад' }));
    expect([await card(first), await card(second)]).toEqual([
      { ...first, position: 'Мастер', email: null },
      { ...second, department: 'Склад' },
    ]);
  });

  it('keeps a dated history, which a correction stays out of', async () => {
    const learner = await add({ hired_on: '2020-01-10', department: 'Цех 1' });
    await ok(user.put(`/learners/${learner.id}`).send({ position: 'Сварщик', is_correction: true }));
    await ok(user.post('/learners/transfer').send({ ids: [learner.id], position: 'Мастер', date: '2025-05-01' }));
    await ok(user.post(`/learners/${learner.id}/change_surname`).send({ last_name: 'Громов', date: '2026-06-01' }));
    await ok(dismiss(learner, '2027-07-01'));
    await ok(user.post(`/learners/${learner.id}/rehire`).send({ department: 'Склад' }));
    expect(await history(learner)).toEqual([
      [TODAY, 'department', 'Цех 1', 'Склад'],
      [TODAY, 'rehired', '2020-01-10', null],
      ['2027-07-01', 'dismissed', null, null],
      ['2026-06-01', 'last_name', 'Антонов', 'Громов'],
      ['2025-05-01', 'position', 'Сварщик', 'Мастер'],
    ]);
    expect(await card(learner)).toMatchObject({ login: learner.login, hired_on: TODAY, dismissed_on: null });
  });

  it('takes back a mistaken dismissal without a trace', async () => {
    const learner = await add({ hired_on: '2020-01-10' });
    await ok(dismiss(learner, '2027-07-01'));
    await ok(user.post(`/learners/${learner.id}/rehire`).send({ is_correction: true }));
    expect(await history(learner)).toEqual([]);
    expect(await card(learner)).toMatchObject({ hired_on: '2020-01-10', dismissed_on: null });
  });

  it('refuses events out of order, and dismisses once in a race', async () => {
    const learner = await add({ hired_on: '2020-01-10' });
    const rehire = (date) => user.post(`/learners/${learner.id}/rehire`).send({ date });
    expect(await outcome(dismiss(learner, '2019-01-01'))).toBe('422 before_hire');
    expect(await outcome(dismiss(learner, '2031-01-01'))).toBe('422 date_in_future');
    expect(await outcome(rehire())).toBe('409 learner_working');
    expect(await race(6, () => dismiss(learner))).toEqual({ 204: 1, '409 learner_dismissed': 5 });
    expect(await outcome(rehire('2025-01-01'))).toBe('422 before_dismissal');
  });

  it('appoints a responsible person, who stops being one on dismissal', async () => {
    const learner = await add();
    const responsible = async () => (await ok(user.get(`/companies/${company.id}/responsible`))).responsible?.id;
    await ok(user.put(`/learners/update_responsible/${learner.id}`));
    expect(await responsible()).toBe(learner.id);
    await ok(user.delete(`/companies/${company.id}/responsible`));
    expect(await responsible()).toBeUndefined();
    await ok(user.put(`/learners/update_responsible/${learner.id}`));
    await ok(dismiss(learner));
    expect(await responsible()).toBeUndefined();
    expect(await outcome(user.put(`/learners/update_responsible/${learner.id}`))).toBe('409 learner_dismissed');
  });
});

describe('a move inside a holding', () => {
  let sister;
  beforeEach(async () => {
    sister = await world.addCompany({ name: 'ООО «Сестра»' });
    const { holding_id } = await ok(user.put(`/companies/${company.id}/to_holding`).send({}));
    await ok(user.put(`/companies/${sister.id}/to_holding`).send({ holding_id }));
  });
  const move = ({ id }, target, more) =>
    user.post('/learners/transfer').send({ ids: [id], company_id: target.id, ...more });

  it('keeps one account, and the old card on the way back', async () => {
    const learner = await add({ personnel_number: '7' });
    const [id] = (await ok(move(learner, sister, { position: 'Мастер', date: '2030-01-01' }))).ids;
    expect(await card({ id })).toMatchObject({
      company_id: sister.id,
      login: learner.login,
      snils: learner.snils,
      position: 'Мастер',
      personnel_number: null,
      hired_on: '2030-01-01',
    });
    expect(await card(learner)).toMatchObject({ dismissed_on: '2030-01-01' });
    expect(await history(learner)).toEqual([['2030-01-01', 'moved_out', company.name, sister.name]]);
    const undoing = user.post(`/learners/${learner.id}/rehire`).send({ is_correction: true });
    expect(await outcome(undoing)).toBe('409 learner_moved');
    await ok(user.put(`/learners/${learner.id}`).send({ education_level: 'higher' }));
    expect(await ok(move({ id }, company))).toEqual({ ids: [learner.id] });
    expect(await card(learner)).toMatchObject({ dismissed_on: null, personnel_number: '7', education_level: 'higher' });
  });

  it('can keep both jobs, which then share a new surname', async () => {
    const learner = await add();
    const [id] = (await ok(move(learner, sister, { keep_current: true }))).ids;
    await ok(user.post(`/learners/${id}/change_surname`).send({ last_name: 'Громов' }));
    expect(await card(learner)).toMatchObject({ dismissed_on: null, last_name: 'Громов' });
    expect(await outcome(move(learner, sister))).toBe('409 learner_working');
  });

  it('goes neither outside the holding nor onto another card of the same СНИЛС', async () => {
    const learner = await add();
    await world.addLearner(sister, { snils: learner.snils });
    expect(await outcome(move(learner, world.company))).toBe('422 not_in_holding');
    expect(await outcome(move(learner, world.otherCompany))).toBe('404 not_found');
    expect(await outcome(move(learner, sister))).toBe('409 snils_taken');
    expect(await card(learner)).toEqual(learner);
  });
});

it('keeps a hand correction of a name for those who see the employee, until the name changes', async () => {
  const { id } = await add({ last_name: 'Кравец' });
  const dative = async (asker, full_name = 'КРАВЕЦ ПЁТР ИЛЬИЧ') =>
    (await ok(asker.post('/learners/morph_analyzer').send({ full_name }))).cases.dative;
  expect(
    await ok(user.put(`/learners/${id}/name_cases`).send({ dative: 'Кравецу Петру Ильичу', genitive: null })),
  ).toMatchObject({ sex: 'male', corrected: ['dative'] });
  await ok(user.put(`/learners/${id}`).send({ last_name: 'Кравец', position: 'Мастер' }));
  expect([await dative(user), await dative(world.otherClient)]).toEqual([
    'Кравецу Петру Ильичу',
    'Кравцу Петру Ильичу',
  ]);
  await ok(user.put(`/learners/${id}`).send({ last_name: 'Громов' }));
  expect(await dative(user, 'Громов Пётр Ильич')).toBe('Громову Петру Ильичу');
  expect(await outcome(user.post('/learners/morph_analyzer').send({ full_name: 'Громов' }))).toBe(
    '422 name_incomplete',
  );
});

it('trains a foreigner with no СНИЛС and reports them to Mintrud as such', async () => {
  const foreigner = { snils: null, middle_name: null, citizenship: '860', foreign_snils: 'AB 123' };
  const { group, learners } = await world.training('issued', {
    company,
    learners: [foreigner, { citizenship: '643' }],
  });
  const xml = (await download(world.admin, `/edu-groups/${group.id}/mintrud_educated_person`))
    .toString()
    .replace(/>\s+</g, '><');
  expect(xml).toContain(
    '</MiddleName><IsForeignSnils>true</IsForeignSnils><ForeignSnils>AB 123</ForeignSnils><Citizenship>Узбекистан</Citizenship><Position>',
  );
  expect(xml).toContain(`</MiddleName><Snils>${learners[1].snils}</Snils><Position>`);
  expect(await outcome(user.put(`/learners/${learners[0].id}`).send({ citizenship: '999' }))).toBe('422 invalid');
});

it("changes nobody when one of several ids is another company's", async () => {
  const [own, foreign] = [await add(), await world.addLearner(world.otherCompany)];
  expect(await outcome(user.post('/learners/dismiss').send({ ids: [own.id, foreign.id] }))).toBe('404 not_found');
  expect(await outcome(user.get(`/learners?company_id=${world.otherCompany.id}`))).toBe('404 not_found');
  expect(await card(own)).toEqual(own);
});
