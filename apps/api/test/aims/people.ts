import { items, ok } from '../support/http';
import { learnerInput, newEmail } from '../support/samples';

/** These need a file and a finished job, so staff-import.spec.ts aims them. */
export const exempt = ['uploadLearners', 'getStaffPreview', 'downloadJobFile', 'downloadImportErrors'];

export async function aims(world, { finished, draft }) {
  const company = world.company.id;
  const manager = world.manager.me.manager_id;
  const learner = draft.learners[0].id;
  const member = await ok(world.manager.put(`/companies/${company}/to_holding`));
  const colleague = await ok(
    world.client.post(`/companies/${company}/colleagues`).send({ name: 'Мастер', email: newEmail() }),
  );
  const job = await ok(world.client.post(`/edu-groups/${finished.group.id}/send_learners_credentials`));
  const [session] = await items(world.client.get('/users/me/sessions'));
  return {
    endOwnSession: [[session.id], { current_password: 'wrong' }],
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
  };
}
