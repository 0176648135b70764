import { newInn } from '../../support/samples';

const [INN, OTHER_INN] = [newInn(), newInn()];
const INVITED = { name: 'Новикова Анна', email: 'invited@example.test' };

export const rows = (our) => ({
  listCompanies: ['office'],
  listTeamCompanies: ['staff'],
  listSingleCompanies: ['office'],
  listCompanyNames: ['office'],
  listCompanyTags: ['staff'],
  createCompany: ['staff', [], { name: 'ООО «Новая»', inn: INN }],
  getCompany: ['office', [our.company]],
  getCompanyName: ['office', [our.company]],
  updateCompany: ['staff owner', [our.company], { postal_address: 'Тверь' }],
  'updateCompany: its ИНН': ['staff', [our.company], { inn: OTHER_INN }],
  deleteCompany: ['staff', [our.loneCompany]],
  setMintrudKey: ['staff owner', [our.company], { mintrud_api_key: 'k'.repeat(32) }],
  setCompanyManager: ['heads mentor', [our.company], { manager_id: our.teammate }],
  inviteClient: ['staff', [our.company], INVITED],

  inviteColleague: ['staff owner', [our.company], { ...INVITED, company_ids: [our.company] }],
  updateColleague: ['staff owner', [our.company, our.storeman], { company_ids: [our.company], departments: null }],
  revokeColleague: ['staff owner', [our.company, our.storeman]],

  listHoldings: ['staff'],
  getHolding: ['office', [our.holding]],
  updateHolding: ['staff owner', [our.holding], { name: 'Группа' }],
  moveToHolding: ['staff', [our.loneCompany], { holding_id: our.holding }],
  setHoldingManager: ['heads mentor', [our.holding], { manager_id: our.teammate }],
  leaveHolding: ['staff', [our.holding, our.sisterCompany]],
  disbandHolding: ['staff', [our.holding]],
  deleteHolding: ['staff', [our.idleHolding]],

  getCredentialsChannel: ['office', [our.company]],
  setCredentialsChannel: ['staff owner', [our.company], { channel: 'employer' }],
  getEmailChoices: ['office', [our.company]],
  updateEmailChoices: ['staff owner', [our.company], { notifications_list: ['invoice'] }],
  resetEmailChoices: ['staff owner', [our.company]],
});
