import { pathTo } from '@dopusk/roles';
import { lazyScreen, type MenuItem } from '@dopusk/shell';
import { IconClipboardList } from '@tabler/icons-react';

const programmeCreate = lazyScreen(() => import('./programmes/programme-create-page'));
const programme = lazyScreen(() => import('./programmes/programme-page'));
const programmeList = lazyScreen(() => import('./programmes/programme-list-page'));
const sessionCreate = lazyScreen(() => import('./sessions/session-create-page'));
const session = lazyScreen(() => import('./sessions/session-page'));

export const briefingScreens = {
  companyBriefings: lazyScreen(() => import('./company-briefings-page')),
  companyBriefingCreate: programmeCreate,
  companyBriefing: programme,
  companySessionCreate: sessionCreate,
  companySession: session,
  clientBriefingsList: programmeList,
  briefingSessions: lazyScreen(() => import('./sessions/session-list-page')),
  briefingSession: session,
};

export const clientBriefingScreens = { briefingSessionCreate: sessionCreate };

export const adminBriefingScreens = {
  briefings: programmeList,
  briefingCreate: programmeCreate,
  briefingEdit: programme,
};

export const CLIENT_BRIEFINGS: MenuItem = {
  label: 'Инструктажи',
  to: pathTo('briefingSessions'),
  icon: IconClipboardList,
  covers: [
    'briefingSession',
    'briefingSessionCreate',
    'clientBriefingsList',
    'companyBriefings',
    'companyBriefing',
    'companyBriefingCreate',
    'companySession',
    'companySessionCreate',
  ],
};

export const ADMIN_BRIEFINGS: MenuItem = {
  label: 'Инструктажи',
  to: pathTo('briefings'),
  icon: IconClipboardList,
  covers: ['briefingCreate', 'briefingEdit', 'clientBriefingsList', 'briefingSessions', 'briefingSession'],
};
