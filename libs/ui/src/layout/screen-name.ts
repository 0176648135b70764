import { createContext } from 'react';

/** What heads a screen whose data failed before it could draw its own `Page`. Inside a `Page` there is none. */
export const ScreenName = createContext<{ title: string; back?: { to: string; label: string } } | null>(null);
