import { can } from './capabilities';
import { ROLES } from './roles';

test.each([
  ['adminHeader', 'admin'],
  ['editLearnersAfterCompletion', 'admin'],
  ['issueDocuments', 'admin'],
  ['accessAllBids', 'admin komdir'],
  ['zeroBonuses', 'admin komdir'],
  ['manageBids', 'admin komdir mentor manager'],
  ['editContractData', 'admin komdir mentor manager'],
  ['createCompany', 'admin komdir mentor manager'],
  ['mintrudExport', 'admin komdir manager'],
  ['scheduleGroups', 'admin komdir manager'],
  ['setCompanyManager', 'admin komdir mentor'],
  ['editManager', 'admin komdir mentor'],
  ['setManagerParent', 'komdir'],
  ['seeAllManagersAndBids', 'komdir mentor'],
  ['submitTariff', 'client'],
  ['learnerSidebar', 'learner'],
])('%s belongs to %s', (capability, roles) => {
  expect(ROLES.filter((role) => can({ roles: [role] }, capability)).join(' ')).toBe(roles);
});

test.each([
  ['learnerSidebar', { roles: ['client', 'learner'] }, false],
  ['submitTariff', { roles: ['learner', 'CLIENT'] }, true],
  ['seeFreeEducation', { roles: ['admin'], org_id: null }, true],
  ['seeFreeEducation', { roles: ['client'], org_id: 1 }, false],
  ['seeFreeEducation', { roles: ['client'], org_id: 1, free_education: true }, true],
  ['ownCompany', { roles: ['client'], org_id: null }, false],
])('%s for %j is %s', (capability, user, expected) => expect(can(user, capability)).toBe(expected));
