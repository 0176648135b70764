import { lazyScreen } from '@dopusk/shell';

export const peopleScreens = {
  companyList: lazyScreen(() => import('./companies/company-list-page')),
  company: lazyScreen(() => import('./companies/company-redirect')),
  companyEmployees: lazyScreen(() => import('./learners/employees-page')),
  companyDetails: lazyScreen(() => import('./companies/company-details-page')),
  companyResponsible: lazyScreen(() => import('./learners/responsible-page')),
  learnersGrid: lazyScreen(() => import('./learners/grid-page')),
  learnersImport: lazyScreen(() => import('./staff-import/import-page')),
  learnerCreate: lazyScreen(() => import('./learners/learner-page')),
  learnerEdit: lazyScreen(() => import('./learners/learner-page')),
};

export const staffPeopleScreens = {
  companyCreate: lazyScreen(() => import('./companies/company-create-page')),
  managerEdit: lazyScreen(() => import('./managers/manager-page')),
};
