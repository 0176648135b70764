import { admits, pathTo, ROUTES } from '@dopusk/roles';
import { useUser } from '@dopusk/shell';

/** The page on which this user opens a group. A mentor has none, and another role's page would end their session. */
export function useGroupPath(): (edu_group_id: number) => string | undefined {
  const user = useUser();
  const route = (['eduGroupEdit', 'eduGroup'] as const).find((name) => admits(ROUTES[name], user));
  return (edu_group_id) => route && pathTo(route, { edu_group_id });
}
