import { adminRegistryScreens, groupScreens } from '@dopusk/groups';
import { orderScreens, staffOrderScreens } from '@dopusk/orders';
import { Bell, resumePush, unsubscribeScreen } from '@dopusk/outreach';
import { peopleScreens, staffPeopleScreens } from '@dopusk/people';
import type { StaffRole } from '@dopusk/roles';
import {
  adminBriefingScreens,
  admissionScreens,
  briefingScreens,
  staffAdmissionScreens,
  recordScreens,
} from '@dopusk/safety';
import { fullRouting, lazyScreen, PrivateApp, startApp, type Screens } from '@dopusk/shell';
import { firstAidScreens, staffStudyScreens } from '@dopusk/study';
import { staffHelpScreens } from './help/screens';
import { staffMenu } from './menu';
import { personalDataScreens } from './personal-data/screens';
import { pollEditorScreens } from './polls/screens';
import { SearchButton } from './search/search-button';

const screens: Screens<StaffRole> = {
  unsubscribe: unsubscribeScreen,
  ...peopleScreens,
  ...staffPeopleScreens,
  ...admissionScreens,
  ...staffAdmissionScreens,
  ...orderScreens,
  ...staffOrderScreens,
  ...groupScreens,
  ...briefingScreens,
  ...adminBriefingScreens,
  ...adminRegistryScreens,
  ...staffStudyScreens,
  ...firstAidScreens,
  ...recordScreens,
  ...pollEditorScreens,
  ...staffHelpScreens,
  listCourses: lazyScreen(() => import('./courses/course-list-page')),
  courseCreate: lazyScreen(() => import('./courses/course-create-page')),
  courseEdit: lazyScreen(() => import('./courses/course-edit-page')),
  learnersGroups: lazyScreen(() => import('./flows/flow-list-page')),
  calendar: lazyScreen(() => import('./calendar/calendar-page')),
  flow: lazyScreen(() => import('./flows/flow-page')),
  eduGroupEdit: lazyScreen(() => import('./edu-groups/group-setup-page')),
  eduGroupCertificates: lazyScreen(() => import('./edu-groups/group-documents-page')),
  paperSettings: lazyScreen(() => import('./paper-settings/paper-settings-page')),
  coursePaper: lazyScreen(() => import('./paper-settings/course-paper-page')),
  notifications: lazyScreen(() => import('./news/news-list-page')),
  notificationCreate: lazyScreen(() => import('./news/news-create-page')),
  movingIn: lazyScreen(() => import('./moving-in/moving-in-page')),
  dashboard: lazyScreen(() => import('./stats/dashboard-page')),
  analytics: lazyScreen(() => import('./stats/analytics-page')),
  periodReport: lazyScreen(() => import('./stats/period-report-page')),
  manageSCORM: lazyScreen(() => import('./scorm/scorm-list-page')),
  scormUpload: lazyScreen(() => import('./scorm/scorm-upload-page')),
  scormPreview: lazyScreen(() => import('./scorm/scorm-preview-page')),
  scormEdit: lazyScreen(() => import('./scorm/scorm-page')),
  settings: lazyScreen(() => import('./settings/settings-page')),
  ...personalDataScreens,
  siteSettings: lazyScreen(() => import('./settings/site-settings-page')),
  docxTemplates: lazyScreen(() => import('./templates/templates-page')),
  opsStatus: lazyScreen(() => import('./system-status/system-status-page')),
  opsMail: lazyScreen(() => import('./outbox/outbox-page')),
};

startApp(fullRouting, <PrivateApp screens={screens} menu={staffMenu} bell={<Bell />} search={<SearchButton />} />);
void resumePush();
