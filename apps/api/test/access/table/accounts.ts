import { PASSWORD } from '../../support/accounts';

const NEW_MANAGER = { name: 'Новиков Олег', email: 'new-manager@example.test', role: 'manager' };

export const rows = (our, centre) => ({
  signIn: ['anyone', [], { login: centre.user.login, password: centre.user.password }],
  signOut: ['anyone'],
  getCurrentUser: ['users classroom'],
  changePassword: ['users', [], { current_password: our.me.password, password: PASSWORD }],
  requestEmailConfirmation: ['users'],
  beginPhoneActivation: ['users'],
  setSubscription: ['users', [], { subscribed: false }],
  sendPhoneCode: ['anyone', [], { signed_email: centre.user.phoneLink }],
  approvePhone: ['anyone', [], { signed_email: centre.user.phoneLink, code: centre.user.phoneCode }],
  requestSignInLink: ['anyone', [], { email: centre.user.email }],
  signInByLink: ['anyone', [], { token: centre.user.signInToken }],
  requestRecovery: ['anyone', [], { login: centre.user.login }],
  recoverPassword: ['anyone', [], { token: centre.user.recoveryToken, password: PASSWORD }],
  getConsentText: ['anyone'],
  register: ['anyone', [], centre.registration],
  approveRegistration: ['anyone', [], { email: centre.registration.email, code: centre.code, password: PASSWORD }],

  listUsers: ['staff'],
  getUser: ['staff', [our.account]],
  deactivateUser: ['staff', [our.account]],
  deactivateUsers: ['staff', [], { ids: [our.account] }],
  restoreUser: ['staff', [our.account], {}, { given: 'deactivateUser' }],
  listUnlinkedUsers: ['staff'],
  linkUser: ['staff', [our.unlinked], { company_id: our.company }],

  listManagers: ['staff'],
  listTeam: ['heads mentor'],
  getManager: ['staff', [our.manager]],
  "getManager: a teammate's profile": ['heads mentor', [our.teammate]],
  createManager: ['heads mentor', [], NEW_MANAGER],
  'createManager: an admin': ['admin', [], { ...NEW_MANAGER, role: 'admin' }],
  'createManager: a commercial director': ['heads', [], { ...NEW_MANAGER, role: 'komdir' }],
  updateManager: ['staff', [our.manager], { work_position: 'Старший менеджер' }],
  "updateManager: a teammate's profile": ['heads mentor', [our.teammate], { work_position: 'Стажёр' }],
  "updateManager: the mentor's profile": ['heads mentor', [our.mentor], { work_position: 'Стажёр' }],
  "updateManager: the admin's profile": ['admin', [centre.adminProfile], { email: 'taken-over@example.test' }],
  moveCompanies: [
    'heads mentor',
    [our.manager],
    { manager_id: our.teammate, company_ids: [our.company] },
    { foreign: ['409 not_their_company'] },
  ],
});
