import type { Course } from '#catalog';
import { addMonths, BRIEFING_REPEAT_MONTHS, type IsoDate, type RequirementKind } from '@dopusk/ru';
import type { Assessment } from '../admission/rules/assessment';
import { courseKey, trainingKeys, type Demand, type Dossier } from '../admission/rules/dossier';
import { needOf, type Need } from '../admission/rules/needs';
import { isHeld, standingsOn, type Standing } from '../admission/rules/standing';

export type Offer = Pick<Course, 'id' | 'name' | 'price' | 'validity_months' | 'mintrud_program_ids'>;

/** One thing to get for one person. A course that covers several requirements is one renewal. */
export interface Renewal {
  standing: Standing;
  /** The last valid day, or today for what is not held. */
  day: IsoDate;
  course?: Offer;
}

const keysOf = (course: Offer) => trainingKeys(course.mintrud_program_ids, course.id);

/** Picks the course that the requirement names, else the one taken last time, else the narrowest that covers it. */
export function coursePicker(offers: Offer[]): (standing: Standing) => Offer | undefined {
  const byKey = new Map<string, Offer[]>();
  for (const course of [...offers].sort((a, b) => a.mintrud_program_ids.length - b.mintrud_program_ids.length)) {
    for (const key of keysOf(course)) byKey.set(key, [...(byKey.get(key) ?? []), course]);
  }
  return ({ need, basis, order }) => {
    const covering = byKey.get(need.key) ?? [];
    const withId = (wanted?: number | null) => covering.find(({ id }) => id === wanted);
    return withId(order?.course_id) ?? withId(need.course_id) ?? withId(basis?.course_id) ?? covering[0];
  };
}

type Picker = ReturnType<typeof coursePicker>;

/**
 * The keys of the courses whose change could alter a person's standings or renewals: those that their papers and needs
 * name, those picked for them, and any that covers a need for which the catalogue's order decides.
 */
export function catalogueKeys({ evidence }: Dossier, standings: Standing[], pick: Picker): string[] {
  const keys = new Set<string>();
  for (const { course_id } of evidence) if (course_id) keys.add(courseKey(course_id));
  for (const standing of standings) {
    const { need, basis, order } = standing;
    if (need.kind !== 'training') continue;
    const picked = pick(standing)?.id;
    for (const id of [need.course_id, picked]) if (id) keys.add(courseKey(id));
    if (!picked || ![order?.course_id, need.course_id, basis?.course_id].includes(picked)) keys.add(need.key);
  }
  return [...keys];
}

/** What one person will need, the soonest first. */
export function renewalsOf(standings: Standing[], today: IsoDate, pick: Picker): Renewal[] {
  const width = ({ course }: Renewal) => course?.mintrud_program_ids.length ?? 0;
  const due = standings
    .flatMap((standing): Renewal[] => {
      const day = isHeld(standing) ? standing.due_on : today;
      return day && standing.state !== 'waived' ? [{ standing, day, course: pick(standing) }] : [];
    })
    .sort((a, b) => (a.day === b.day ? width(b) - width(a) : a.day < b.day ? -1 : 1));
  const covered = new Set<string>();
  return due.filter(({ standing, course }) => {
    if (covered.has(standing.need.key)) return false;
    // An outside plan for one programme promises nothing about the rest of the centre's course.
    if (course && standing.order?.source !== 'record') for (const key of keysOf(course)) covered.add(key);
    return true;
  });
}

/** A renewal's day, and the days on which it comes round again, before `end`. */
export function occurrences(day: IsoDate, kind: RequirementKind, course: Offer | undefined, end: IsoDate): IsoDate[] {
  const months = kind === 'workplace_briefing' ? BRIEFING_REPEAT_MONTHS : course?.validity_months;
  const days: IsoDate[] = [];
  for (let next = day; next < end; next = months ? addMonths(day, months * days.length) : end) days.push(next);
  return days;
}

/** The standings to schedule. Someone of whom nothing is required is taken to need the training that they have had. */
export function scheduledOn(today: IsoDate): (assessment: Assessment) => Standing[] {
  const standingOf = standingsOn(today);
  return ({ person, tenure, standings }) =>
    standings.length > 0 ? standings : impliedNeeds(person).map((need) => standingOf(need, person, tenure));
}

function impliedNeeds({ evidence }: Dossier): Need[] {
  const needs = new Map<string, Need>();
  for (const { keys, outcome, course_id } of evidence) {
    if (outcome !== 'passed') continue;
    const programs = keys.filter((key) => key.startsWith('program:'));
    for (const key of programs.length > 0 || !course_id ? programs : keys) {
      const program_id = programs.length > 0 ? Number(key.slice('program:'.length)) : null;
      const need = needOf(IMPLIED, null, null);
      needs.set(key, Object.assign(need, { key, program_id, course_id: program_id ? null : course_id }));
    }
  }
  return [...needs.values()];
}

const IMPLIED: Demand = {
  id: 0,
  key: '',
  kind: 'training',
  set_id: null,
  program_id: null,
  course_id: null,
  own_kind_id: null,
  briefing_id: null,
  electrical_group: null,
};
