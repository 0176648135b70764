import type { CellStatus, Verdict } from '@dopusk/ru';
import type { Assessment } from './assessment';
import type { Place } from './needs';
import { statusOf } from './standing';

/** As much of a row of the matrix as it takes to count, filter and sort it. */
export interface Summary extends Place {
  verdict: Verdict;
  /** By the subject's key. */
  cells: Record<string, CellStatus>;
}

export function summaryOf({ tenure, standings, verdict }: Assessment): Summary {
  const [{ position, department }] = tenure.posts;
  const cells: Summary['cells'] = {};
  for (const standing of standings) cells[standing.need.key] = statusOf(standing);
  return { position, department, verdict, cells };
}
