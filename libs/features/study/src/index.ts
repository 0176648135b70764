import { pathTo } from '@dopusk/roles';
import { lazyScreen, type MenuItem } from '@dopusk/shell';
import { IconCertificate, IconFirstAidKit, IconSchool } from '@tabler/icons-react';

export { AnswerCourier } from './answers/answer-courier';

export { Outcome } from './exam/outcome';
export { TestSheet } from './exam/test-sheet';
export { Contents, topicPath } from './player/contents';
export { MaterialBody } from './player/material-body';
export { TopicPage } from './player/topic-page';
export { OpenSurveys } from './reviews/open-surveys';
export { PlayedModule, ScormPlayer } from './scorm/scorm-player';

export const studyScreens = {
  courses: lazyScreen(() => import('./courses/my-courses-page')),
  myDocuments: lazyScreen(() => import('./courses/my-documents-page')),
  courseInfo: lazyScreen(() => import('./courses/course-info-page')),
  course: lazyScreen(() => import('./reading/course-page')),
  courseTest: lazyScreen(() => import('./testing/test-page')),
};

export const staffStudyScreens = {
  coursePreview: lazyScreen(() => import('./preview/preview-page')),
  courseReviews: lazyScreen(() => import('./reviews/reviews-page')),
};

export const MY_COURSES: MenuItem = {
  label: 'Мои курсы',
  to: pathTo('courses'),
  icon: IconSchool,
  covers: ['course', 'courseInfo'],
};

export const MY_DOCUMENTS: MenuItem = { label: 'Мои документы', to: pathTo('myDocuments'), icon: IconCertificate };

export const firstAidScreens = { firstAid: lazyScreen(() => import('./first-aid/trainer-page')) };

export const FIRST_AID: MenuItem = {
  label: 'Тренажёр первой помощи',
  to: pathTo('firstAid'),
  icon: IconFirstAidKit,
};
