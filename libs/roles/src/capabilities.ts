import { hasRole, STAFF, type HasRoles, type Role } from './roles';

/** Where a screen admits the admin, so does the capability that the screen needs. */
export const CAPABILITIES = {
  adminHeader: ['admin'],
  editLearnersAfterCompletion: ['admin'],
  returnToOrderList: ['admin', 'mentor', 'manager', 'client'],
  editContractData: STAFF,
  submitTariff: ['client'],
  responsibleSidebar: ['client'],
  managerSidebar: ['komdir', 'mentor', 'manager'],
  sidebarDesign: ['komdir', 'mentor', 'manager', 'client', 'learner'],
  seeAllManagersAndBids: ['admin', 'komdir', 'mentor'],
  setManagerParent: ['admin', 'komdir'],
  changeRoles: ['admin', 'komdir'],
  filterByMentor: ['admin', 'komdir'],
  manageBids: STAFF,
  accessAllBids: ['admin', 'komdir'],
  mintrudExport: ['admin', 'komdir', 'manager'],
  seeManager: ['admin', 'komdir', 'mentor'],
  manageTrackingNumbers: ['admin', 'komdir'],
  setCompanyManager: ['admin', 'komdir', 'mentor'],
  createCompany: STAFF,
  filter: STAFF,
  filterByManager: ['admin', 'komdir', 'mentor'],
  companiesByMentor: ['admin', 'komdir', 'manager'],
  zeroBonuses: ['admin', 'komdir'],
  editManager: ['admin', 'komdir', 'mentor'],
  editOwnProfile: ['mentor', 'manager'],
  scheduleGroups: ['admin', 'komdir', 'manager'],
  seeStatistics: ['admin', 'komdir', 'mentor'],
  issueDocuments: ['admin'],
} as const satisfies Record<string, readonly Role[]>;

export interface CapableUser extends HasRoles {
  org_id?: number | null;
  free_education?: boolean;
  company_ids?: number[] | null;
}

/** Capabilities that a list of roles cannot express. */
const CONDITIONS = {
  learnerSidebar: (user: CapableUser) => hasRole(user, ['learner']) && !hasRole(user, ['client']),
  seeFreeEducation: (user: CapableUser) => !user.org_id || user.free_education === true,
  ownCompany: (user: CapableUser) => Boolean(user.org_id),
  /** Staff and owners may; a colleague whom an owner invited may not. */
  editCompany: (user: CapableUser) => !user.company_ids,
};

export type Capability = keyof typeof CAPABILITIES | keyof typeof CONDITIONS;

const isCondition = (capability: Capability): capability is keyof typeof CONDITIONS => capability in CONDITIONS;

export const can = (user: CapableUser, capability: Capability): boolean =>
  isCondition(capability) ? CONDITIONS[capability](user) : hasRole(user, CAPABILITIES[capability]);
