import { UiProvider } from '@dopusk/ui';
import { StrictMode, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { Provider } from 'react-redux';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { Crash } from './crash';
import { createStore } from './store';

export function startApp(app: ReactNode): void {
  const router = createBrowserRouter([{ path: '*', element: app, errorElement: <Crash /> }]);
  // Going back after signing out must not bring the last user's page out of the browser's memory.
  window.addEventListener('pageshow', (event) => event.persisted && window.location.reload());
  createRoot(document.body.appendChild(document.createElement('div'))).render(
    <StrictMode>
      <Provider store={createStore()}>
        <UiProvider>
          <RouterProvider router={router} />
        </UiProvider>
      </Provider>
    </StrictMode>,
  );
}
