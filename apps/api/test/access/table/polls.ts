import { pollQuestion } from '../../support/safety';

const QUESTION = pollQuestion('Есть ли аптечка?');

export const rows = (our, { poll, pollQuestion: question, survey, ...centre }) => ({
  listGeneralPolls: ['office'],
  listCategoryPolls: ['office'],
  createGeneralPoll: ['admin', [], { title: 'Новый опрос' }],
  createCategoryPoll: ['admin', [], { title: 'Новый опрос' }],
  updatePoll: ['admin', [poll], { title: 'Новое название' }],
  deletePoll: ['admin', [centre.idlePoll]],
  getPollGraph: ['admin', [poll]],
  addPollQuestion: ['admin', [poll], QUESTION],
  updatePollQuestion: ['admin', [poll, question], QUESTION],
  orderPollQuestions: ['admin', [poll], { question_ids: [question] }],
  deletePollQuestion: ['admin', [poll, question], {}, { given: 'addPollQuestion' }],

  // A foreman sees only the sessions that he began, and the owner began these.
  listPollSessions: ['office'],
  createPollSession: ['office', [], { poll_id: poll, company_id: our.company }],
  getPollProgress: ['staff owner colleague', [our.pollSession]],
  answerPoll: ['owner colleague', [our.pollSession], { question_id: question, answer_id: 2 }],
  fillPollBasket: ['staff owner colleague', [our.answeredPoll]],
  deletePollSession: ['staff owner colleague', [our.pollSession]],

  listSurveys: ['users'],
  getSurvey: ['users', [survey]],
  answerSurvey: ['users', [survey], { answers: [{ question_id: 1, value: 'Хорошо' }] }],
  createSurvey: ['admin', [], { title: 'Новая анкета', questions: [{ title: 'Как вам курс?' }] }],
  updateSurvey: ['admin', [survey], { closed: true }],
  deleteSurvey: ['admin', [survey]],
  getSurveySummary: ['admin', [survey]],
  exportSurveyAnswers: ['admin', [survey]],
});
