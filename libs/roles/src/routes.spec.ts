import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { matchRoute } from './navigation';
import { ROUTES } from './routes';

const SCREENS = join(__dirname, '../../../../shared/spec/screens.tsv');

/** Pages that the product adds to the specification's. */
const OUR_OWN = [
  '/verify/:code',
  '/class',
  '/privacy',
  '/settings/site',
  '/my-documents',
  '/list-courses/preview/:course_id',
  '/course-reviews',
  '/polls-list/survey/:survey_id',
  '/survey/:survey_id',
  '/company/:company_id/educations',
  '/company/:company_id/educations/import',
  '/company-list/add',
  '/company/:company_id',
  '/learners/:company_id/import',
  '/company/:company_id/prices',
  '/company/:company_id/briefing-sessions/create',
  '/company/:company_id/briefing-sessions/:session_id',
  '/admission',
  '/company/:company_id/admission',
  '/company/:company_id/admission/:learner_id',
  '/debts',
  '/post',
  '/moving-in',
  '/bid-from-file/:company_id/:with_certificates',
  '/enquiries',
  '/retakes',
  '/settings/calendar',
  '/accounting',
  '/accounting/without-act',
  '/accounting/exports',
  '/settings/templates',
  '/settings',
  '/settings/papers',
  '/settings/papers/:course_id',
  '/registries',
  '/registries/numbers',
  '/registries/tasks',
  '/registries/frdo',
  '/registries/settings',
  '/documents',
  '/ops/audit',
  '/ops/personal-data',
  '/ops/personal-data/users/:user_id',
  '/ops/personal-data/acts',
  '/ops/status',
  '/ops/mail',
  '/email-unsubscribe',
  '/company/:company_id/letters',
];

(existsSync(SCREENS) ? test : test.skip)('each route admits the roles that the specification names', () => {
  const rows = readFileSync(SCREENS, 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  const specified = new Map(rows.map(([, path, roles]) => [path, roles.split(',').sort()]));
  const routes = Object.values(ROUTES).filter(({ path }) => specified.has(path) || !OUR_OWN.includes(path));
  expect(routes.map(({ path, roles }) => [path, [roles].flat().sort()])).toEqual(
    routes.map(({ path }) => [path, specified.get(path)]),
  );
});

test.each(Object.entries(ROUTES))('no other route takes the path of %s', (name, { path }) => {
  expect(matchRoute(path.replace(/:with_\w+/g, 'true').replace(/:\w+/g, '12'))?.name).toBe(name);
});

test.each(['/bid', '/bid/first', '/bid/1/more', '/api/v1/health'])('%s is no page', (path) => {
  expect(matchRoute(path)).toBeUndefined();
});
