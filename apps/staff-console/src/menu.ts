import { can, pathTo } from '@dopusk/roles';
import type { Menu, MenuItem } from '@dopusk/shell';
import {
  IconBooks,
  IconBuilding,
  IconFileInvoice,
  IconGavel,
  IconListCheck,
  IconMail,
  IconSettings,
  IconUsersGroup,
} from '@tabler/icons-react';

const COMPANIES: MenuItem = {
  label: 'Компании',
  to: pathTo('companyList'),
  icon: IconBuilding,
  covers: [
    'companyCreate',
    'companyEmployees',
    'companyDetails',
    'learnerCreate',
    'learnerEdit',
    'companyResponsible',
    'learnersGrid',
    'learnersImport',
  ],
};

const BIDS: MenuItem = {
  label: 'Заявки',
  to: pathTo('bidList'),
  icon: IconFileInvoice,
  covers: ['bid', 'companyBids', 'bidCatalog', 'bidCreate', 'bidEdit', 'bidLearners', 'checkout'],
};

const ADMIN_MENU: MenuItem[] = [
  {
    label: 'Группы слушателей',
    to: pathTo('learnersGroups'),
    icon: IconUsersGroup,
    covers: ['flow', 'eduGroupEdit', 'eduGroupCertificates'],
  },
  { label: 'Все курсы', to: pathTo('listCourses'), icon: IconBooks },
  { ...COMPANIES, label: 'Все компании' },
  { ...BIDS, secondary: true },
  {
    label: 'Комиссии',
    to: pathTo('commissions'),
    icon: IconGavel,
    covers: ['commissionCreate', 'commissionEdit'],
    secondary: true,
  },
  { label: 'Настройки центра', to: pathTo('settings'), icon: IconSettings, secondary: true },
  { label: 'Исходящие письма', to: pathTo('opsMail'), icon: IconMail, secondary: true },
  { label: 'Фоновые задачи', to: '/ops/jobs', icon: IconListCheck, secondary: true, external: true },
];

export const staffMenu: Menu = (user) => (can(user, 'adminHeader') ? ADMIN_MENU : [COMPANIES, BIDS]);
