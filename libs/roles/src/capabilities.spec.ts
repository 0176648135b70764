import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { can, CAPABILITIES } from './capabilities';
import { ROLES } from './roles';

test.each([
  ['adminHeader', 'admin'],
  ['editLearnersAfterCompletion', 'admin'],
  ['returnToOrderList', 'admin mentor manager client'],
  ['editContractData', 'admin komdir mentor manager'],
  ['submitTariff', 'client'],
  ['responsibleSidebar', 'client'],
  ['learnerSidebar', 'learner'],
  ['managerSidebar', 'komdir mentor manager'],
  ['sidebarDesign', 'komdir mentor manager client learner'],
  ['seeAllManagersAndBids', 'admin komdir mentor'],
  ['changeRoles', 'admin komdir'],
  ['filterByMentor', 'admin komdir'],
  ['manageBids', 'admin komdir mentor manager'],
  ['accessAllBids', 'admin komdir'],
  ['mintrudExport', 'admin komdir manager'],
  ['seeManager', 'admin komdir mentor'],
  ['manageTrackingNumbers', 'admin komdir'],
  ['setCompanyManager', 'admin komdir mentor'],
  ['createCompany', 'admin komdir mentor manager'],
  ['filter', 'admin komdir mentor manager'],
  ['filterByManager', 'admin komdir mentor'],
  ['companiesByMentor', 'admin komdir manager'],
  ['zeroBonuses', 'admin komdir'],
  ['editManager', 'admin komdir mentor'],
  ['editOwnProfile', 'mentor manager'],
  ['scheduleGroups', 'admin komdir manager'],
  ['seeStatistics', 'admin komdir mentor'],
  ['issueDocuments', 'admin'],
  ['setManagerParent', 'admin komdir'],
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

const sourcesIn = (dir) =>
  readdirSync(dir, { withFileTypes: true }).flatMap((entry) => {
    if (/^(node_modules|test|e2e|generated)$|\.spec\./.test(entry.name)) return [];
    const path = join(dir, entry.name);
    if (entry.isDirectory()) return sourcesIn(path);
    return /\.tsx?$/.test(path) ? [readFileSync(path, 'utf8')] : [];
  });

test('every capability decides something', () => {
  const source = ['apps', 'libs'].flatMap((dir) => sourcesIn(join(__dirname, '../../..', dir))).join('\n');
  const isAsked = (name) => new RegExp(`['"]${name}['"]|CAPABILITIES\\.${name}\\b`).test(source);
  expect(Object.keys(CAPABILITIES).filter((name) => !isAsked(name))).toEqual([]);
});
