import { ACCOUNT } from './account';
import { CENTRE_SETUP } from './centre-setup';
import { ORDERING } from './ordering';
import { SAFETY_RECORDS } from './safety-records';
import { SALES, TEAM } from './sales';
import { STUDYING } from './studying';
import { TRAINING } from './training';

export const SHIPPED_HELP = [ORDERING, SAFETY_RECORDS, STUDYING, TRAINING, SALES, TEAM, CENTRE_SETUP, ACCOUNT];
