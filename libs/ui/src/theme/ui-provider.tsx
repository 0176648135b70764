import '@fontsource-variable/golos-text/index.css';
import '@mantine/core/styles.css';
import '@mantine/notifications/styles.css';
import './global.css';

import { TOAST_MS } from '@dopusk/roles';
import { MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { cssVariables, theme } from './theme';

export function UiProvider({ children, env }: { children: ReactNode; env?: 'test' }) {
  return (
    <MantineProvider theme={theme} cssVariablesResolver={cssVariables} forceColorScheme="light" env={env}>
      <Notifications position="top-center" autoClose={TOAST_MS} limit={3} className="toasts" />
      {children}
    </MantineProvider>
  );
}
