import { ROLE_TITLES, ROLES } from '@dopusk/roles';

const PASSWORD = 'demo-dopusk';

export const DEMO_ACCOUNTS = [
  ...ROLES.map((role) => ({ name: role, login: role, password: PASSWORD, title: ROLE_TITLES[role] })),
  { name: 'other_client', login: 'other_client', password: PASSWORD, title: 'Клиент из другой компании' },
];
