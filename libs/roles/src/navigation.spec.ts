import fc from 'fast-check';
import { admits, matchRoute, pathAfterSignIn, pathPastSignIn, pathTo, startPath } from './navigation';
import { appOf } from './web-apps';

const client = { roles: ['client'], org_id: 1 };

test.each([
  [['admin'], null, '/learners-groups', 'staff-console'],
  [['komdir'], null, '/company-list', 'staff-console'],
  [['mentor'], null, '/company-list', 'staff-console'],
  [['Manager'], null, '/company-list', 'staff-console'],
  [['client', 'learner'], 1, '/start-education', 'client-portal'],
  [['client'], null, '/courses', 'client-portal'],
  [['learner'], null, '/courses', 'learner-portal'],
])('%j with the company %s starts at %s in %s', (roles, org_id, path, app) => {
  const user = { roles, org_id };
  expect([startPath(user), appOf(user)]).toEqual([path, app]);
  expect(admits(matchRoute(path), user)).toBe(true);
});

test.each([
  ['/bid/7?tab=1#top', '/bid/7?tab=1#top'],
  ['/verify/abc', '/verify/abc'],
  ['/settings', '/start-education'],
  ['/auth?next=/bid/7', '/start-education'],
  ['/no-such-page', '/start-education'],
  ['https://elsewhere.test/bid/7', '/start-education'],
  ['//elsewhere.test', '/start-education'],
  ['/\\elsewhere.test', '/start-education'],
  [null, '/start-education'],
])('a client who signs in on the way to %s lands at %s', (next, path) => {
  expect(pathAfterSignIn(client, next)).toBe(path);
});

test.each([
  ['admin', '/learners-groups'],
  ['komdir', '/company-list'],
  ['mentor', '/company-list'],
  ['manager', '/company-list'],
  ['client', '/start-education'],
  ['learner', '/courses'],
])('the sign-in page sends a signed-in %s to %s, even with no company', (role, path) => {
  expect(pathPastSignIn({ roles: [role], org_id: null }, null)).toBe(path);
});

test('no link leads away from the site after signing in', () => {
  const links = fc.string({
    unit: fc.constantFrom('/', '\\', '\t', '@', '?', '#', '..', 'elsewhere.test', '/verify/', '/bid/1'),
  });
  const home = 'https://dopusk.test';
  const leadsAway = (path) => URL.canParse(path, home) && new URL(path, home).origin !== home;
  const staysHome = (next) => !leadsAway(pathAfterSignIn(client, next));
  fc.assert(fc.property(links, staysHome), { seed: 1, numRuns: 3000 });
});

test('a doubled slash is not taken for the home page', () => {
  expect(pathAfterSignIn(client, '//')).toBe('/start-education');
});

test("a path's parameters are escaped", () => {
  expect(pathTo('verifyDocument', { code: 'a/b?' })).toBe('/verify/a%2Fb%3F');
});
