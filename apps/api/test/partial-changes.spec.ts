import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './support/tools';

/** Released with their defaults, on which programs may rely. docs/api.md warns of them. */
const RELEASED = [
  '/commission-company/{id}',
  '/frdo/courses/{id}',
  '/educations/{id}',
  '/edu_sets/{company_id}/{set_id}',
];
/** Its defaults say how to correct, and are not fields of a record. */
const CORRECTION = '/courseresults/certificates/{eduGroupId}/{learnerId}';

test('no other PUT puts a default in the place of a stored value', () => {
  const { paths, components } = JSON.parse(readFileSync(join(ROOT, 'libs/api-client/openapi.json'), 'utf8'));
  const withDefaults = Object.keys(paths).filter((path) => {
    const body = paths[path].put?.requestBody?.content['application/json']?.schema;
    const { properties = {} } = components.schemas[body?.$ref?.split('/').pop()] ?? body ?? {};
    return Object.values(properties).some((property) => 'default' in property);
  });
  expect(withDefaults.map((path) => path.replace('/api/v1', '')).sort()).toEqual([...RELEASED, CORRECTION].sort());
});
