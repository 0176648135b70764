import { lazyScreen } from '@dopusk/shell';

export const groupScreens = {
  eduGroup: lazyScreen(() => import('./group-page')),
};
