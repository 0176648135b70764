import { ROLE_TITLES, ROLES } from '@dopusk/roles';

export const DEMO_PASSWORD = 'demo-dopusk';

export const DEMO_ACCOUNTS = [
  ...ROLES.map((role) => ({ name: role, login: role, password: DEMO_PASSWORD, title: ROLE_TITLES[role] })),
  { name: 'other_client', login: 'other_client', password: DEMO_PASSWORD, title: 'Клиент из другой компании' },
];
