import type { CurrentUser } from '@dopusk/api-client/session';
import { matchRoute, type RouteName } from '@dopusk/roles';
import type { Icon } from '@tabler/icons-react';

export interface MenuItem {
  label: string;
  to: string;
  icon: Icon;
  /** Other routes on which the item stays highlighted. */
  covers?: readonly RouteName[];
  /** The server draws this page itself. */
  external?: boolean;
}

export interface MenuSection {
  title?: string;
  items: MenuItem[];
}

export type Menu = (user: CurrentUser) => MenuSection[];

export function isCurrent({ to, covers = [] }: MenuItem, pathname: string): boolean {
  const route = matchRoute(pathname);
  return route !== undefined && (route === matchRoute(to) || covers.includes(route.name));
}
