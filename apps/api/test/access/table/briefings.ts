import { questionInput } from '../../support/authoring';
import { INSTRUCTOR } from '../../support/briefings';
import { OTHER_PDF } from '../records/files';

const QUESTION = questionInput('Нужна ли каска?');
const PROGRAMME = { name: 'Новая программа', kind: 'primary' };
const TEXT = { title: 'Памятка', html: '<p>Каска</p>' };

/** A colleague who is limited to departments does not write the company's programmes. */
const AUTHORS = 'staff owner colleague';

export const rows = ({ company, programme, session, worker, ...our }, centre) => ({
  listBriefings: ['office'],
  listPrivateBriefings: ['office'],
  listCompanyBriefings: ['office', [company]],
  listBriefingLabels: ['office'],
  listBriefingScorms: ['office'],
  getBriefing: ['office', [programme]],
  "getBriefing: the centre's": ['office', [centre.programme]],
  createBriefing: [AUTHORS, [], { ...PROGRAMME, company_id: company }],
  updateBriefing: [AUTHORS, [programme], { name: 'Новое название' }],
  "updateBriefing: the centre's": ['admin', [centre.programme], { name: 'Новое название' }],
  copyBriefing: [AUTHORS, [programme], { company_id: company }],
  deleteBriefing: [AUTHORS, [our.idleProgramme]],

  listBriefingQuestions: ['office', [programme]],
  addBriefingQuestion: [AUTHORS, [programme], QUESTION],
  addBriefingQuestions: [AUTHORS, [programme], { questions: [QUESTION] }],
  updateBriefingQuestion: [AUTHORS, [programme, our.question], QUESTION],
  moveBriefingQuestion: [AUTHORS, [programme], { question_id: our.question, next_question_id: our.nextQuestion }],
  deleteBriefingQuestions: [AUTHORS, [programme], { ids: [our.question] }],

  listTeachingMaterials: ['office', [programme]],
  addTeachingMaterial: [AUTHORS, [], { ...TEXT, briefing_id: programme }],
  "addTeachingMaterial: to the centre's": ['admin', [], { ...TEXT, briefing_id: centre.programme }],
  uploadTeachingMaterial: [AUTHORS, [programme], { file: OTHER_PDF }],
  moveTeachingMaterial: [AUTHORS, [programme], { material_id: our.handout, next_material_id: our.text }],
  getTeachingMaterial: ['office', [our.text]],
  updateTeachingMaterial: [AUTHORS, [our.text], TEXT],
  deleteTeachingMaterial: [AUTHORS, [our.text]],
  getTeachingMaterialFile: ['office', [our.handout]],
  replaceTeachingMaterialFile: [AUTHORS, [our.handout], { file: OTHER_PDF }],

  listBriefingSessions: ['office'],
  listDueBriefings: ['office'],
  planBriefing: [
    'office',
    [],
    { ...INSTRUCTOR, company_id: company, briefing_id: programme, learner_ids: [our.spare] },
  ],
  getBriefingSession: ['office learner', [session]],
  updateBriefingSession: ['office', [session], { instructor_position: 'Мастер' }],
  deleteBriefingSession: ['office', [our.moduleSession]],
  listBriefingParticipants: ['office', [session]],
  addBriefingParticipants: ['office', [session], { learner_ids: [our.spare] }],
  removeBriefingParticipant: ['office', [session, worker]],
  markEducated: ['office', [session], { learner_ids: [worker] }],
  unmarkEducated: ['office', [session, our.loser]],
  getBriefingJournal: ['office', [company], { journal: 'workplace' }],
  getBriefingSheet: ['office', [session]],
  getBriefingLogins: ['office', [session]],
  addBriefingScan: ['office', [session], { file: OTHER_PDF }],
  getBriefingScan: ['office', [session, our.sessionScan]],
  deleteBriefingScan: ['office', [session, our.sessionScan]],

  getMyBriefings: ['students'],
  getMyBriefing: ['students', [session]],
  getMyBriefingMaterial: ['students', [session, our.text]],
  getMyBriefingFile: ['students', [session, our.handout]],
  getMyBriefingModule: ['students', [our.moduleSession, centre.briefingModule]],
  markMyBriefingMaterialRead: ['students', [session, our.text]],
  startMyBriefingTest: ['students', [session]],
  answerMyBriefingTest: ['students', [session], { answers: [] }, { given: 'startMyBriefingTest' }],
});
