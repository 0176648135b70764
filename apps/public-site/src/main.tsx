import { lazyScreen, PublicApp, startApp, type Screens } from '@dopusk/shell';

const screens: Screens<'public'> = {
  home: lazyScreen(() => import('./home/home-page')),
  auth: lazyScreen(() => import('./auth/sign-in-page')),
  version: lazyScreen(() => import('./version/version-page')),
  verifyDocument: lazyScreen(() => import('./verify/verify-page')),
};

startApp(<PublicApp screens={screens} />);
