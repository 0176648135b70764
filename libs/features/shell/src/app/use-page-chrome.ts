import { matchRoute } from '@dopusk/roles';
import { useEffect, useEffectEvent } from 'react';
import { useLocation } from 'react-router-dom';

export const PAGE_EVENT = 'dopusk:page';

/** The tab's title, the page's background, and on navigation the scroll to the top and word to the counter. */
export function usePageChrome(centreName: string, hasRoles: boolean): void {
  const { pathname, search } = useLocation();
  const route = matchRoute(pathname);
  const params = new URLSearchParams(search);
  const page = Number(params.get('page') ?? 1);
  // Not a dependency, since closing the course must not scroll either.
  const isCourseOpen = useEffectEvent(() => params.has('course_open'));

  useEffect(() => {
    document.title = `${route?.title ?? '404'} — ${centreName}`;
    document.body.style.background = hasRoles && !route?.whiteBackground ? 'var(--page-grey)' : 'white';
  }, [route, centreName, hasRoles]);

  useEffect(() => {
    if (!route?.keepsScroll && !(page > 1) && !isCourseOpen()) window.scrollTo(0, 0);
  }, [pathname, route, page]);

  useEffect(() => void window.dispatchEvent(new Event(PAGE_EVENT)), [pathname]);
}
