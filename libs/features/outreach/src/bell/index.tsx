import { lazy } from 'react';

/** With no network its script may be missing, and the page must open all the same. */
export const Bell = lazy(() => import('./bell').catch(() => ({ default: () => <></> })));
