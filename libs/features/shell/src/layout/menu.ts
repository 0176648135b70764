import type { CurrentUser } from '@dopusk/api-client/session';
import { matchRoute, type RouteName } from '@dopusk/roles';
import type { Icon } from '@tabler/icons-react';

export interface MenuItem {
  label: string;
  to: string;
  icon: Icon;
  /** Other routes on which the item stays highlighted. */
  covers?: RouteName[];
  /** In the admin's header, it goes under «Другое». */
  secondary?: boolean;
  /** The server draws this page itself. */
  external?: boolean;
}

export type Menu = (user: CurrentUser) => MenuItem[];

export function isCurrent({ to, covers = [] }: MenuItem, pathname: string): boolean {
  const route = matchRoute(pathname);
  return route !== undefined && (route === matchRoute(to) || covers.includes(route.name));
}
