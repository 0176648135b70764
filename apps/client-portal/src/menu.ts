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

export const clientMenu: Menu = ({ company, org_type, free_education }) => {
  if (!company) return [MY_COURSES];
  const ids = { company_id: company.id };
  const people: MenuItem[] =
    org_type === 'holding'
      ? [
          {
            label: 'Компании холдинга',
            to: pathTo('companyList'),
            icon: IconBuilding,
            covers: [
              'companyEmployees',
              'companyDetails',
              'companyRecords',
              'recordsImport',
              'companyEdit',
              'clientEdit',
              ...COMPANY_TABS,
              'companyResponsible',
              'companyLetters',
              'learnersGrid',
              'learnersImport',
            ],
          },
        ]
      : [
          {
            label: 'Сотрудники',
            to: pathTo('companyEmployees', ids),
            icon: IconUsers,
            covers: [
              'learnerCreate',
              'learnerEdit',
              'companyRecords',
              'recordsImport',
              'companyResponsible',
              'companyLetters',
              'learnersGrid',
              'learnersImport',
            ],
          },
          {
            label: 'Реквизиты',
            to: pathTo('companyDetails', ids),
            icon: IconId,
            covers: ['clientEdit', ...COMPANY_TABS],
          },
        ];
  return [
    { label: 'Главная', to: pathTo('clientStart'), icon: IconHome },
    {
      label: 'Допуск к работе',
      to: pathTo('admission'),
      icon: IconShieldCheck,
      covers: ['companyAdmission', 'learnerAdmission', 'eduSets', 'eduSetCreate', 'eduSetEdit', 'eduSetStart'],
    },
    { label: 'График обучения', to: pathTo('eduSchedule'), icon: IconCalendarStats },
    {
      label: 'Каталог курсов',
      to: pathTo('bidCatalog'),
      icon: IconBooks,
      covers: ['bidCreate', 'bidEdit', 'bidLearners', 'checkout'],
    },
    {
      label: 'Заявки',
      to: pathTo('companyBids', ids),
      icon: IconFileInvoice,
      covers: ['bid', 'bidPlaces', 'bidFromFile', 'bidFromFileWith', 'bidFilling'],
    },
    ...people,
    { label: 'Пересдачи', to: pathTo('retakes'), icon: IconRepeat },
    CLIENT_BRIEFINGS,
    { label: 'Журнал документов', to: pathTo('documentRegister'), icon: IconCertificate },
    ...(free_education ? [REGISTRIES] : []),
    {
      label: 'Самопроверка',
      to: pathTo('polls'),
      icon: IconChecklist,
      covers: ['pollSession', 'pollAnswers', 'survey'],
    },
    { label: 'Тариф', to: pathTo('tariff'), icon: IconPackage, covers: ['bidTariff'] },
    { label: 'Бонусы', to: pathTo('bonusBalance'), icon: IconGift },
    MY_COURSES,
    MY_BRIEFINGS,
    { label: 'Консультация', to: pathTo('consultation'), icon: IconHeadset },
    FIRST_AID,
    HELP,
  ];
};
