import { OTHER_PDF, REGISTRY_NUMBERS } from '../records/files';

const NUMBER = { registry_number: '123456' };
const API_OFF = { ends: '409 mintrud_api_off' };

export const rows = ({ finished, issuedInHouse: inHouse, ...our }, { course, ...centre }) => ({
  listMintrudRecords: ['planners clients'],
  listMintrudProtocols: ['office'],
  getMintrudSummary: ['planners clients'],
  downloadMintrudXml: ['planners', [finished.group]],

  downloadInHouseMintrudXml: ['planners clients', [], { edu_group_id: our.reserved.group }],
  downloadResultsXml: ['planners clients', [finished.bid, course]],
  exportMintrudRecords: ['planners clients'],
  pushMintrudRecords: ['planners clients', [], {}, API_OFF],
  fetchMintrudNumbers: ['planners clients', [], {}, API_OFF],
  setRegistryNumber: ['planners', [finished.record], NUMBER],
  'setRegistryNumber: in-house': ['planners clients', [inHouse.record], NUMBER],
  returnMintrudRecord: ['planners clients', [our.reserved.record], {}, { given: 'downloadInHouseMintrudXml' }],
  importMintrudNumbers: ['planners clients', [], { file: REGISTRY_NUMBERS }],
  getMintrudImport: ['planners clients', [our.numbersJob], {}, { owns: ['jobs', our.numbersJob] }],
  attachMintrudExtract: ['planners', [finished.protocol], { file: OTHER_PDF }],
  'attachMintrudExtract: in-house': [
    'planners owner colleague',
    [inHouse.protocol],
    { file: OTHER_PDF, edu_group_id: inHouse.group },
  ],
  downloadMintrudExtract: ['staff owner colleague', [our.extract]],
  deleteMintrudExtract: ['planners owner colleague', [our.extract]],

  listRegistryTasks: ['planners clients'],
  closeRegistryTask: ['planners clients', [our.registryTask]],
  getRegistrySettings: ['admin'],
  updateRegistrySettings: ['admin', [], { frdo_max_rows: 500 }],

  listFrdoDocuments: ['admin'],
  setFrdoProgramme: ['admin', [centre.furtherCourse], { study_form: 'Очная' }],
  setFrdoDiploma: ['admin', [our.worker], { last_name: 'Новиков', number: '007' }],
  listFrdoWorkbooks: ['admin'],
  makeFrdoWorkbooks: ['admin', [], { section: 'dpo' }, { given: 'discardFrdoWorkbook' }],
  downloadFrdoWorkbook: ['admin', [centre.workbook]],
  markFrdoWorkbookUploaded: ['admin', [centre.workbook]],
  discardFrdoWorkbook: ['admin', [centre.workbook]],
});
