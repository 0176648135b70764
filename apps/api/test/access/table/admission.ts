import { HISTORY, OTHER_PDF } from '../records/files';

const SET = { name: 'Новый набор', positions: ['Маляр'], requirements: [{ kind: 'internship' }] };
const RECORD = { kind: 'psychiatric', held_on: '2030-01-20' };

/** A colleague who is limited to departments changes no sets, requirements or waivers. */
const RULERS = 'staff owner colleague';

export const rows = ({ company, set, worker, education, ...our }) => ({
  listEduSets: ['office', [company]],
  getSuggestedSets: ['office', [company]],
  getRequirementChoices: ['office', [company]],
  getEduSet: ['office', [set]],
  createEduSet: [RULERS, [company], SET],
  updateEduSet: [RULERS, [company, set], SET],
  deleteEduSet: [RULERS, [set]],
  startEduSet: ['office', [set], { learner_ids: [our.spare] }],

  getAdmissionMatrix: ['office', [], { company_id: company }],
  exportAdmissionMatrix: ['office', [], { holding_id: our.holding }],
  "exportAdmissionMatrix: a company's": ['office', [], { company_id: company }],
  getLearnerAdmission: ['office', [worker]],
  giveRequirement: [RULERS, [worker], { kind: 'psychiatric' }],
  withdrawRequirement: [RULERS, [our.requirement]],
  waiveRequirement: [RULERS, [our.spare], { key: 'internship', reason: 'В отпуске' }],
  endWaiver: [RULERS, [our.waiver]],
  previewRenewals: ['office', [], { company_id: company }],
  orderRenewals: ['office', [], { company_id: company }],
  listSchedule: ['planners clients'],
  getScheduleCounters: ['planners clients'],
  listRenewals: ['planners'],

  listCompanyEducations: ['office', [company]],
  listLearnerEducations: ['office', [worker]],
  getEducationSubjects: ['office', [company]],
  createEducations: ['office', [], { ...RECORD, learner_id: worker }],
  'createEducations: many': ['office', [], { many: true, body: [{ ...RECORD, learner_id: worker }] }],
  updateEducation: ['office', [education], RECORD],
  deleteEducation: ['office', [education]],
  attachEducationScan: ['office', [], { file: OTHER_PDF, education_ids: education }],
  downloadEducationScan: ['office', [education]],
  detachEducationScan: ['office', [education]],
  downloadEducationTemplate: ['office', [company]],
  uploadEducations: ['office', [company], { file: HISTORY }],
  getEducationPreview: ['office', [company, our.historyJob], {}, { owns: ['jobs', our.historyJob] }],
  packForInspector: ['office', [], { company_id: company, learner_id: our.loser }],
});
