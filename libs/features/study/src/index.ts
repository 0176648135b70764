import { pathTo } from '@dopusk/roles';
import { lazyScreen, type MenuItem } from '@dopusk/shell';
import { IconSchool } from '@tabler/icons-react';

export const studyScreens = {
  courses: lazyScreen(() => import('./courses/my-courses-page')),
  courseInfo: lazyScreen(() => import('./courses/course-info-page')),
  course: lazyScreen(() => import('./reading/course-page')),
  courseTest: lazyScreen(() => import('./testing/test-page')),
};

export const MY_COURSES: MenuItem = {
  label: 'Мои курсы',
  to: pathTo('courses'),
  icon: IconSchool,
  covers: ['course', 'courseInfo'],
};
