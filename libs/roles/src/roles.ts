/** From the highest rank to the lowest. An account's roles are stored in this order. */
export const ROLES = ['admin', 'komdir', 'mentor', 'manager', 'client', 'learner'] as const;
export type Role = (typeof ROLES)[number];

export const ADMIN = ['admin'] as const;
export const STAFF = ['admin', 'komdir', 'mentor', 'manager'] as const;
export const STAFF_AND_CLIENT = [...STAFF, 'client'] as const;
export const STUDENTS = ['client', 'learner'] as const;
export type StaffRole = (typeof STAFF)[number];

export const ROLE_TITLES: Record<Role, string> = {
  admin: 'Администратор',
  komdir: 'Коммерческий директор',
  mentor: 'Наставник',
  manager: 'Менеджер',
  client: 'Клиент',
  learner: 'Слушатель',
};

export interface HasRoles {
  roles: readonly string[];
}

export const hasRole = (user: HasRoles, allowed: readonly Role[]) =>
  user.roles.some((role) => allowed.includes(role.toLowerCase() as Role));

export const firstRole = (user: HasRoles) => ROLES.find((role) => role === user.roles[0]?.toLowerCase());
