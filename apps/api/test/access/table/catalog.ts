import { questionInput } from '../../support/authoring';
import { PDF, PNG, QUESTION_BANK, SCORM, WEB_PAGE } from '../records/files';

const QUESTION = questionInput('Нужна ли каска?');
const TEXT = { title: 'Урок', html: '<p>Каска</p>' };
const COURSE = { name: 'Новый курс', cipher: 'НК', hours: 16, price: 100, draft: true };

export const rows = (_our, { course, idleCourse, material, fileMaterial, question, scorm, ...centre }) => ({
  listCourses: ['office'],
  getCourse: ['office', [course]],
  listSections: ['office'],
  getLabels: ['office'],
  getMintrudPrograms: ['admin'],
  getImage: ['users classroom', [centre.image]],

  createSection: ['admin', [], { name: 'Новый раздел' }],
  renameSection: ['admin', [centre.section], { name: 'Новый раздел' }],
  deleteSection: ['admin', [centre.section]],
  createLabel: ['admin', [], { name: 'Новая метка' }],
  updateLabel: ['admin', [centre.label], { name: 'Новая метка' }],
  deleteLabel: ['admin', [centre.label]],

  countArchivedCourses: ['admin'],
  createCourse: ['admin', [], { ...COURSE, materials: [TEXT], questions: [QUESTION] }],
  getEditedCourse: ['admin', [course]],
  updateCourse: ['admin', [course], { name: 'Новое название' }],
  setCourseQualification: ['admin', [course], { qualification: 'Маляр' }],
  moveCourse: ['admin', [], { course_id: idleCourse, next_course_id: course }],
  copyCourse: ['admin', [course]],
  canArchiveCourse: ['admin', [course]],
  archiveCourse: ['admin', [idleCourse], { archive: true }],
  forceArchiveCourse: ['admin', [course], { archive: true }],
  deleteCourse: ['admin', [idleCourse]],

  addMaterial: ['admin', [course], TEXT],
  uploadMaterial: ['admin', [course], { file: PDF }],
  moveMaterial: ['admin', [course], { material_id: material }],
  getMaterial: ['admin', [material]],
  updateMaterial: ['admin', [material], TEXT],
  deleteMaterial: ['admin', [material]],
  getMaterialFile: ['admin', [fileMaterial]],
  replaceMaterialFile: ['admin', [fileMaterial], { file: PDF }],
  // Whoever writes a company's briefings uses the same editor.
  uploadImage: ['office', [], { file: PNG }],
  parseZip: ['office', [], { file: WEB_PAGE }],
  packHtmlToZip: ['office', [], { filename: 'Урок', html: TEXT.html }],

  listQuestions: ['admin', [course]],
  addQuestion: ['admin', [course], QUESTION],
  addQuestions: ['admin', [course], { questions: [QUESTION] }],
  updateQuestion: ['admin', [course, question], QUESTION],
  moveQuestion: ['admin', [course], { question_id: question }],
  deleteQuestion: ['admin', [course, question]],
  deleteQuestions: ['admin', [course], { ids: [question] }],
  exportQuestions: ['admin', [course]],
  importQuestions: ['admin', [course], { file: QUESTION_BANK }],
  getQuestionImport: ['admin', [course, centre.questionsJob]],

  getCoursePreview: ['admin', [course]],
  getPreviewMaterial: ['admin', [course, material]],
  downloadPreviewMaterial: ['admin', [course, fileMaterial]],
  drawPreviewQuestions: ['admin', [course], { mode: 'test' }],
  gradeTrial: [
    'admin',
    [course],
    {
      questions: [{ id: 1, answers: [{ id: 1, is_right_answer: true }] }],
      answers: [{ question_id: 1, answer_ids: [1], seq: 1 }],
    },
  ],

  listScorms: ['admin'],
  listCourseScorms: ['admin'],
  getScorm: ['admin', [scorm]],
  getScormPreview: ['admin', [scorm]],
  uploadScorm: ['admin', [], { file: SCORM }],
  replaceScorm: ['admin', [scorm], { file: SCORM }],
  renameScorm: ['admin', [scorm], { name: 'Новый модуль' }],
  deleteScorm: ['admin', [centre.idleScorm]],
});
