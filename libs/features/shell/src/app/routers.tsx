import { CanHoldNavigation } from '@dopusk/ui';
import type { ReactNode } from 'react';
import { BrowserRouter, createBrowserRouter, RouterProvider } from 'react-router-dom';

export type Routing = (app: ReactNode) => ReactNode;

export const fullRouting: Routing = (app) => (
  <RouterProvider router={createBrowserRouter([{ path: '*', element: app }])} />
);

/** Much less to download, but a form can warn of unsaved work only when the page is closed or reloaded. */
export const lightRouting: Routing = (app) => (
  <CanHoldNavigation value={false}>
    <BrowserRouter>{app}</BrowserRouter>
  </CanHoldNavigation>
);
