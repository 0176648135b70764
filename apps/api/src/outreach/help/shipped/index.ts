import { ACCOUNT } from './account';
import { CENTRE_SETUP } from './centre-setup';
import { NOTIFICATIONS } from './notifications';
import { ORDERING } from './ordering';
import { REPORTS } from './reports';
import { SAFETY_RECORDS } from './safety-records';
import { SALES, TEAM } from './sales';
import { STUDYING } from './studying';
import { TRAINING } from './training';

export const SHIPPED_HELP = [
  ORDERING,
  SAFETY_RECORDS,
  STUDYING,
  TRAINING,
  SALES,
  REPORTS,
  TEAM,
  CENTRE_SETUP,
  NOTIFICATIONS,
  ACCOUNT,
];
