export interface LoggedDownload {
  title: string;
  /** The record that it is about: its table, and the parameter of the path or query that holds its id. */
  about?: [table: string, parameter: string];
}

const of = (table: string, title: string, parameter = 'id'): LoggedDownload => ({ title, about: [table, parameter] });

/** By the name of the operation. One that gives a file and is in neither list is logged all the same, without a title. */
export const LOGGED_DOWNLOADS: Record<string, LoggedDownload> = {
  downloadJobFile: of('jobs', 'Файл фоновой задачи'),
  downloadImportErrors: of('jobs', 'Ошибки загрузки из файла'),

  exportBids: { title: 'Список заявок' },
  exportBid: of('bids', 'Слушатели заявки'),
  downloadBillTemplate: of('bids', 'Шаблон для списка слушателей заявки'),
  downloadBidTemplate: of('companies', 'Шаблон заявки', 'companyId'),
  downloadBidPaper: of('bids', 'Документ по заявке'),
  produceTrainingRequest: of('bids', 'Заявка на обучение'),
  downloadInvoice: of('bids', 'Счёт'),
  exportRegister: { title: 'Реестр для бухгалтерии' },
  downloadReconciliation: of('companies', 'Акт сверки'),

  downloadGroupSheet: of('edu_groups', 'Ведомость группы'),
  downloadFlowSheet: of('flows', 'Ведомость потока'),
  downloadClassCodes: of('edu_groups', 'Коды для класса'),
  downloadGroupResults: of('bids', 'Результаты группы'),

  downloadDocument: of('documents', 'Документ об обучении'),
  downloadDocumentDocx: of('documents', 'Документ об обучении в Word'),
  downloadPrintout: of('bids', 'Документы группы для печати', 'bid'),
  getPrintout: of('bids', 'Документы группы для печати', 'bid'),
  downloadScan: of('edu_groups', 'Скан подписанного документа'),
  downloadDiploma: of('diplomas', 'Скан диплома'),
  downloadPaperPhoto: of('learners', 'Фотография для документа', 'learnerId'),

  downloadMintrudXml: of('edu_groups', 'XML для реестра Минтруда'),
  downloadInHouseMintrudXml: { title: 'XML внутреннего обучения для реестра Минтруда' },
  downloadResultsXml: of('bids', 'Результаты в XML'),
  downloadMintrudExtract: of('mintrud_extracts', 'Выписка из реестра Минтруда'),
  downloadFrdoWorkbook: of('frdo_workbooks', 'Файл для ФРДО'),

  getBriefingJournal: of('companies', 'Журнал инструктажей'),
  getBriefingSheet: of('briefing_sessions', 'Лист инструктажа'),
  getBriefingLogins: of('briefing_sessions', 'Логины и первые пароли'),
  getBriefingScan: of('briefing_sessions', 'Скан листа инструктажа'),
  downloadEducationScan: of('educations', 'Скан к записи об обучении или осмотре'),
  downloadEducationTemplate: of('companies', 'Шаблон истории обучения'),
  exportSurveyAnswers: of('surveys', 'Ответы на анкету'),

  exportStats: { title: 'Статистика' },
  exportStatRows: { title: 'Строки статистики' },
  downloadPeriodReport: of('companies', 'Отчёт за период', 'company_id'),

  exportAuditLog: { title: 'Журнал действий' },
  exportPersonalData: of('users', 'Все данные человека'),
  exportMyData: { title: 'Все свои данные' },
  downloadErasureAct: of('erasure_acts', 'Акт об уничтожении персональных данных'),
};

/** The files that name nobody. */
export const UNLOGGED_DOWNLOADS = [
  'downloadLogo',
  'downloadPaperPicture',
  'downloadDocxTemplate',
  'downloadCourseForm',
  'downloadManyCompaniesTemplate',
  'getImage',
  'getMaterialFile',
  'getTeachingMaterialFile',
  'getMyBriefingFile',
  'downloadMyMaterial',
  'downloadPreviewMaterial',
  'exportQuestions',
  'downloadTickets',
  'packHtmlToZip',
];

/** What `downloadJobFile` gave, by the kind of job. */
export const JOB_FILE_TITLES: Record<string, string> = {
  'print-credentials': 'Логины и первые пароли',
  'export-staff': 'Список сотрудников',
  'export-admission': 'Матрица допуска',
  'pack-for-inspector': 'Архив для инспектора',
  'export-document-register': 'Журнал документов',
  'bundle-documents': 'Комплект документов',
  'export-mintrud-records': 'XML для реестра Минтруда',
};
