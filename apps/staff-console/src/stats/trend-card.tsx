import type { StatTrend } from '@dopusk/api-client/stats';
import type { Measure } from '@dopusk/ru';
import { LoadFailure, Loading, Panel, type QueryState } from '@dopusk/ui';
import { Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Figure } from './figure';
import { TrendChart, type Drawn } from './trend-chart';

export const GREEN = 'var(--mantine-color-brand-5)';
export const BLUE = 'var(--mantine-color-indigo-3)';

interface TrendCardProps {
  label: string;
  /** For a card whose figures do not name its subject. */
  heading?: string;
  query: QueryState<StatTrend>;
  drawn: [Drawn, ...Drawn[]];
  /** Shown as numbers only. */
  beside?: Measure[];
}

/** Headline numbers over their chart. The former period stays, dimmed, while the next one loads. */
export function TrendCard({ label, heading, query, drawn, beside = [] }: TrendCardProps) {
  const trend = query.error ? query.currentData : query.data;
  return (
    <section className="panel stat-card" aria-label={label} aria-busy={!query.currentData && !query.error}>
      {!trend && (query.error ? <LoadFailure query={query} /> : <Loading rows={6} />)}
      {trend && (
        <>
          <div>
            {heading && (
              <Title order={2} mb="sm">
                {heading}
              </Title>
            )}
            <div className="stat-figures">
              {drawn.map((each) => (
                <Figure key={each.measure} trend={trend} {...each} />
              ))}
              {beside.map((measure) => (
                <Figure key={measure} trend={trend} measure={measure} />
              ))}
            </div>
          </div>
          <TrendChart trend={trend} drawn={drawn} />
        </>
      )}
    </section>
  );
}

interface TrendGridProps {
  query: QueryState<StatTrend>;
  isEven?: true;
  children: ReactNode;
}

/** Cards that draw one query, and so fail as one. */
export function TrendGrid({ query, isEven, children }: TrendGridProps) {
  if (!query.error || query.currentData)
    return (
      <div className="stat-grid" data-even={isEven}>
        {children}
      </div>
    );
  return (
    <Panel>
      <LoadFailure query={query} />
    </Panel>
  );
}
