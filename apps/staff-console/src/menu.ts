import { HELP } from '@dopusk/outreach';
import { admits, can, matchRoute, pathTo } from '@dopusk/roles';
import { ADMIN_BRIEFINGS } from '@dopusk/safety';
import type { Menu, MenuItem, MenuSection } from '@dopusk/shell';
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

const SALES: MenuItem = { label: 'Продажи', to: pathTo('dashboard'), icon: IconChartBar };
const ENQUIRIES: MenuItem = { label: 'Обращения', to: pathTo('enquiries'), icon: IconHeadset };
const RETAKES: MenuItem = { label: 'Пересдачи', to: pathTo('retakes'), icon: IconRepeat };

const RENEWALS: MenuItem = {
  label: 'Продления',
  to: pathTo('eduSchedule'),
  icon: IconCalendarRepeat,
  covers: ['companySchedule'],
};

const MONEY: MenuSection = {
  title: 'Деньги',
  items: [
    SALES,
    { label: 'Долги', to: pathTo('debts'), icon: IconCoins },
    { label: 'Тарифы', to: pathTo('tariff'), icon: IconPackage, covers: ['bidTariff'] },
    { label: 'Бонусы', to: pathTo('bonusBalance'), icon: IconGift },
    {
      label: 'Бухгалтерия',
      to: pathTo('bankStatements'),
      icon: IconCalculator,
      covers: ['bidsWithoutAct', 'accountingExports'],
    },
  ],
};

const PAPERS: MenuItem[] = [
  { label: 'Журнал документов', to: pathTo('documentRegister'), icon: IconCertificate },
  {
    label: 'Реестры',
    to: pathTo('mintrud'),
    icon: IconBuildingBank,
    covers: ['mintrudImport', 'registryTasks', 'frdo', 'registrySettings'],
  },
  { label: 'Почтовые отправления', to: pathTo('post'), icon: IconMailbox },
];

const PEOPLE: MenuSection = {
  title: 'Учётные записи',
  items: [
    {
      label: 'Менеджеры',
      to: pathTo('managerList'),
      icon: IconUserStar,
      covers: ['managerCreate', 'managerEdit', 'managerChanging', 'managerChangingAll'],
    },
    { label: 'Пользователи', to: pathTo('searchUsers'), icon: IconUserSearch },
    { label: 'Без компании', to: pathTo('searchUnlinkedUsers'), icon: IconUserQuestion },
  ],
};

const SIDEBAR: MenuSection[] = [
  { items: [COMPANIES, BIDS, ENQUIRIES, RENEWALS, RETAKES] },
  MONEY,
  { title: 'Выдача документов', items: PAPERS },
  PEOPLE,
  { items: [FIRST_AID, HELP] },
];

const ADMIN_HEADER: MenuSection[] = [
  {
    items: [
      {
        label: 'Группы слушателей',
        to: pathTo('learnersGroups'),
        icon: IconUsersGroup,
        covers: ['flow', 'eduGroupEdit', 'eduGroupCertificates'],
      },
      { label: 'Все курсы', to: pathTo('listCourses'), icon: IconBooks, covers: ['courseCreate', 'courseEdit'] },
      ADMIN_BRIEFINGS,
      { ...COMPANIES, label: 'Все компании' },
      {
        ...HELP,
        to: pathTo('tutorialsList'),
        covers: ['tutorials', 'knowledgeBase', 'tutorialCreate', 'tutorialEdit', 'faqCreate', 'faqEdit'],
      },
    ],
  },
  {
    title: 'Работа с клиентами',
    items: [
      BIDS,
      ENQUIRIES,
      RENEWALS,
      { label: 'Новости', to: pathTo('notifications'), icon: IconNews, covers: ['notificationCreate'] },
    ],
  },
  MONEY,
  PEOPLE,
  {
    title: 'Учебный процесс',
    items: [
      RETAKES,
      { label: 'Аналитика обучения', to: pathTo('analytics'), icon: IconChartLine },
      { label: 'Отзывы о курсах', to: pathTo('courseReviews'), icon: IconStar },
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
      },
      {
        label: 'SCORM-пакеты',
        to: pathTo('manageSCORM'),
        icon: IconPackage,
        covers: ['scormUpload', 'scormPreview', 'scormEdit'],
      },
      FIRST_AID,
    ],
  },
  {
    title: 'Выдача документов',
    items: [
      { label: 'Комиссии', to: pathTo('commissions'), icon: IconGavel, covers: ['commissionCreate', 'commissionEdit'] },
      ...PAPERS,
    ],
  },
  {
    title: 'Настройка',
    items: [
      { label: 'Настройки центра', to: pathTo('settings'), icon: IconSettings },
      { label: 'Сайт и счётчики', to: pathTo('siteSettings'), icon: IconWorld },
      { label: 'Оформление документов', to: pathTo('paperSettings'), icon: IconRubberStamp, covers: ['coursePaper'] },
      { label: 'Шаблоны документов', to: pathTo('docxTemplates'), icon: IconFileTypeDocx },
      { label: 'Производственный календарь', to: pathTo('calendar'), icon: IconCalendar },
      { label: 'Шаблон демо-компании', to: pathTo('editTemplateDemoCompany'), icon: IconEye },
      { label: 'Перенос данных', to: pathTo('movingIn'), icon: IconDatabaseImport },
    ],
  },
  {
    title: 'Контроль',
    items: [
      {
        label: 'Персональные данные',
        to: pathTo('opsPersonalData'),
        icon: IconShieldLock,
        covers: ['opsPerson', 'opsErasureActs'],
      },
      { label: 'Журнал действий', to: pathTo('opsAudit'), icon: IconHistory },
      { label: 'Состояние системы', to: pathTo('opsStatus'), icon: IconHeartRateMonitor },
      { label: 'Исходящие письма', to: pathTo('opsMail'), icon: IconMail },
      { label: 'Фоновые задачи', to: '/ops/jobs', icon: IconListCheck, external: true },
    ],
  },
];

export const staffMenu: Menu = (user) => {
  const isOffered = ({ to }: MenuItem) => {
    const route = matchRoute(to);
    return !route || admits(route, user);
  };
  const sections = can(user, 'adminHeader') ? ADMIN_HEADER : SIDEBAR;
  return sections.map((section) => ({ ...section, items: section.items.filter(isOffered) }));
};
