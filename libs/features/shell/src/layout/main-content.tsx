import './main-content.css';

import { AppShell } from '@mantine/core';
import { useDidUpdate } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';

const content = () => document.querySelector('main');
const focusContent = () => content()?.focus({ preventScroll: true });

/** The first stop of the Tab key, seen only while it has the focus. */
export function SkipLink() {
  return (
    <button className="skip-link" onClick={focusContent}>
      Пропустить меню
    </button>
  );
}

/** On another page the keyboard and a screen reader go on from its top, unless the page has placed the focus itself. */
export function MainContent({ children }: { children: ReactNode }) {
  useDidUpdate(() => {
    const focused = content()?.querySelector<HTMLElement>(':focus');
    // A kept page is hidden with the focus still in it.
    if (!focused?.offsetParent) focusContent();
  }, [useLocation().pathname]);
  return <AppShell.Main tabIndex={-1}>{children}</AppShell.Main>;
}
