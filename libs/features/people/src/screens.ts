import { lazyScreen } from '@dopusk/shell';

export const peopleScreens = {
  companyList: lazyScreen(() => import('./companies/company-list-page')),
  company: lazyScreen(() => import('./companies/company-redirect')),
  companyEmployees: lazyScreen(() => import('./learners/employees-page')),
  companyDetails: lazyScreen(() => import('./companies/company-details-page')),
  learnerCreate: lazyScreen(() => import('./learners/learner-page')),
  learnerEdit: lazyScreen(() => import('./learners/learner-page')),
};

export const staffPeopleScreens = {
  searchUsers: lazyScreen(() => import('./users/user-search-page')),
  searchUnlinkedUsers: lazyScreen(() => import('./users/unlinked-users-page')),
  companyCreate: lazyScreen(() => import('./companies/company-create-page')),
  managerEdit: lazyScreen(() => import('./managers/manager-page')),
};
