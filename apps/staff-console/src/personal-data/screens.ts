import { lazyScreen } from '@dopusk/shell';

export const personalDataScreens = {
  opsAudit: lazyScreen(() => import('./audit-page')),
  opsPersonalData: lazyScreen(() => import('./people-page')),
  opsPerson: lazyScreen(() => import('./person-page')),
  opsErasureActs: lazyScreen(() => import('./acts-page')),
};
