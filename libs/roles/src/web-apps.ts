import { can, type Capability } from './capabilities';
import type { HasRoles } from './roles';

export const WEB_APPS = ['staff-console', 'client-portal', 'learner-portal', 'public-site'] as const;
export type WebApp = (typeof WEB_APPS)[number];

/** Each menu lives in one app. From the highest rank to the lowest, so that a user's first role decides. */
const MENUS: [Capability, WebApp][] = [
  ['adminHeader', 'staff-console'],
  ['managerSidebar', 'staff-console'],
  ['responsibleSidebar', 'client-portal'],
  ['learnerSidebar', 'learner-portal'],
];

/** The app that shows private pages to this user. One with no role gets the smallest. */
export const appOf = (user: HasRoles): WebApp => MENUS.find(([menu]) => can(user, menu))?.[1] ?? 'learner-portal';
