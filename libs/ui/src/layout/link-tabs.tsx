import './link-tabs.css';

import { Link, useLocation } from 'react-router-dom';

export interface LinkTab {
  label: string;
  to: string;
  count?: number;
  /** By default, the tab whose path is open. */
  isCurrent?: boolean;
}

/** Tabs that are addresses, so each can be linked to and reloaded. */
export function LinkTabs({ label, tabs }: { label: string; tabs: LinkTab[] }) {
  const { pathname } = useLocation();
  return (
    <nav className="link-tabs" aria-label={label}>
      {tabs.map((tab) => (
        <Link key={tab.to} to={tab.to} aria-current={(tab.isCurrent ?? tab.to === pathname) && 'page'}>
          {tab.label} {tab.count !== undefined && <span>{tab.count}</span>}
        </Link>
      ))}
    </nav>
  );
}
