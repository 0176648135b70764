import { THIRD_PARTY_SCRIPT_DELAY_MS } from '@dopusk/roles';
import { UiProvider } from '@dopusk/ui';
import { StrictMode, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { Provider } from 'react-redux';
import { CrashBoundary } from './crash';
import type { Routing } from './routers';
import { createStore } from './store';

/** The path is the one that the page was sent for, since its security policy was made for that one. */
function loadThirdPartyLater(path = window.location.pathname): void {
  const load = () => import('../third-party/load-scripts').then(({ loadScripts }) => loadScripts(path));
  setTimeout(() => void load().catch(() => undefined), THIRD_PARTY_SCRIPT_DELAY_MS);
}

export function startApp(routing: Routing, app: ReactNode): void {
  loadThirdPartyLater();
  // Going back after signing out must not bring the last user's page out of the browser's memory.
  window.addEventListener('pageshow', (event) => event.persisted && window.location.reload());
  createRoot(document.body.appendChild(document.createElement('div'))).render(
    <StrictMode>
      <Provider store={createStore()}>
        <UiProvider>{routing(<CrashBoundary>{app}</CrashBoundary>)}</UiProvider>
      </Provider>
    </StrictMode>,
  );
}
