import { ADMIN, ROLES, STAFF, STAFF_AND_CLIENT, STUDENTS, type Role } from './roles';

export interface Route {
  path: string;
  title: string;
  roles: readonly Role[] | 'public';
  /** The page draws its own header, with no menu around it. */
  ownHeader?: true;
  /** The page keeps its state between visits. */
  kept?: true;
  keepsScroll?: true;
  whiteBackground?: true;
}

const REPORTERS = ['admin', 'komdir', 'manager', 'client'] as const;

/** The one route table: the server picks an app by it, and each app its screen. */
export const ROUTES = {
  home: { path: '/', title: 'Главная', roles: 'public', keepsScroll: true },
  auth: { path: '/auth', title: 'Вход', roles: 'public' },
  restorePassword: { path: '/restore-password', title: 'Восстановление пароля', roles: 'public' },
  passwordRecovery: { path: '/password_recovery', title: 'Новый пароль', roles: 'public' },
  emailAuth: { path: '/email-auth', title: 'Вход по ссылке', roles: 'public' },
  registration: { path: '/registration', title: 'Регистрация', roles: 'public' },
  activationByPhone: { path: '/activation-by-phone', title: 'Подтверждение телефона', roles: 'public' },
  unsubscribeByLink: { path: '/email-unsubscribe', title: 'Отказ от писем', roles: 'public' },
  classSignIn: { path: '/class', title: 'Вход по коду', roles: 'public' },
  version: { path: '/z/version', title: 'Версия', roles: 'public' },
  learnerInstruction: { path: '/learner-instruction', title: 'Как начать обучение', roles: 'public' },
  clientInstruction: { path: '/client-instruction', title: 'Как обучить сотрудников', roles: 'public' },
  privacy: { path: '/privacy', title: 'Политика обработки персональных данных', roles: 'public' },
  verifyDocument: { path: '/verify/:code', title: 'Проверка документа', roles: 'public' },
  printOne: {
    path: '/certificates_print/:bid_id/:course_id/:learner_id/:doc',
    title: 'Печать документа',
    roles: 'public',
  },
  printMany: { path: '/certificates_print_many/:bid_id/:course_id/:doc', title: 'Печать документов', roles: 'public' },
  samplePapers: { path: '/list-bids/bid/docs/:course_id/:bid_id', title: 'Образцы документов', roles: 'public' },

  companyList: { path: '/company-list', title: 'Компании', roles: STAFF_AND_CLIENT, kept: true },
  companyCreate: { path: '/company-list/add', title: 'Новая компания', roles: STAFF },
  companyEdit: { path: '/company-list/edit/:type/:company_id', title: 'Изменение данных', roles: STAFF_AND_CLIENT },
  companyManager: { path: '/company-list/set-manager/:type/:company_id', title: 'Назначение менеджера', roles: STAFF },
  clientEdit: { path: '/client/edit/:company_id', title: 'Изменение реквизитов', roles: ['client'] },
  editTemplateDemoCompany: { path: '/edit-template-demo-company', title: 'Шаблон демо-компании', roles: ADMIN },
  managerList: { path: '/manager-list', title: 'Менеджеры', roles: STAFF },
  managerCreate: { path: '/manager-list/add', title: 'Новый менеджер', roles: STAFF },
  managerChanging: {
    path: '/manager-changing/:manager_id',
    title: 'Передача компаний',
    roles: ['admin', 'komdir', 'mentor'],
  },
  managerChangingAll: {
    path: '/manager-changing-all/:manager_id',
    title: 'Передача всех компаний',
    roles: ['admin', 'komdir', 'mentor'],
  },
  company: { path: '/company/:company_id', title: 'Компания', roles: STAFF_AND_CLIENT },
  companyEmployees: { path: '/company/:company_id/employees', title: 'Сотрудники', roles: STAFF_AND_CLIENT },
  companyDetails: { path: '/company/:company_id/company', title: 'Реквизиты', roles: STAFF_AND_CLIENT },
  companyResponsible: { path: '/company/:company_id/responsible', title: 'Ответственный', roles: STAFF_AND_CLIENT },
  learnersGrid: { path: '/learners/:company_id', title: 'Анкеты сотрудников', roles: ['manager', 'client'] },
  learnersImport: { path: '/learners/:company_id/import', title: 'Загрузка списка', roles: STAFF_AND_CLIENT },
  learnerCreate: { path: '/learners/:company_id/add', title: 'Новый сотрудник', roles: STAFF_AND_CLIENT },
  learnerEdit: { path: '/learners/:company_id/edit/:learner_id', title: 'Сотрудник', roles: STAFF_AND_CLIENT },
  managerEdit: { path: '/manager-list/edit/:manager_id', title: 'Профиль', roles: STAFF },

  clientStart: { path: '/start-education', title: 'Начать обучение', roles: ['client'] },
  bidCatalog: { path: '/bid-create-catalog', title: 'Каталог курсов', roles: STAFF_AND_CLIENT },
  bidList: { path: '/order-list', title: 'Заявки', roles: STAFF, kept: true },
  companyBids: { path: '/order-list/:company_id', title: 'Заявки', roles: STAFF_AND_CLIENT, kept: true },
  bidCreate: { path: '/order-list/:company_id/add', title: 'Новая заявка', roles: STAFF_AND_CLIENT },
  bidEdit: { path: '/order-list/edit/:order_id', title: 'Выбор курсов', roles: STAFF_AND_CLIENT },
  bidLearners: {
    path: '/order-list/:company_id/order/:order_id/learners/:course_id',
    title: 'Слушатели курса',
    roles: STAFF_AND_CLIENT,
  },
  bidLearnerCreate: {
    path: '/order-list/:company_id/order/:order_id/learners/:course_id/add',
    title: 'Новый слушатель',
    roles: STAFF_AND_CLIENT,
  },
  bidLearnerEdit: {
    path: '/order-list/:company_id/order/:order_id/learners/:course_id/edit/:learner_id',
    title: 'Слушатель',
    roles: STAFF_AND_CLIENT,
  },
  checkout: { path: '/order-list/order/:order_id', title: 'Оформление заявки', roles: STAFF_AND_CLIENT },
  bid: { path: '/bid/:bid_id', title: 'Заявка', roles: STAFF_AND_CLIENT },
  bidPlaces: { path: '/bid/:bid_id/edit/learners', title: 'Слушатели заявки', roles: STAFF_AND_CLIENT },
  bidsFromFile: { path: '/bid-from-file', title: 'Заявки из файла', roles: STAFF },
  bidFromFile: { path: '/bid-from-file/:company_id', title: 'Заявка из файла', roles: STAFF_AND_CLIENT },
  bidFilling: { path: '/bid-from-file/:company_id/:bid_id', title: 'Слушатели из файла', roles: STAFF_AND_CLIENT },
  bidFromFileWith: {
    path: '/bid-from-file/:company_id/:with_certificates',
    title: 'Заявка из файла',
    roles: STAFF_AND_CLIENT,
  },
  consultation: { path: '/consultation', title: 'Консультация', roles: ['client'] },
  enquiries: { path: '/enquiries', title: 'Обращения', roles: STAFF, kept: true },

  companyPrices: { path: '/company/:company_id/prices', title: 'Цены компании', roles: STAFF },
  debts: { path: '/debts', title: 'Долги', roles: STAFF },
  tariff: { path: '/tariff', title: 'Тариф', roles: ['komdir', 'mentor', 'manager', 'client'] },
  bidTariff: { path: '/bid-tariff/:order_id', title: 'Заявка по тарифу', roles: STAFF_AND_CLIENT },
  bonusBalance: { path: '/bonus_balance', title: 'Бонусы', roles: STAFF_AND_CLIENT },

  courses: { path: '/courses', title: 'Мои курсы', roles: STUDENTS },
  myDocuments: { path: '/my-documents', title: 'Мои документы', roles: STUDENTS },
  coursePreview: {
    path: '/list-courses/preview/:course_id',
    title: 'Просмотр курса',
    roles: ADMIN,
    ownHeader: true,
    keepsScroll: true,
    whiteBackground: true,
  },
  courseReviews: { path: '/course-reviews', title: 'Отзывы о курсах', roles: ADMIN },
  courseInfo: { path: '/course-info/:bid_id/:course_id', title: 'О курсе', roles: STUDENTS },
  course: {
    path: '/course/:course_id/:edu_group_id/:bid_id',
    title: 'Курс',
    roles: STUDENTS,
    keepsScroll: true,
    whiteBackground: true,
  },
  courseTest: {
    path: '/course/:course_id/edu_group/:edu_group_id/bid/:bid_id',
    title: 'Итоговый тест',
    roles: STUDENTS,
    ownHeader: true,
    whiteBackground: true,
  },
  listCourses: { path: '/list-courses', title: 'Все курсы', roles: ADMIN },
  courseCreate: { path: '/list-courses/create-course', title: 'Новый курс', roles: ADMIN },
  courseEdit: { path: '/list-courses/edit-course/:course_id', title: 'Редактор курса', roles: ADMIN },
  firstAid: { path: '/pmp', title: 'Тренажёр первой помощи', roles: ['admin', 'manager', 'client'], ownHeader: true },

  briefings: { path: '/briefings', title: 'Программы инструктажей', roles: ADMIN },
  briefingCreate: { path: '/briefings/create', title: 'Новая программа инструктажа', roles: ADMIN },
  briefingEdit: { path: '/briefings/edit/:briefing_id', title: 'Программа инструктажа', roles: ADMIN },
  companyBriefings: { path: '/company/:company_id/briefings', title: 'Инструктажи', roles: STAFF_AND_CLIENT },
  companyBriefingCreate: {
    path: '/company/:company_id/briefings/create',
    title: 'Новая программа инструктажа',
    roles: STAFF_AND_CLIENT,
  },
  companyBriefing: {
    path: '/company/:company_id/briefings/:briefing_id',
    title: 'Программа инструктажа',
    roles: STAFF_AND_CLIENT,
  },
  companySessionCreate: {
    path: '/company/:company_id/briefing-sessions/create',
    title: 'Новый инструктаж',
    roles: STAFF_AND_CLIENT,
  },
  companySession: {
    path: '/company/:company_id/briefing-sessions/:session_id',
    title: 'Инструктаж',
    roles: STAFF_AND_CLIENT,
  },
  clientBriefingsList: { path: '/client-briefings', title: 'Программы инструктажей', roles: ['admin', 'client'] },
  briefingSessions: { path: '/client/briefings', title: 'Инструктажи', roles: ['admin', 'client'] },
  briefingSession: { path: '/client/briefings/:session_id', title: 'Инструктаж', roles: ['admin', 'client'] },
  briefingSessionCreate: { path: '/client/briefings/:company_id/create', title: 'Новый инструктаж', roles: ['client'] },
  myBriefings: { path: '/learner/briefings', title: 'Мои инструктажи', roles: STUDENTS },
  myBriefing: { path: '/learner/briefings/:session_id', title: 'Инструктаж', roles: STUDENTS, ownHeader: true },
  briefingInfo: { path: '/briefing-info/:session_id', title: 'Об инструктаже', roles: STUDENTS },

  manageSCORM: { path: '/manage-SCORM', title: 'SCORM-пакеты', roles: ADMIN },
  scormUpload: { path: '/upload-SCORM', title: 'Загрузка SCORM-пакета', roles: ADMIN },
  scormPreview: { path: '/preview-SCORM/:scorm_id', title: 'Предпросмотр SCORM-пакета', roles: ADMIN },
  scormEdit: { path: '/edit-SCORM/:scorm_id', title: 'SCORM-пакет', roles: ADMIN },

  eduGroup: {
    path: '/edit_edu_group/:edu_group_id',
    title: 'Учебная группа',
    roles: ['admin', 'komdir', 'manager', 'client'],
    ownHeader: true,
  },
  learnersGroups: { path: '/learners-groups', title: 'Группы слушателей', roles: ADMIN, kept: true },
  retakes: { path: '/retakes', title: 'Пересдачи', roles: STAFF_AND_CLIENT },
  calendar: { path: '/settings/calendar', title: 'Производственный календарь', roles: ADMIN },
  flow: { path: '/learners-groups/:flow_id', title: 'Поток', roles: ADMIN },
  eduGroupEdit: { path: '/edit-education-group/:edu_group_id', title: 'Учебная группа', roles: ADMIN },
  eduGroupCertificates: {
    path: '/edit-education-group/:edu_group_id/certificates',
    title: 'Документы группы',
    roles: ADMIN,
  },
  mintrud: { path: '/registries', title: 'Реестр Минтруда', roles: REPORTERS },
  mintrudImport: { path: '/registries/numbers', title: 'Номера из кабинета реестра', roles: REPORTERS },
  registryTasks: { path: '/registries/tasks', title: 'Исправления в реестрах', roles: REPORTERS },
  frdo: { path: '/registries/frdo', title: 'ФИС ФРДО', roles: ADMIN },
  registrySettings: { path: '/registries/settings', title: 'Настройки реестров', roles: ADMIN },
  documentRegister: { path: '/documents', title: 'Журнал документов', roles: STAFF_AND_CLIENT },
  paperSettings: { path: '/settings/papers', title: 'Оформление документов', roles: ADMIN },
  coursePaper: { path: '/settings/papers/:course_id', title: 'Документ курса', roles: ADMIN },
  commissions: { path: '/commissions', title: 'Комиссии', roles: ADMIN },
  companyCommissions: { path: '/company/:company_id/commissions', title: 'Комиссии компании', roles: STAFF_AND_CLIENT },
  companyCommissionCreate: {
    path: '/company/:company_id/commission/create',
    title: 'Новая комиссия',
    roles: STAFF_AND_CLIENT,
  },
  companyCommission: {
    path: '/company/:company_id/commission/:company_commission_id',
    title: 'Комиссия компании',
    roles: STAFF_AND_CLIENT,
  },
  post: { path: '/post', title: 'Почтовые отправления', roles: STAFF },
  companyParcels: {
    path: '/company-list/:company_id/tracking-numbers',
    title: 'Почтовые отправления',
    roles: STAFF_AND_CLIENT,
  },
  parcelCreate: {
    path: '/company-list/:company_id/tracking-numbers/add',
    title: 'Новый трек-номер',
    roles: ['admin', 'komdir'],
  },
  parcel: {
    path: '/company-list/:company_id/tracking-numbers/:track_id',
    title: 'Отправление',
    roles: STAFF_AND_CLIENT,
  },
  movingIn: { path: '/moving-in', title: 'Перенос данных', roles: ADMIN },
  commissionCreate: { path: '/commission-create', title: 'Новая комиссия', roles: ADMIN },
  commissionEdit: { path: '/commission-edit/:commission_id', title: 'Комиссия', roles: ADMIN },

  admission: { path: '/admission', title: 'Допуск к работе', roles: ['client'] },
  companyAdmission: { path: '/company/:company_id/admission', title: 'Допуск', roles: STAFF_AND_CLIENT },
  learnerAdmission: {
    path: '/company/:company_id/admission/:learner_id',
    title: 'Допуск сотрудника',
    roles: STAFF_AND_CLIENT,
  },
  eduSets: { path: '/company/:company_id/education-sets', title: 'Наборы обучения', roles: STAFF_AND_CLIENT },
  eduSetCreate: { path: '/company/:company_id/education-sets/create', title: 'Новый набор', roles: STAFF_AND_CLIENT },
  eduSetEdit: {
    path: '/company/:company_id/education-sets/edit/:set_id',
    title: 'Набор обучения',
    roles: STAFF_AND_CLIENT,
  },
  eduSetStart: { path: '/start-education-set/:company_id', title: 'Запуск набора', roles: STAFF_AND_CLIENT },
  eduSchedule: {
    path: '/schedule-education',
    title: 'График обучения',
    roles: ['admin', 'komdir', 'manager', 'client'],
  },
  companySchedule: {
    path: '/schedule-education/:company_id',
    title: 'График обучения',
    roles: ['admin', 'komdir', 'manager'],
  },
  polls: { path: '/polls', title: 'Самопроверка', roles: ['client'] },
  pollSession: { path: '/poll/:poll_session_id', title: 'Опрос', roles: ['client'] },
  pollAnswers: { path: '/poll/:poll_session_id/answers/:poll_id', title: 'Ваши ответы', roles: ['client'] },
  pollsList: { path: '/polls-list', title: 'Опросы', roles: ADMIN },
  generalPoll: { path: '/polls-list/general/:poll_id', title: 'Общий опрос', roles: ADMIN },
  generalQuestionCreate: { path: '/polls-list/general/:poll_id/question', title: 'Новый вопрос', roles: ADMIN },
  generalQuestion: { path: '/polls-list/general/:poll_id/question/:question_id', title: 'Вопрос', roles: ADMIN },
  categoryPoll: { path: '/polls-list/category/:category_poll_id', title: 'Тематический опрос', roles: ADMIN },
  categoryQuestionCreate: {
    path: '/polls-list/category/:category_poll_id/question',
    title: 'Новый вопрос',
    roles: ADMIN,
  },
  categoryQuestion: {
    path: '/polls-list/category/:category_poll_id/question/:category_question_id',
    title: 'Вопрос',
    roles: ADMIN,
  },
  surveySummary: { path: '/polls-list/survey/:survey_id', title: 'Итоги анкеты', roles: ADMIN },
  survey: { path: '/survey/:survey_id', title: 'Анкета', roles: STUDENTS },
  companyRecords: { path: '/company/:company_id/educations', title: 'История обучения', roles: STAFF_AND_CLIENT },
  recordsImport: { path: '/company/:company_id/educations/import', title: 'Загрузка истории', roles: STAFF_AND_CLIENT },

  dashboard: { path: '/dashboard', title: 'Продажи', roles: ['admin', 'komdir', 'mentor'] },
  analytics: { path: '/analytics', title: 'Аналитика обучения', roles: ADMIN },
  periodReport: { path: '/create_periodic_report/:company_id', title: 'Отчёт за период', roles: STAFF },
  tutorials: { path: '/tutorials', title: 'Помощь', roles: [...STAFF, ...STUDENTS] },
  knowledgeBase: { path: '/knowledge-base', title: 'База знаний', roles: ADMIN },
  tutorialsList: { path: '/tutorials-list', title: 'Помощь', roles: ADMIN },
  tutorialEdit: { path: '/tutorials-list/:tutorial_id', title: 'Статья', roles: ADMIN },
  tutorialCreate: { path: '/tutorial-create', title: 'Новая статья', roles: ADMIN },
  faqCreate: { path: '/tutorialfaq-create', title: 'Новый вопрос', roles: ADMIN },
  faqEdit: { path: '/tutorialfaq-edit/:faq_id', title: 'Вопрос и ответ', roles: ADMIN },
  siteSettings: { path: '/settings/site', title: 'Сайт и счётчики', roles: ADMIN },
  notifications: { path: '/notifications', title: 'Новости', roles: ADMIN },
  notificationCreate: { path: '/notification-create', title: 'Новость для клиентов', roles: ADMIN },

  searchUsers: { path: '/search-users', title: 'Пользователи', roles: STAFF },
  searchUnlinkedUsers: { path: '/search-unlinked-users', title: 'Пользователи без компании', roles: STAFF },

  bankStatements: { path: '/accounting', title: 'Выписка банка', roles: STAFF },
  bidsWithoutAct: { path: '/accounting/without-act', title: 'Обучение без акта', roles: STAFF },
  accountingExports: { path: '/accounting/exports', title: 'Выгрузки и сверка', roles: STAFF },
  docxTemplates: { path: '/settings/templates', title: 'Шаблоны документов', roles: ADMIN },
  settings: { path: '/settings', title: 'Настройки центра', roles: ADMIN },
  unsubscribe: { path: '/unsubscribe', title: 'Настройка уведомлений', roles: ROLES },
  companyLetters: { path: '/company/:company_id/letters', title: 'Рассылка', roles: STAFF_AND_CLIENT },
  opsAudit: { path: '/ops/audit', title: 'Журнал действий', roles: ADMIN },
  opsPersonalData: { path: '/ops/personal-data', title: 'Персональные данные', roles: ADMIN },
  opsPerson: { path: '/ops/personal-data/users/:user_id', title: 'Данные человека', roles: ADMIN },
  opsErasureActs: { path: '/ops/personal-data/acts', title: 'Акты об уничтожении данных', roles: ADMIN },
  opsStatus: { path: '/ops/status', title: 'Состояние системы', roles: ADMIN },
  opsMail: { path: '/ops/mail', title: 'Исходящие письма', roles: ADMIN },
} as const satisfies Record<string, Route>;

export type RouteName = keyof typeof ROUTES;

/** The routes that admit any of these roles: exactly the screens that their app must have. */
export type RouteNameFor<Who extends Role | 'public'> = {
  [Name in RouteName]: (typeof ROUTES)[Name]['roles'] extends readonly (infer Admitted)[]
    ? [Admitted & Who] extends [never]
      ? never
      : Name
    : 'public' extends Who
      ? Name
      : never;
}[RouteName];
