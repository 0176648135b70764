import { unsubscribeByLinkScreen } from '@dopusk/outreach';
import { fullRouting, lazyScreen, PublicApp, startApp, type Screens } from '@dopusk/shell';
import { rememberPromo } from './registration/promo';

const printPage = lazyScreen(() => import('./print/print-page'));

const screens: Screens<'public'> = {
  home: lazyScreen(() => import('./home/home-page')),
  auth: lazyScreen(() => import('./auth/sign-in-page')),
  restorePassword: lazyScreen(() => import('./auth/restore-password-page')),
  passwordRecovery: lazyScreen(() => import('./auth/password-recovery-page')),
  emailAuth: lazyScreen(() => import('./auth/email-auth-page')),
  activationByPhone: lazyScreen(() => import('./auth/phone-activation-page')),
  registration: lazyScreen(() => import('./registration/registration-page')),
  unsubscribeByLink: unsubscribeByLinkScreen,
  classSignIn: lazyScreen(() => import('./auth/class-sign-in-page')),
  version: lazyScreen(() => import('./version/version-page')),
  learnerInstruction: lazyScreen(() => import('./guides/learner-instruction-page')),
  clientInstruction: lazyScreen(() => import('./guides/client-instruction-page')),
  privacy: lazyScreen(() => import('./guides/privacy-page')),
  printOne: printPage,
  printMany: printPage,
  samplePapers: lazyScreen(() => import('./print/samples-page')),
  verifyDocument: lazyScreen(() => import('./verify/verify-page')),
};

rememberPromo(window.location.search);
startApp(fullRouting, <PublicApp screens={screens} />);
