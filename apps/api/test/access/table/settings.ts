import { PNG } from '../records/files';

const BRANCH = { geo: 'tver', name: 'Тверской филиал', city: 'Тверь' };
const SAMPLE_EMPLOYEE = { name: 'Примеров Иван', position: 'Маляр', course_name: 'Охрана труда', standing: 'trained' };

export const rows = (our, centre) => ({
  getHealth: ['anyone'],
  getLiveness: ['anyone'],
  getSystemStatus: ['admin'],
  getSetupChecklist: ['admin'],
  dismissSetupChecklist: ['admin'],
  getPublicSettings: ['anyone'],
  getSettings: ['admin'],
  updateSettings: ['admin', [], { city: 'Тверь' }],
  downloadLogo: ['anyone', [], {}, { given: 'uploadLogo' }],
  uploadLogo: ['admin', [], { file: PNG }],
  deleteLogo: ['admin'],
  listBranches: ['admin'],
  createBranch: ['admin', [], BRANCH],
  updateBranch: ['admin', [centre.branch], BRANCH],
  deleteBranch: ['admin', [centre.branch]],

  listDocxTemplates: ['admin'],
  downloadDocxTemplate: ['admin', ['contract']],
  replaceDocxTemplate: ['admin', ['contract'], { file: centre.contractTemplate }],
  restoreDocxTemplate: ['admin', ['contract'], {}, { given: 'replaceDocxTemplate' }],

  listMail: ['admin'],
  getMail: ['admin', [centre.letter]],
  resendMail: ['admin', [centre.letter], {}, { ends: '409 mail_not_failed' }],
  resendAllMail: ['admin'],

  getJob: ['users', [our.exportJob], {}, { owns: ['jobs', our.exportJob] }],
  "getJob: another's": ['admin', [our.exportJob]],
  downloadJobFile: ['users', [our.exportJob], {}, { owns: ['jobs', our.exportJob] }],
  "downloadJobFile: another's": ['admin', [our.exportJob]],
  downloadImportErrors: ['users', [our.staffJob], {}, { owns: ['jobs', our.staffJob] }],
  "downloadImportErrors: another's": ['admin', [our.staffJob]],

  getSampleTemplate: ['admin'],
  saveSampleTemplate: [
    'admin',
    [],
    { is_shown: true, name: 'Пример', description: 'Так', employees: [SAMPLE_EMPLOYEE] },
  ],
  getSampleCompany: ['clients'],
  hideSampleCompany: ['staff owner', [our.company]],
});
