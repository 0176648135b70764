import { matchRoute } from '@dopusk/roles';
import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';

export const PAGE_EVENT = 'dopusk:page';

/** The tab's title, the page's background, and on navigation the scroll to the top and word to the counter. */
export function usePageChrome(centreName: string, hasRoles: boolean): void {
  const { pathname, search } = useLocation();
  const route = matchRoute(pathname);
  const page = Number(new URLSearchParams(search).get('page') ?? 1);

  useEffect(() => {
    document.title = `${route?.title ?? '404'} — ${centreName}`;
    document.body.style.background = hasRoles && !route?.whiteBackground ? 'var(--page-grey)' : 'white';
  }, [route, centreName, hasRoles]);

  useEffect(() => {
    if (!route?.keepsScroll && !(page > 1)) window.scrollTo(0, 0);
  }, [pathname, route, page]);

  useEffect(() => void window.dispatchEvent(new Event(PAGE_EVENT)), [pathname]);
}
