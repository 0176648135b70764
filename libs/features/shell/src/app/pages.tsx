import { matchRoute, MAX_KEPT_PAGES } from '@dopusk/roles';
import { Loading, ScreenName } from '@dopusk/ui';
import { Activity, createElement, Suspense, useState } from 'react';
import { Navigate, Route, Routes, useLocation, type Location } from 'react-router-dom';
import { NotFound } from './not-found';
import type { AnyScreens } from './screens';

interface PagesProps {
  screens: AnyScreens;
  /** The signed-in user's start page, offered by a screen that failed to load. */
  start?: string;
}

function ScreenAt({ location, screens, start }: PagesProps & { location: Location }) {
  const route = matchRoute(location.pathname);
  const screen = route && screens[route.name];
  if (!screen) return <NotFound />;
  return (
    <Suspense fallback={<Loading />}>
      <ScreenName value={start ? { title: route.title, back: { to: start, label: 'В кабинет' } } : null}>
        <Routes location={location}>
          <Route path={route.path} element={createElement(screen)} />
        </Routes>
      </ScreenName>
    </Suspense>
  );
}

interface Visits {
  current?: Location;
  /** The least recently seen first. */
  kept: Location[];
}

/** A plain link back to a kept page returns to it as it was left, filters included. */
function visit({ current, kept }: Visits, location: Location): Visits {
  if (!matchRoute(location.pathname)?.kept) return { current: location, kept };
  const former = kept.find(({ pathname }) => pathname === location.pathname);
  const isReturn = former && !location.search && current?.pathname !== location.pathname;
  return {
    current: location,
    kept: [...kept.filter((page) => page !== former), isReturn ? former : location].slice(-MAX_KEPT_PAGES),
  };
}

/** The current screen, and the kept ones hidden behind it. */
export function Pages(props: PagesProps) {
  const location = useLocation();
  const [visits, setVisits] = useState<Visits>({ kept: [] });
  if (visits.current !== location) {
    setVisits(visit(visits, location));
    return null;
  }
  const shown = visits.kept.find(({ pathname }) => pathname === location.pathname);
  return (
    <>
      {visits.kept.map((page) => (
        <Activity key={page.pathname} mode={page === shown ? 'visible' : 'hidden'}>
          <ScreenAt location={page} {...props} />
        </Activity>
      ))}
      {!shown && <ScreenAt key={location.pathname} location={location} {...props} />}
      {shown && shown.search !== location.search && <Navigate replace to={shown.pathname + shown.search} />}
    </>
  );
}
