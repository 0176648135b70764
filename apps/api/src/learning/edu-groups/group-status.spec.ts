import { addDays } from '@dopusk/ru';
import fc from 'fast-check';
import { GROUP_STATUSES, groupStatus } from './group-status';

const GROUP = {
  start_date: '2030-03-11',
  end_date: '2030-03-15',
  handed_over: false,
  byPost: false,
  enrolled: 2,
  recorded: 0,
};

test.each([
  [{ enrolled: 0 }, '2030-03-12', 'empty'],
  [{ start_date: null, end_date: null }, '2030-03-12', 'withoutdate'],
  [{}, '2030-03-10', 'planned'],
  [{}, '2030-03-11', 'inprogress'],
  [{ recorded: 1 }, '2030-03-15', 'inprogress'],
  [{ recorded: 1 }, '2030-03-16', 'scans'],
  [{ recorded: 2 }, '2030-03-12', 'delivered'],
  [{ recorded: 2, byPost: true }, '2030-03-12', 'scans'],
  [{ recorded: 2, byPost: true, handed_over: true }, '2030-03-12', 'delivered'],
])('a group with %j on %s is %s', (facts, today, status) => {
  expect(groupStatus({ ...GROUP, ...facts }, today)).toBe(status);
});

test('time and new documents never move a group back', () => {
  const stage = (byPost, day, recorded) =>
    GROUP_STATUSES.indexOf(groupStatus({ ...GROUP, byPost, recorded }, addDays('2030-03-08', day)));
  const movesOn = (byPost, day, recorded, days, more) =>
    stage(byPost, day, recorded) <= stage(byPost, day + days, recorded + more);
  fc.assert(fc.property(fc.boolean(), fc.nat(10), fc.nat(1), fc.nat(10), fc.nat(1), movesOn), { seed: 2464 });
});
