import type { Source } from './occurrences';

export const GROUPS = 'edu_groups grp JOIN courses course ON course.id = grp.course_id';

export const ENROLLMENTS = `${GROUPS} JOIN enrollments enrollment ON enrollment.edu_group_id = grp.id`;

/** For a source that joins `GROUPS`. */
export const aboutGroup = (details: Source['details'] = {}) => ({
  subject: 'grp.id',
  company: 'grp.company_id',
  details: { name: 'course.name', bid_id: 'grp.bid_id', course_id: 'course.id', ...details },
});

/** For a source that joins `ENROLLMENTS`. */
export const aboutEnrollment = (details: Source['details'] = {}) => ({
  ...aboutGroup(details),
  learner: 'enrollment.learner_id',
});
