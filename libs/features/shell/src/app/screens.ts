import { CHUNK_LOAD_TIMEOUT_MS, type Role, type RouteName, type RouteNameFor, type RouteParam } from '@dopusk/roles';
import { lazy, type ComponentType } from 'react';
import { useParams } from 'react-router-dom';

/** An app does not compile until it has a screen for every route that admits its roles. */
export type Screens<Who extends Role | 'public'> = Record<RouteNameFor<Who>, ComponentType>;

export type AnyScreens = Partial<Record<RouteName, ComponentType>>;

export const lazyScreen = (load: () => Promise<{ default: ComponentType }>): ComponentType =>
  lazy(
    () =>
      new Promise<{ default: ComponentType }>((resolve, reject) => {
        const timer = setTimeout(() => reject(new Error('A script took too long to load')), CHUNK_LOAD_TIMEOUT_MS);
        load()
          .then(resolve, reject)
          .finally(() => clearTimeout(timer));
      }),
  );

/** The ids in the path of the named route. The route table has already checked that they are numbers. */
export function useRouteIds<Name extends RouteName>(): Record<RouteParam<Name>, number> {
  const entries = Object.entries(useParams()).map(([name, value]) => [name, Number(value)]);
  return Object.fromEntries(entries) as Record<RouteParam<Name>, number>;
}
