import { HELP } from '@dopusk/outreach';
import { pathTo } from '@dopusk/roles';
import { CLIENT_BRIEFINGS, MY_BRIEFINGS } from '@dopusk/safety';
import type { Menu, MenuItem } from '@dopusk/shell';
import { FIRST_AID, MY_COURSES } from '@dopusk/study';
import {
  IconBooks,
  IconBuilding,
  IconCalendarStats,
  IconBuildingBank,
  IconCertificate,
  IconChecklist,
  IconFileInvoice,
  IconGift,
  IconHeadset,
  IconHome,
  IconId,
  IconPackage,
  IconRepeat,
  IconShieldCheck,
  IconUsers,
} from '@tabler/icons-react';

const COMPANY_TABS = [
  'companyCommissions',
  'companyCommissionCreate',
  'companyCommission',
  'companyParcels',
  'parcel',
] as const;

const REGISTRIES: MenuItem = {
  label: 'Реестры',
  to: pathTo('mintrud'),
  icon: IconBuildingBank,
  covers: ['mintrudImport', 'registryTasks'],
};

const STAFF_TABS = [
  'learnerCreate',
  'learnerEdit',
  'companyRecords',
  'recordsImport',
  'companyResponsible',
  'companyLetters',
  'learnersGrid',
  'learnersImport',
] as const;

const HOLDING: MenuItem = {
  label: 'Компании холдинга',
  to: pathTo('companyList'),
  icon: IconBuilding,
  covers: ['companyEmployees', 'companyDetails', 'companyEdit', 'clientEdit', ...STAFF_TABS, ...COMPANY_TABS],
};

const COURSES_AND_PAPERS: MenuItem = { ...MY_COURSES, covers: ['course', 'courseInfo', 'myDocuments'] };

export const clientMenu: Menu = ({ company, org_type, free_education }) => {
  if (!company) return [{ items: [MY_COURSES] }];
  const ids = { company_id: company.id };
  const isHolding = org_type === 'holding';
  const employees: MenuItem = {
    label: 'Сотрудники',
    to: pathTo('companyEmployees', ids),
    icon: IconUsers,
    covers: STAFF_TABS,
  };
  const details: MenuItem = {
    label: 'Реквизиты',
    to: pathTo('companyDetails', ids),
    icon: IconId,
    covers: ['clientEdit', ...COMPANY_TABS],
  };
  return [
    { items: [{ label: 'Главная', to: pathTo('clientStart'), icon: IconHome }, isHolding ? HOLDING : employees] },
    {
      title: 'Обучение персонала',
      items: [
        {
          label: 'Каталог курсов',
          to: pathTo('bidCatalog'),
          icon: IconBooks,
          covers: ['bidCreate', 'bidEdit', 'bidLearners', 'bidLearnerCreate', 'bidLearnerEdit', 'checkout'],
        },
        {
          label: 'Заявки',
          to: pathTo('companyBids', ids),
          icon: IconFileInvoice,
          covers: ['bid', 'bidPlaces', 'bidFromFile', 'bidFromFileWith', 'bidFilling'],
        },
        { label: 'График обучения', to: pathTo('eduSchedule'), icon: IconCalendarStats },
        { label: 'Пересдачи', to: pathTo('retakes'), icon: IconRepeat },
        { label: 'Журнал документов', to: pathTo('documentRegister'), icon: IconCertificate },
        // The flag is the user's own company's, and any company of a holding may train its staff.
        ...(free_education || isHolding ? [REGISTRIES] : []),
      ],
    },
    {
      title: 'Охрана труда',
      items: [
        {
          label: 'Допуск к работе',
          to: pathTo('admission'),
          icon: IconShieldCheck,
          covers: ['companyAdmission', 'learnerAdmission', 'eduSets', 'eduSetCreate', 'eduSetEdit', 'eduSetStart'],
        },
        CLIENT_BRIEFINGS,
        {
          label: 'Самопроверка',
          to: pathTo('polls'),
          icon: IconChecklist,
          covers: ['pollSession', 'pollAnswers', 'survey'],
        },
      ],
    },
    {
      title: 'Расчёты',
      items: [
        ...(isHolding ? [] : [details]),
        { label: 'Тариф', to: pathTo('tariff'), icon: IconPackage, covers: ['bidTariff'] },
        { label: 'Бонусы', to: pathTo('bonusBalance'), icon: IconGift },
      ],
    },
    { title: 'Моё обучение', items: [COURSES_AND_PAPERS, MY_BRIEFINGS, FIRST_AID] },
    { items: [{ label: 'Консультация', to: pathTo('consultation'), icon: IconHeadset }, HELP] },
  ];
};
