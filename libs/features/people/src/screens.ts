import { lazyScreen } from '@dopusk/shell';

const commission = lazyScreen(() => import('./commissions/commission-page'));

export const peopleScreens = {
  companyList: lazyScreen(() => import('./companies/company-list-page')),
  company: lazyScreen(() => import('./companies/company-redirect')),
  companyEdit: lazyScreen(() => import('./companies/company-edit-page')),
  companyEmployees: lazyScreen(() => import('./learners/employees-page')),
  companyDetails: lazyScreen(() => import('./companies/company-details-page')),
  companyLetters: lazyScreen(() => import('./companies/company-letters-page')),
  companyResponsible: lazyScreen(() => import('./learners/responsible-page')),
  companyCommissions: lazyScreen(() => import('./commissions/company-commissions-page')),
  companyCommissionCreate: commission,
  companyCommission: commission,
  learnersGrid: lazyScreen(() => import('./learners/grid-page')),
  learnersImport: lazyScreen(() => import('./staff-import/import-page')),
  learnerCreate: lazyScreen(() => import('./learners/learner-page')),
  learnerEdit: lazyScreen(() => import('./learners/learner-page')),
};

export const clientPeopleScreens = {
  clientEdit: lazyScreen(() => import('./companies/client-edit-page')),
};

export const staffPeopleScreens = {
  searchUsers: lazyScreen(() => import('./users/user-search-page')),
  searchUnlinkedUsers: lazyScreen(() => import('./users/unlinked-users-page')),
  companyCreate: lazyScreen(() => import('./companies/company-create-page')),
  companyManager: lazyScreen(() => import('./companies/company-manager-page')),
  editTemplateDemoCompany: lazyScreen(() => import('./sample-company/sample-template-page')),
  commissions: lazyScreen(() => import('./commissions/centre-commissions-page')),
  commissionCreate: commission,
  commissionEdit: commission,
  managerList: lazyScreen(() => import('./managers/manager-list-page')),
  managerCreate: lazyScreen(() => import('./managers/manager-create-page')),
  managerChanging: lazyScreen(() => import('./managers/move-some-page')),
  managerChangingAll: lazyScreen(() => import('./managers/move-all-page')),
  managerEdit: lazyScreen(() => import('./managers/manager-page')),
};
