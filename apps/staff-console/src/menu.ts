import { HELP } from '@dopusk/outreach';
import { admits, can, pathTo, ROUTES } from '@dopusk/roles';
import { ADMIN_BRIEFINGS } from '@dopusk/safety';
import type { Menu, MenuItem } from '@dopusk/shell';
import { FIRST_AID } from '@dopusk/study';
import {
  IconBooks,
  IconBuilding,
  IconBuildingBank,
  IconCalculator,
  IconCalendarRepeat,
  IconCertificate,
  IconCalendar,
  IconChartBar,
  IconChartLine,
  IconChecklist,
  IconCoins,
  IconRepeat,
  IconEye,
  IconGift,
  IconPackage,
  IconFileInvoice,
  IconFileTypeDocx,
  IconGavel,
  IconDatabaseImport,
  IconMailbox,
  IconHeadset,
  IconHistory,
  IconHeartRateMonitor,
  IconListCheck,
  IconMail,
  IconNews,
  IconRubberStamp,
  IconSettings,
  IconShieldLock,
  IconStar,
  IconUserQuestion,
  IconUserSearch,
  IconUserStar,
  IconUsersGroup,
  IconWorld,
} from '@tabler/icons-react';

const COMPANIES: MenuItem = {
  label: 'Компании',
  to: pathTo('companyList'),
  icon: IconBuilding,
  covers: [
    'companyCreate',
    'companyEdit',
    'companyManager',
    'companyEmployees',
    'companyDetails',
    'companyPrices',
    'periodReport',
    'companyRecords',
    'recordsImport',
    'companyCommissions',
    'companyCommissionCreate',
    'companyCommission',
    'companyParcels',
    'parcelCreate',
    'parcel',
    'companyBriefings',
    'companyBriefing',
    'companyBriefingCreate',
    'companySession',
    'companySessionCreate',
    'companyAdmission',
    'learnerAdmission',
    'eduSets',
    'eduSetCreate',
    'eduSetEdit',
    'eduSetStart',
    'learnerCreate',
    'learnerEdit',
    'companyResponsible',
    'companyLetters',
    'learnersGrid',
    'learnersImport',
  ],
};

const BIDS: MenuItem = {
  label: 'Заявки',
  to: pathTo('bidList'),
  icon: IconFileInvoice,
  covers: [
    'bid',
    'bidPlaces',
    'bidsFromFile',
    'bidFromFile',
    'bidFromFileWith',
    'bidFilling',
    'companyBids',
    'bidCatalog',
    'bidCreate',
    'bidEdit',
    'bidLearners',
    'checkout',
  ],
};

const MONEY: MenuItem[] = [
  { label: 'Долги', to: pathTo('debts'), icon: IconCoins },
  { label: 'Бонусы', to: pathTo('bonusBalance'), icon: IconGift },
];

const SALES: MenuItem = { label: 'Продажи', to: pathTo('dashboard'), icon: IconChartBar };
const RETAKES: MenuItem = { label: 'Пересдачи', to: pathTo('retakes'), icon: IconRepeat };
const TARIFFS: MenuItem = { label: 'Тарифы', to: pathTo('tariff'), icon: IconPackage, covers: ['bidTariff'] };
const ENQUIRIES: MenuItem = { label: 'Обращения', to: pathTo('enquiries'), icon: IconHeadset };

const RENEWALS: MenuItem = {
  label: 'Продления',
  to: pathTo('eduSchedule'),
  icon: IconCalendarRepeat,
  covers: ['companySchedule'],
};

const ACCOUNTING: MenuItem = {
  label: 'Бухгалтерия',
  to: pathTo('bankStatements'),
  icon: IconCalculator,
  covers: ['bidsWithoutAct', 'accountingExports'],
};

const REGISTRIES: MenuItem = {
  label: 'Реестры',
  to: pathTo('mintrud'),
  icon: IconBuildingBank,
  covers: ['mintrudImport', 'registryTasks', 'frdo', 'registrySettings'],
  secondary: true,
};

const DOCUMENTS: MenuItem = {
  label: 'Журнал документов',
  to: pathTo('documentRegister'),
  icon: IconCertificate,
  secondary: true,
};

const POST: MenuItem = { label: 'Почтовые отправления', to: pathTo('post'), icon: IconMailbox, secondary: true };

const USERS: MenuItem[] = [
  { label: 'Пользователи', to: pathTo('searchUsers'), icon: IconUserSearch, secondary: true },
  { label: 'Без компании', to: pathTo('searchUnlinkedUsers'), icon: IconUserQuestion, secondary: true },
];

const MANAGERS: MenuItem = {
  label: 'Менеджеры',
  to: pathTo('managerList'),
  icon: IconUserStar,
  covers: ['managerCreate', 'managerEdit', 'managerChanging', 'managerChangingAll'],
};

const ADMIN_MENU: MenuItem[] = [
  {
    label: 'Группы слушателей',
    to: pathTo('learnersGroups'),
    icon: IconUsersGroup,
    covers: ['flow', 'eduGroupEdit', 'eduGroupCertificates'],
  },
  { label: 'Все курсы', to: pathTo('listCourses'), icon: IconBooks, covers: ['courseCreate', 'courseEdit'] },
  ADMIN_BRIEFINGS,
  { ...COMPANIES, label: 'Все компании' },
  { ...SALES, secondary: true },
  { label: 'Аналитика обучения', to: pathTo('analytics'), icon: IconChartLine, secondary: true },
  {
    ...HELP,
    to: pathTo('tutorialsList'),
    covers: ['tutorials', 'knowledgeBase', 'tutorialCreate', 'tutorialEdit', 'faqCreate', 'faqEdit'],
  },
  { ...BIDS, secondary: true },
  { ...RETAKES, secondary: true },
  ...MONEY.map((item) => ({ ...item, secondary: true as const })),
  { ...ENQUIRIES, secondary: true },
  { ...RENEWALS, secondary: true },
  { ...ACCOUNTING, secondary: true },
  DOCUMENTS,
  REGISTRIES,
  POST,
  { ...MANAGERS, secondary: true },
  {
    label: 'Комиссии',
    to: pathTo('commissions'),
    icon: IconGavel,
    covers: ['commissionCreate', 'commissionEdit'],
    secondary: true,
  },
  {
    label: 'Опросы',
    to: pathTo('pollsList'),
    icon: IconChecklist,
    covers: [
      'generalPoll',
      'generalQuestionCreate',
      'generalQuestion',
      'categoryPoll',
      'categoryQuestionCreate',
      'categoryQuestion',
      'surveySummary',
    ],
    secondary: true,
  },
  { label: 'Новости', to: pathTo('notifications'), icon: IconNews, covers: ['notificationCreate'], secondary: true },
  { label: 'Отзывы о курсах', to: pathTo('courseReviews'), icon: IconStar, secondary: true },
  {
    label: 'SCORM-пакеты',
    to: pathTo('manageSCORM'),
    icon: IconPackage,
    covers: ['scormUpload', 'scormPreview', 'scormEdit'],
    secondary: true,
  },
  ...USERS,
  FIRST_AID,
  { label: 'Шаблон демо-компании', to: pathTo('editTemplateDemoCompany'), icon: IconEye, secondary: true },
  { label: 'Производственный календарь', to: pathTo('calendar'), icon: IconCalendar, secondary: true },
  { label: 'Настройки центра', to: pathTo('settings'), icon: IconSettings, secondary: true },
  { label: 'Сайт и счётчики', to: pathTo('siteSettings'), icon: IconWorld, secondary: true },
  { label: 'Шаблоны документов', to: pathTo('docxTemplates'), icon: IconFileTypeDocx, secondary: true },
  {
    label: 'Оформление документов',
    to: pathTo('paperSettings'),
    icon: IconRubberStamp,
    covers: ['coursePaper'],
    secondary: true,
  },
  { label: 'Перенос данных', to: pathTo('movingIn'), icon: IconDatabaseImport, secondary: true },
  {
    label: 'Персональные данные',
    to: pathTo('opsPersonalData'),
    icon: IconShieldLock,
    covers: ['opsPerson', 'opsErasureActs'],
    secondary: true,
  },
  { label: 'Журнал действий', to: pathTo('opsAudit'), icon: IconHistory, secondary: true },
  { label: 'Состояние системы', to: pathTo('opsStatus'), icon: IconHeartRateMonitor, secondary: true },
  { label: 'Исходящие письма', to: pathTo('opsMail'), icon: IconMail, secondary: true },
  { label: 'Фоновые задачи', to: '/ops/jobs', icon: IconListCheck, secondary: true, external: true },
];

export const staffMenu: Menu = (user) =>
  can(user, 'adminHeader')
    ? ADMIN_MENU
    : [
        COMPANIES,
        BIDS,
        ...(admits(ROUTES.dashboard, user) ? [SALES] : []),
        RETAKES,
        ENQUIRIES,
        ...(admits(ROUTES.eduSchedule, user) ? [RENEWALS] : []),
        TARIFFS,
        ...MONEY,
        ACCOUNTING,
        MANAGERS,
        DOCUMENTS,
        ...(admits(ROUTES.mintrud, user) ? [REGISTRIES] : []),
        POST,
        ...USERS,
        ...(admits(ROUTES.firstAid, user) ? [FIRST_AID] : []),
        HELP,
      ];
