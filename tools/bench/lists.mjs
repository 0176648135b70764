import assert from 'node:assert/strict';
import { listRequests } from './list-requests.mjs';
import { elapsedMs, percentile } from './measure.mjs';

const PEOPLE = /^\/(learners|users)\?(search=[^&]*)?$/;
const STATISTICS = /^\/(stats\/(?!education-schedule)|analytics\/)/;
const LOGINS = { admin: 'admin', manager: 'manager', client: 'owner0' };
const SHOWN = 5;

function kindOf(url) {
  if (PEOPLE.test(url)) return 'People';
  if (url.startsWith('/admission?')) return 'The matrix';
  return STATISTICS.test(url) ? 'Statistics' : 'Other lists';
}

/** A request far inside its target on the first tries is not tried further. */
async function p95Of(client, url, runs, target) {
  const timings = [];
  if (runs > 1) await client.get(url);
  while (timings.length < runs && (timings.length < 3 || Math.max(...timings) > target / 4)) {
    timings.push(await elapsedMs(() => client.get(url)));
  }
  return percentile(timings, 95);
}

/** Times every list as the admin, as a manager of a twentieth of the companies, and as the factory's owner. */
export async function measureLists(stand, report, { match = '', runs = stand.size.runs }) {
  const allowance = stand.size.name === 'large' ? 3 : 1;
  const [results, refusals] = [[], []];
  for (const [role, login] of Object.entries(LOGINS)) {
    const client = await stand.signIn(login);
    for (const { roles, url } of listRequests(await client.get('/openapi.json'), stand.seeded)) {
      const name = `${role} ${decodeURIComponent(url)}`;
      if (!(roles === 'public' || roles.includes(role)) || !new RegExp(match).test(name)) continue;
      const kind = kindOf(url);
      const target = allowance * (kind === 'People' ? 40 : 200);
      await p95Of(client, url, Number(runs), target).then(
        (ms) => results.push({ kind, name, target, ms }),
        // The statistics share their lists of sorts and splits, and each takes only some of them.
        ({ message }) => /#no_such_(column|split)/.test(message) || refusals.push(message),
      );
    }
  }
  for (const kind of new Set(results.map((result) => result.kind))) {
    const slowest = results.filter((result) => result.kind === kind).toSorted((a, b) => b.ms - a.ms);
    const missed = slowest.filter(({ ms, target }) => ms > target);
    report(`${kind}: of ${slowest.length} requests, over the target`, missed.length, '', 0);
    for (const { name, ms, target } of slowest.slice(0, missed.length + SHOWN)) {
      report(`  ${name}, p95`, ms, 'ms', target);
    }
  }

  assert.deepEqual(refusals, []);
  const owner = await stand.signIn(LOGINS.client);
  assert.equal((await owner.get('/learners')).total, stand.size.factory);
  assert.equal((await owner.get('/admission')).total, stand.size.factory);
  assert.equal((await owner.get('/documents?kind=certificate')).total, 3 * stand.size.factory);
}
