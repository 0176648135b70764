import { createContext } from 'react';

/** Whether the app's router can stop a move to another page and ask first. */
export const CanHoldNavigation = createContext(true);
