import fc from 'fast-check';
import { assessmentsOn } from '../src/safety/admission/rules/assessment';
import { demandsByPlace, needsOf } from '../src/safety/admission/rules/needs';
import { nextChange, unchangedSince } from '../src/safety/admission/rules/next-change';
import { standingsOn, statusOf } from '../src/safety/admission/rules/standing';
import { summaryOf } from '../src/safety/admission/rules/summary';
import { tenureOn } from '../src/safety/admission/rules/tenure';
import { suggestSets } from '../src/safety/edu-sets/suggestions';
import { coursePicker, renewalsOf, scheduledOn } from '../src/safety/schedule/renewals';
import { asOf, dateOf, randomLife, randomSets, slowRow, stored, SUBJECTS } from './support/slow-admission';

const groupOf = (key, group) => (key === 'electrical' ? group : null);
const demandOf = ({ key, group }) => ({ key, ...SUBJECTS[key], electrical_group: groupOf(key, group) });

function row(dossier, sets, date, today = '2040-01-01') {
  const tenure = tenureOn(dossier, date, today);
  if (!tenure) return null;
  const cells = needsOf(tenure, dossier.personal, demandsByPlace(sets)).map((need) => {
    const standing = standingsOn(date)(need, dossier, tenure);
    const due_on = standing.grace_until ?? standing.due_on;
    return [need.key, { status: statusOf(standing), bars: standing.bars, due_on }];
  });
  return Object.fromEntries(cells);
}

function dossierOf(life) {
  const { card, changes } = stored(life);
  const endOf = ({ day, days }) => (days === null ? null : dateOf(day + days));
  return {
    ...card,
    changes: changes.toReversed(),
    personal: life.personal.map(demandOf),
    exemptions: life.waivers.map((waiver) => ({ ...waiver, starts_on: dateOf(waiver.day), ends_on: endOf(waiver) })),
    evidence: life.papers.map((paper) => ({
      ...paper,
      on: dateOf(paper.day),
      expires_on: endOf(paper),
      electrical_group: groupOf(paper.keys[0], paper.group),
    })),
    quarterly_until: dateOf(life.quarterlyUntil),
  };
}

test('on random histories the rules agree with a day-by-day calculation, and every outcome is met', () => {
  const met = new Set();
  fc.assert(
    fc.property(randomLife, randomSets, asOf, (life, sets, day) => {
      const expected = slowRow(life, sets, day);
      const rules = sets.map((set) => ({ ...set, demands: set.demands.map(demandOf) }));
      expect(row(dossierOf(life), rules, dateOf(day))).toEqual(expected);
      for (const { status, bars } of Object.values(expected ?? {})) met.add(`${status}${bars ? ', bars' : ''}`);
    }),
    { seed: 2464, numRuns: 2000 },
  );
  expect([...met].sort()).toEqual([
    'expiring',
    'failed, bars',
    'missing',
    'missing, bars',
    'overdue',
    'overdue, bars',
    'planned',
    'planned, bars',
    'valid',
    'waived',
  ]);
});

test('nothing that is stored changes before the day that the rules name', () => {
  const pick = coursePicker(
    [[3], [3, 4]].map((mintrud_program_ids, index) => ({ id: index + 1, mintrud_program_ids })),
  );
  let daysSpared = 0;
  fc.assert(
    fc.property(randomLife, randomSets, asOf, (life, sets, start) => {
      const dossier = dossierOf(life);
      const rules = sets.map((set) => ({ ...set, demands: set.demands.map(demandOf) }));
      let kept;
      for (let day = start; day < start + 120; day++) {
        const today = dateOf(day);
        const assessment = assessmentsOn(today, today, rules)(dossier);
        const scheduled = assessment ? scheduledOn(today)(assessment) : [];
        const renewals = renewalsOf(scheduled, today, pick).map(({ standing, course }) => [
          standing.need.key,
          statusOf(standing),
          standing.due_on,
          course?.id,
        ]);
        const stored = JSON.stringify([assessment && summaryOf(assessment), renewals]);
        if (!kept || kept.changesOn === today)
          kept = { stored, changesOn: nextChange(dossier, scheduled, today).changes_on };
        else if (stored === kept.stored) daysSpared += 1;
        else expect([today, stored]).toEqual([today, kept.stored]);
      }
    }),
    { seed: 62, numRuns: 300 },
  );
  expect(daysSpared).toBeGreaterThan(0.9 * 300 * 120);
});

test('nor was a summary different on a past day since the one that they name', () => {
  let daysSpared = 0;
  fc.assert(
    fc.property(randomLife, randomSets, asOf, (life, sets, day) => {
      const [dossier, today] = [dossierOf(life), dateOf(day)];
      const rules = sets.map((set) => ({ ...set, demands: set.demands.map(demandOf) }));
      const assessedOn = (date) => assessmentsOn(date, today, rules)(dossier);
      const shown = (assessment) => JSON.stringify(assessment && summaryOf(assessment));
      const current = assessedOn(today);
      const since = unchangedSince(dossier, current?.standings ?? [], today);
      for (let past = day - 1; past >= Math.max(0, day - 120) && dateOf(past) >= since; past--, daysSpared++)
        expect([dateOf(past), shown(assessedOn(dateOf(past)))]).toEqual([dateOf(past), shown(current)]);
    }),
    { seed: 62, numRuns: 600 },
  );
  expect(daysSpared).toBeGreaterThan(600 * 20);
});

function cell(key, date, { evidence = [], ...card }) {
  const dossier = {
    ...{ position: 'Сварщик', department: null, hired_on: '2020-01-01', dismissed_on: null, changes: [], ...card },
    personal: [demandOf({ key })],
    exemptions: [],
    evidence: evidence.map((paper) => ({ keys: [key], outcome: 'passed', expires_on: null, ...paper })),
  };
  const found = row(dossier, [], date, '2028-01-01')?.[key];
  return found && `${found.status} ${found.bars ? 'bars' : 'works'} ${found.due_on}`;
}

const briefed = (on, quarterly_until = null) => ({ evidence: [{ on }], quarterly_until });
const failed = { evidence: [{ on: '2027-01-01' }, { on: '2028-01-31', outcome: 'failed' }] };
const moved = (kind, old_value) => ({ ...briefed('2027-11-01'), changes: [{ date: '2027-12-01', kind, old_value }] });
const reexamined = {
  evidence: [
    { on: '2027-01-01', expires_on: '2029-01-01' },
    { on: '2027-06-01', expires_on: '2027-12-01' },
  ],
};

test.each([
  ['a new position', 'workplace_briefing', '2027-12-01', moved('position', 'Грузчик'), 'missing bars null'],
  ['a position filled in', 'workplace_briefing', '2028-01-01', moved('position', null), 'valid works 2028-05-01'],
  ['or respelled', 'workplace_briefing', '2028-01-01', moved('position', 'СВАРЩИК'), 'valid works 2028-05-01'],
  ['a later, shorter conclusion', 'medical', '2028-01-01', reexamined, 'overdue bars 2027-12-01'],
  ['the 60th day after hire', 'program:4', '2028-03-01', { hired_on: '2028-01-01' }, 'missing works 2028-03-01'],
  ['the 61st', 'program:4', '2028-03-02', { hired_on: '2028-01-01' }, 'missing bars null'],
  ['an unknown hire date', 'program:4', '2028-01-01', { hired_on: null }, 'missing bars null'],
  ['a newcomer with no examination', 'medical', '2028-01-01', { hired_on: '2028-01-01' }, 'missing bars null'],
  ['a hire that is still ahead', 'medical', '2028-01-01', { hired_on: '2028-02-01' }, 'missing bars null'],
  ['the day of dismissal', 'medical', '2028-01-01', { dismissed_on: '2028-01-01' }, undefined],
  ['a failure over a valid paper', 'program:4', '2028-02-01', failed, 'failed bars 2028-03-01'],
  ['six months to a leap day', 'workplace_briefing', '2028-02-29', briefed('2027-08-31'), 'expiring works 2028-02-29'],
  ['and to a short February', 'workplace_briefing', '2029-03-01', briefed('2028-08-31'), 'overdue bars 2029-02-28'],
  ['a first year', 'workplace_briefing', '2028-01-01', briefed('2027-11-30', '2028-06-01'), 'valid works 2028-02-29'],
])('%s', (_, key, date, person, expected) => {
  expect(cell(key, date, person)).toBe(expected);
});

test('positions are sorted into the groups of п. 53 by their names', () => {
  const groups = {
    'Руководители организации': ['Генеральный директор', 'Главный инженер', 'Руководитель филиала'],
    'Руководители подразделений и специалисты по охране труда': [
      'Директор по персоналу',
      'Начальник цеха',
      'Мастер участка',
      'Инженер по охране труда',
    ],
    'Специалисты и рабочие': ['Помощник директора', 'Уборщик мастерской', 'Кровельщик'],
  };
  const sets = suggestSets(Object.values(groups).flat());
  expect(Object.fromEntries(sets.map(({ name, positions }) => [name, positions]))).toEqual({
    ...groups,
    'Работы на высоте': ['Кровельщик'],
    'Инструктажи для всех': [],
  });
});
