import { addDays, type IsoDate } from '@dopusk/ru';
import type { Dossier } from './dossier';
import { graceEnd, warningDays, type Standing } from './standing';

/** The day after it has no ISO form. */
const END_OF_TIME = '9999-12-31';

const DAWN_OF_TIME = '0001-01-01';

/** Days after today, or null for never. */
interface NextChange {
  /** The first on which time alone may change the standings or their renewals. */
  changes_on: IsoDate | null;
  /** The same for one who looks ahead from today, to whom today's open orders stay open. */
  foreseen_change_on: IsoDate | null;
}

/** It may be early but not late, so every date that a rule compares with the day must be listed here. */
export function nextChange(dossier: Dossier, standings: Standing[], today: IsoDate): NextChange {
  let next: IsoDate | null = null;
  const on = (day: IsoDate | null) => {
    if (day && day > today && (!next || day < next)) next = day;
  };
  const after = (lastDay: IsoDate | null) => {
    if (lastDay && lastDay >= today && (!next || lastDay < next) && lastDay < END_OF_TIME) on(addDays(lastDay, 1));
  };

  on(dossier.dismissed_on);
  for (const { date } of dossier.changes) on(date);
  for (const { starts_on, ends_on } of dossier.exemptions) {
    on(starts_on);
    after(ends_on);
  }
  for (const evidence of dossier.evidence) on(evidence.on);
  for (const { need, state, due_on, grace_until } of standings) {
    if (state === 'valid' && due_on) on(addDays(due_on, -warningDays(need.kind)));
    if (state === 'expiring') {
      // On its last day a paper falls due together with what is not held, which can change the course to order.
      on(due_on);
      after(due_on);
    }
    after(grace_until);
  }
  const foreseen_change_on = next;
  for (const { open_until } of dossier.evidence) after(open_until);
  return { changes_on: next, foreseen_change_on };
}

/** The first day whose summary is sure to be today's. It may be late but not early. */
export function unchangedSince(dossier: Dossier, standings: Standing[], today: IsoDate): IsoDate {
  // Someone whose hire is still ahead is shown from today on, and on no past day before it.
  let since = dossier.hired_on ?? DAWN_OF_TIME;
  const on = (day: IsoDate | null) => {
    if (day && day <= today && day > since) since = day;
  };
  const after = (lastDay: IsoDate | null) => {
    if (lastDay && lastDay < today && lastDay >= since) on(addDays(lastDay, 1));
  };

  on(dossier.dismissed_on);
  for (const { date } of dossier.changes) on(date);
  for (const { starts_on, ends_on } of dossier.exemptions) {
    on(starts_on);
    after(ends_on);
  }
  for (const evidence of dossier.evidence) on(evidence.on);
  for (const { need, state, due_on } of standings) {
    if (state === 'expiring' && due_on) on(addDays(due_on, -warningDays(need.kind)));
    if (state === 'overdue') after(due_on);
    if (state === 'overdue' || state === 'missing') after(graceEnd(need));
  }
  return since;
}
