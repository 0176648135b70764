import { ADMIN, hasRole } from '@dopusk/roles';
import { items, ok, outcome } from './support/http';
import { call, operationsOf } from './support/operations';
import { learnerInput, newEmail } from './support/samples';
import { useWorld } from './support/world';

const world = useWorld();

/** Operations with a parameter in the path that names no company's record. */
const SHARED = ['getCourse', 'checkDocument'];

/** These need a file and a finished job, so staff-import.spec.ts aims them. */
const WITH_FILES = ['uploadLearners', 'getStaffPreview', 'downloadJobFile', 'downloadImportErrors'];

let finished, draft, certificate, protocol, job, member, colleague;
beforeAll(async () => {
  finished = await world.training('issued');
  draft = await world.training('draft');
  [protocol, certificate] = await finished.documents();
  member = await ok(world.manager.put(`/companies/${world.company.id}/to_holding`));
  colleague = await ok(
    world.client.post(`/companies/${world.company.id}/colleagues`).send({ name: 'Мастер', email: newEmail() }),
  );
  job = await ok(world.client.post(`/edu-groups/${finished.group.id}/send_learners_credentials`));
});

/** For each operation that takes an id: the path's values and the body that aim it at the company's records. */
function aims() {
  const company = world.company.id;
  const manager = world.manager.me.manager_id;
  const [bid, group, course] = [finished.bid.id, finished.group.id, world.course.id];
  const learner = draft.learners[0].id;
  const material = world.course.materials[0].id;
  return {
    getUser: [[world.client.me.id]],
    deactivateUser: [[world.client.me.id]],
    deactivateUsers: [[], { ids: [world.client.me.id] }],
    restoreUser: [[world.client.me.id]],
    linkUser: [[world.client.me.id], { company_id: world.otherCompany.id }],
    getJob: [[job.job_id]],
    getManager: [[manager]],
    updateManager: [[manager], { name: 'Чужой' }],
    getCompany: [[company]],
    updateCompany: [[company], { name: 'Чужая' }],
    setCompanyManager: [[company], { manager_id: world.otherManager.me.manager_id }],
    inviteClient: [[company], { name: 'Чужой', email: newEmail() }],
    moveToHolding: [[company]],
    getCompanyName: [[company]],
    deleteCompany: [[company]],
    setMintrudKey: [[company], { mintrud_api_key: 'key' }],
    hideSampleCompany: [[company]],
    listBidsOfCompany: [[company]],
    inviteColleague: [[company], { name: 'Чужой', email: newEmail() }],
    updateColleague: [[company, colleague.id], { departments: null }],
    revokeColleague: [[company, colleague.id]],
    moveCompanies: [[manager], { manager_id: world.otherManager.me.manager_id }],
    getHolding: [[member.holding_id]],
    updateHolding: [[member.holding_id], { name: 'Чужой' }],
    setHoldingManager: [[member.holding_id], { manager_id: world.otherManager.me.manager_id }],
    leaveHolding: [[member.holding_id, member.id]],
    disbandHolding: [[member.holding_id]],
    deleteHolding: [[member.holding_id]],
    listCompanyLearners: [[company]],
    createLearner: [[], { ...learnerInput(), company_id: company }],
    getLearner: [[learner]],
    updateLearner: [[learner], { last_name: 'Чужой' }],
    updateLearners: [[], { learners: [{ id: learner, last_name: 'Чужой' }] }],
    pickCompanyLearners: [[company]],
    listEmployees: [[company]],
    listPositions: [[company]],
    listDepartments: [[company]],
    exportLearners: [[company]],
    getResponsible: [[company]],
    clearResponsible: [[company]],
    makeResponsible: [[learner]],
    listLearnerHistory: [[learner]],
    getNameCases: [[learner]],
    correctNameCases: [[learner], { dative: 'Чужому' }],
    transferLearners: [[], { ids: [learner], position: 'Чужой' }],
    dismissLearners: [[], { ids: [learner] }],
    rehireLearner: [[learner]],
    changeLearnerSurname: [[learner], { last_name: 'Чужой' }],
    listCompanyBids: [[company]],
    createBid: [[], { company_id: company }],
    getBid: [[bid]],
    cancelBid: [[draft.bid.id]],
    completeBid: [[bid]],
    listBidCourses: [[bid]],
    addBidCourse: [[draft.bid.id, course]],
    removeBidCourse: [[draft.bid.id, course]],
    listBidLearners: [[course, bid]],
    addBidLearners: [[course, draft.bid.id], { learner_ids: [learner] }],
    removeBidLearner: [[course, draft.bid.id, learner]],
    registerBid: [[draft.bid.id]],
    getInvoice: [[bid]],
    downloadInvoice: [[bid]],
    confirmPayment: [[bid]],
    getEduGroup: [[group]],
    listGroupLearners: [[group]],
    setGroupDates: [[group], { start_date: '2030-04-01', end_date: '2030-04-02' }],
    postGroupStatus: [[group], { status: 'delivered' }],
    listGroupCredentials: [[group]],
    sendGroupCredentials: [[group]],
    getMyEnrollment: [[group]],
    getMyMaterial: [[group, material]],
    markMaterialRead: [[group, material]],
    checkTestingTime: [[], { edu_group_id: group }],
    startAttempt: [[group]],
    saveAnswers: [[group], { attempt_id: 1, answers: [] }],
    finishAttempt: [[course, bid]],
    listCourseDocuments: [[bid, course]],
    listGroupDocuments: [[group]],
    downloadDocument: [[certificate.id]],
    downloadMintrudXml: [[group]],
  };
}

const openTo = (user) =>
  operationsOf(world.app).filter(({ access }) => access !== 'public' && hasRole(user.me, access));

test('each operation that takes an id, and is not for the admin alone, is listed here', () => {
  const unlisted = operationsOf(world.app).filter(
    ({ name, path, access }) =>
      path.includes('{') &&
      String(access) !== String(ADMIN) &&
      ![...SHARED, ...WITH_FILES].includes(name) &&
      !(name in aims()),
  );
  expect(unlisted).toEqual([]);
});

describe.each(['otherClient', 'otherManager', 'otherMentor', 'learner'])('%s', (who) => {
  test("gets 404 for each of the company's records, files and jobs", async () => {
    const [answers, expected] = [{}, {}];
    for (const operation of openTo(world[who]).filter(({ name }) => name in aims())) {
      const [values, body] = aims()[operation.name];
      answers[operation.name] = await outcome(call(world[who], operation, values).send(body));
      expected[operation.name] = '404 not_found';
    }
    expect(answers).toEqual(expected);
    expect(await outcome(world[who].get(`/documents/${protocol.id}/file`))).toBe('404 not_found');
  });

  test('finds nothing of it in lists, whatever the filter', async () => {
    const { bid, group } = finished;
    const filters = {
      bid_id: bid.id,
      flow_id: group.flow_id,
      edu_group_id: group.id,
      name: 'Ромашка',
      search: 'Ромашка',
    };
    const lists = openTo(world[who]).filter(({ name, path }) => name.startsWith('list') && !path.includes('{'));
    expect(lists.length).toBeGreaterThan(1);
    for (const { path } of lists) {
      expect({ path, ...(await ok(world[who].get(path).query(filters))) }).toMatchObject({ path, items: [], total: 0 });
      expect(JSON.stringify(await ok(world[who].get(path)))).not.toMatch(/Ромашка|Антонов|edu_group_id/);
    }
  });
});

test('the same aims hit for those whose records they are', async () => {
  const student = await finished.student();
  for (const user of [world.komdir, world.mentor, world.manager, world.client, student.browser]) {
    const isForeign = ({ name }) =>
      name === 'getJob' ? user !== world.client : /My/.test(name) && user !== student.browser;
    const reads = openTo(user).filter((read) => read.method === 'get' && read.name in aims() && !isForeign(read));
    for (const operation of reads) await ok(call(user, operation, aims()[operation.name][0]));
  }
});

test("a record of one's own cannot be joined to a foreign one", async () => {
  const { otherClient, otherManager, otherMentor, otherCompany, course, company } = world;
  const own = await world.training('draft', { company: otherCompany });
  const member = await world.addCompany();
  const { holding_id } = await ok(world.manager.put(`/companies/${member.id}/to_holding`));
  const requests = [
    otherClient.post(`/courses/${course.id}/bids/${own.bid.id}/learners`).send({ learner_ids: [draft.learners[0].id] }),
    own.checkout({ payer_id: company.id }, otherClient),
    otherManager.put(`/companies/${otherCompany.id}/to_holding`).send({ holding_id }),
    otherMentor.put(`/companies/${otherCompany.id}/manager`).send({ manager_id: world.manager.me.manager_id }),
  ];
  for (const request of requests) expect(await outcome(request)).toBe('404 not_found');
  expect(await items(otherClient.get('/companies_names').query({ holding_id }))).toEqual([]);
});

test("a classmate sees neither another's certificate nor their attempt, nor another course's material", async () => {
  const training = await world.training('dated', { learners: 2 });
  const [first, second] = [await training.student(0), await training.student(1)];
  const attempt = await ok(first.start());
  expect(await outcome(second.save(attempt, []))).toBe('409 attempt_closed');
  expect(await outcome(second.finish(attempt))).toBe('409 no_attempt');
  await first.pass();
  await ok(training.issue());
  const [, theirs] = await training.documents();
  expect(await outcome(second.browser.get(`/documents/${theirs.id}/file`))).toBe('404 not_found');
  const { materials } = await world.addCourse();
  expect(await outcome(second.browser.get(`${second.path}/materials/${materials[0].id}`))).toBe('404 not_found');
});

test('a company with no manager is open to every mentor until it is handed over', async () => {
  const { id } = await world.addCompany({}, world.admin);
  const seenBy = () =>
    Promise.all(
      [world.mentor, world.otherMentor, world.manager].map(async (user) => (await user.get(`/companies/${id}`)).ok),
    );
  expect(await seenBy()).toEqual([true, true, false]);
  await ok(world.mentor.put(`/companies/${id}/manager`).send({ manager_id: world.manager.me.manager_id }));
  expect(await seenBy()).toEqual([true, false, true]);
});
