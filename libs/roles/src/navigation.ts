import { firstRole, hasRole, type HasRoles } from './roles';
import { ROUTES, type Route, type RouteName } from './routes';

type ParamsOf<Path> = Path extends `${string}:${infer Param}/${infer Rest}`
  ? Param | ParamsOf<Rest>
  : Path extends `${string}:${infer Param}`
    ? Param
    : never;

export type RouteParam<Name extends RouteName> = ParamsOf<(typeof ROUTES)[Name]['path']>;

type PathArguments<Name extends RouteName> = [RouteParam<Name>] extends [never]
  ? []
  : [params: Record<RouteParam<Name>, number | string>];

export function pathTo<Name extends RouteName>(name: Name, ...[params]: PathArguments<Name>): string {
  const values: Record<string, number | string> = params ?? {};
  return ROUTES[name].path.replace(/:(\w+)/g, (_, param: string) => encodeURIComponent(values[param] ?? ''));
}

export type NamedRoute = Route & { name: RouteName };

/** An id matches digits only, so `/order-list/edit/5` can never be taken for a company's page; a `with_` flag, only its two values. */
function patternOf(path: string): RegExp {
  const body = path
    .replace(/:\w+_id/g, '\\d+')
    .replace(/:with_\w+/g, '(true|false)')
    .replace(/:\w+/g, '[^/]+');
  return new RegExp(path === '/' ? '^/$' : `^${body}/?$`);
}

const MATCHERS = (Object.keys(ROUTES) as RouteName[]).map((name) => ({
  route: { name, ...ROUTES[name] },
  pattern: patternOf(ROUTES[name].path),
}));

export const matchRoute = (pathname: string): NamedRoute | undefined =>
  MATCHERS.find(({ pattern }) => pattern.test(pathname))?.route;

export const admits = (route: Route, user: HasRoles) => route.roles === 'public' || hasRole(user, route.roles);

function homeOfRole(user: HasRoles): string {
  const role = firstRole(user);
  if (role === 'admin') return pathTo('learnersGroups');
  if (role === 'komdir' || role === 'mentor' || role === 'manager') return pathTo('companyList');
  return pathTo(role === 'client' ? 'clientStart' : 'courses');
}

export const startPath = (user: HasRoles & { org_id: number | null }): string =>
  firstRole(user) === 'client' && !user.org_id ? pathTo('courses') : homeOfRole(user);

export const signInPath = (returnTo?: string) =>
  pathTo('auth') + (returnTo ? `?next=${encodeURIComponent(returnTo)}` : '');

/** Follows a deep link only to a page of ours that admits this user, so signing in never signs anyone out. */
function deepLink(user: HasRoles, next: string | null): string | null {
  const route = next ? matchRoute(next.split(/[?#]/)[0] ?? '') : undefined;
  return route && route.name !== 'auth' && admits(route, user) ? next : null;
}

export const pathAfterSignIn = (user: HasRoles & { org_id: number | null }, next: string | null): string =>
  deepLink(user, next) ?? startPath(user);

/** Where the sign-in page sends someone who is signed in already. */
export const pathPastSignIn = (user: HasRoles, next: string | null): string => deepLink(user, next) ?? homeOfRole(user);

/** After a private path, it opens the bell. */
export const BELL_HASH = '#notifications';
