export const rows = ({ running, finished, me, ...our }, { course, material, fileMaterial, ...centre }) => ({
  listMyEnrollments: ['students classroom'],
  listMyCourses: ['students classroom'],
  getMyEnrollment: ['students classroom', [running.group]],
  'getMyEnrollment: another course': ['students', [finished.group]],
  getMyMaterial: ['students classroom', [running.group, material]],
  downloadMyMaterial: ['students classroom', [running.group, fileMaterial]],
  markMaterialRead: ['students classroom', [running.group, material]],
  saveBookmark: ['students classroom', [running.group, material], { position: 1 }],
  drawDrill: ['students classroom', [running.group], {}, { given: 'finishAttempt' }],
  getMyScormContext: ['students', [centre.scorm, our.workshop.group]],
  "getMyScormContext: the class's course": [
    'students classroom',
    [centre.scorm, running.group],
    {},
    { ends: '404 not_found' },
  ],

  checkTestingTime: ['students classroom', [], { edu_group_id: running.group }],
  startAttempt: ['students classroom', [running.group]],
  saveAnswers: [
    'students classroom',
    [running.group],
    me.answers,
    { foreign: ['404 not_found', '409 attempt_closed'] },
  ],
  finishAttempt: ['students classroom', [course, running.bid], me.answers, { foreign: ['409 no_attempt'] }],

  createReview: ['students', [centre.workshopCourse], { rating: 5 }],
  updateReview: ['students', [course, me.review], { rating: 4 }],
  deleteReview: ['admin students', [course, me.review]],
  listReviews: ['admin'],

  issueClassCodes: ['office', [running.group], { learner_ids: [our.worker] }, { foreign: ['409 nobody_to_test'] }],
  getClassCodes: ['office', [running.group]],
  downloadClassCodes: ['office', [running.group]],
  signInToClass: ['anyone', [], { code: our.classCode }],

  sendTrainerPoll: ['admin manager clients', [], { rating: 5, results: [{ scenario: 'Кровотечение', mistakes: 1 }] }],
});
