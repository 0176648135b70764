import { STAFF_LIST } from '../records/files';
import { SHOP } from '../records/people';

export const rows = (our) => ({
  getCountries: ['office'],
  listLearners: ['office'],
  listCompanyLearners: ['office', [our.company]],
  pickCompanyLearners: ['office', [our.company]],
  listEmployees: ['office', [our.company]],
  listPositions: ['office', [our.company]],
  listDepartments: ['office', [our.company]],
  createLearner: [
    'office',
    [],
    { last_name: 'Новиков', first_name: 'Олег', department: SHOP, company_id: our.company },
  ],
  getLearner: ['office', [our.worker]],
  updateLearner: ['office', [our.worker], { position: 'Маляр' }],
  updateLearners: ['office', [], { learners: [{ id: our.worker, position: 'Маляр' }] }],
  listLearnerHistory: ['office', [our.worker]],
  transferLearners: ['office', [], { ids: [our.worker], position: 'Маляр' }],
  'transferLearners: to another member of the holding': [
    'staff owner',
    [],
    { ids: [our.spare], company_id: our.sisterCompany, department: SHOP },
  ],
  dismissLearners: ['office', [], { ids: [our.spare] }],
  rehireLearner: ['office', [our.dismissed]],
  changeLearnerSurname: ['office', [our.worker], { last_name: 'Новиков' }],

  getResponsible: ['office', [our.company]],
  makeResponsible: ['staff owner', [our.worker]],
  clearResponsible: ['staff owner', [our.company], {}, { given: 'makeResponsible' }],

  analyzeName: ['office', [], { full_name: 'Новиков Олег Ильич' }],
  getNameCases: ['office', [our.worker]],
  correctNameCases: ['office', [our.worker], { dative: 'Новикову Олегу' }],

  uploadLearners: ['office', [our.company], { learners_file: STAFF_LIST }],
  getStaffPreview: ['office', [our.company, our.staffJob], {}, { owns: ['jobs', our.staffJob] }],
  exportLearners: ['office', [our.company]],
});
