import {
  addDays,
  BRIEFING_REPEAT_MONTHS,
  nextBriefingDue,
  type CellStatus,
  type IsoDate,
  type RequirementKind,
  type Verdict,
} from '@dopusk/ru';
import type { Dossier, Evidence, Exemption } from './dossier';
import type { Need } from './needs';
import type { Tenure } from './tenure';

/** Decree 2464: п. 62 and п. 79. */
const DAYS_TO_TRAIN = 60;
const DAYS_TO_RETEST = 30;

/** How early an end is announced: training takes weeks to order and hold, a briefing takes a day. */
const WARNING_DAYS: Partial<Record<RequirementKind, number>> = { training: 60, workplace_briefing: 14 };
const USUAL_WARNING_DAYS = 30;
export const warningDays = (kind: RequirementKind) => WARNING_DAYS[kind] ?? USUAL_WARNING_DAYS;

/** These are given on starting work, so they end with the employment. */
const PER_EMPLOYMENT: RequirementKind[] = [
  'introductory_briefing',
  'workplace_briefing',
  'fire_briefing',
  'internship',
];
/** The latest conclusion stands, even where an earlier one would have lasted longer. */
const EXAMINATIONS: RequirementKind[] = ['medical', 'psychiatric'];
const RETESTED: RequirementKind[] = ['training', 'introductory_briefing', 'workplace_briefing'];

/** Where one employee stands on one requirement. */
export interface Standing {
  need: Need;
  /** What they hold, whatever is on order. */
  state: Exclude<CellStatus, 'planned'>;
  /** It keeps them from work. */
  bars: boolean;
  /** The paper's last day, or the last day for a retest. */
  due_on: IsoDate | null;
  /** The last day that a newcomer may work without it. */
  grace_until: IsoDate | null;
  basis?: Evidence;
  order?: Evidence;
  exemption?: Exemption;
}

export const isHeld = ({ state }: Standing) => state === 'valid' || state === 'expiring';

export function statusOf(standing: Standing): CellStatus {
  return standing.order?.outcome === 'ordered' && !isHeld(standing) ? 'planned' : standing.state;
}

export function verdictOf(standings: Standing[]): Verdict {
  if (standings.length === 0) return 'unassessed';
  if (standings.some(({ bars }) => bars)) return 'barred';
  return standings.every(({ state }) => state === 'valid' || state === 'waived') ? 'admitted' : 'attention';
}

function lastDayOf({ on, expires_on }: Evidence, { kind }: Need, { quarterly_until }: Dossier): IsoDate | null {
  if (kind !== 'workplace_briefing') return expires_on;
  const limit = nextBriefingDue(on, BRIEFING_REPEAT_MONTHS, quarterly_until);
  return expires_on && expires_on < limit ? expires_on : limit;
}

const satisfies = (check: Evidence, need: Need) =>
  check.outcome === 'passed' && (check.electrical_group ?? 1) >= (need.electrical_group ?? 1);

/**
 * A failed check, or a lower electrical group, voids what came before it. Of the passes since then the
 * longest-lasting counts, and a pass on the day of a failure is its retest.
 */
function holding(checks: Evidence[], need: Need, dossier: Dossier): Pick<Standing, 'basis' | 'due_on'> {
  let setback: Evidence | undefined;
  for (const check of checks) {
    const isLater = !setback || check.on > setback.on || (check.on === setback.on && check.outcome === 'failed');
    if (!satisfies(check, need) && isLater) setback = check;
  }
  let from = setback?.on ?? '';
  if (EXAMINATIONS.includes(need.kind)) for (const { on } of checks) if (on > from) from = on;
  let best: Pick<Standing, 'basis' | 'due_on'> | undefined;
  for (const basis of checks) {
    if (!satisfies(basis, need) || basis.on < from) continue;
    const due_on = lastDayOf(basis, need, dossier);
    if (!best || (best.due_on && (!due_on || due_on > best.due_on))) best = { basis, due_on };
  }
  return best ?? { basis: setback, due_on: null };
}

/** The first day from which papers count. A new position needs a new primary briefing. */
function countedFrom({ kind }: Need, { left_on, transferred_on }: Tenure): IsoDate {
  if (kind === 'workplace_briefing' && transferred_on) return transferred_on;
  return left_on && PER_EMPLOYMENT.includes(kind) ? left_on : '';
}

/** The last day that a newcomer may work without it, if there is such a term. */
export const graceEnd = ({ kind, since }: Need) =>
  kind === 'training' && since ? addDays(since, DAYS_TO_TRAIN) : null;

/** The rules as of one day. Its horizons are worked out once, for all employees. */
export function standingsOn(date: IsoDate): (need: Need, dossier: Dossier, tenure: Tenure) => Standing {
  const newcomersSince = addDays(date, -DAYS_TO_TRAIN);
  const horizons = new Map<RequirementKind, IsoDate>();
  function horizonOf(kind: RequirementKind): IsoDate {
    const horizon = horizons.get(kind) ?? addDays(date, warningDays(kind));
    horizons.set(kind, horizon);
    return horizon;
  }

  return (need, dossier, tenure) => {
    const exemption = dossier.exemptions.find(
      ({ key, starts_on, ends_on }) => key === need.key && starts_on <= date && (ends_on ?? date) >= date,
    );
    if (exemption) return { need, state: 'waived', bars: false, due_on: null, grace_until: null, exemption };

    const known = dossier.evidence.filter(({ keys, on }) => keys.includes(need.key) && on <= date);
    const order =
      known.find(({ outcome }) => outcome === 'ordered') ?? known.find(({ outcome }) => outcome === 'drafted');
    const from = countedFrom(need, tenure);
    const checks = known.filter(({ outcome, on }) => (outcome === 'passed' || outcome === 'failed') && on >= from);
    const { basis, due_on } = holding(checks, need, dossier);

    if (basis?.outcome === 'failed') {
      const retest = RETESTED.includes(need.kind) ? addDays(basis.on, DAYS_TO_RETEST) : null;
      return { need, state: 'failed', bars: true, due_on: retest, grace_until: null, basis, order };
    }
    const hasPassed = basis !== undefined && satisfies(basis, need);
    if (hasPassed && (due_on ?? date) >= date) {
      const state = due_on && due_on <= horizonOf(need.kind) ? 'expiring' : 'valid';
      return { need, state, bars: false, due_on, grace_until: null, basis, order };
    }
    const grace_until = need.since && need.since >= newcomersSince ? graceEnd(need) : null;
    return { need, state: hasPassed ? 'overdue' : 'missing', bars: !grace_until, due_on, grace_until, basis, order };
  };
}
