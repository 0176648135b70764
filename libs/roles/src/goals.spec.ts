import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GOALS } from './goals';

test('every goal is reached by calls that the API has', () => {
  const { paths } = JSON.parse(readFileSync(join(__dirname, '../../api-client/openapi.json'), 'utf8'));
  const known = Object.values(paths).flatMap((path) => Object.values(path).map(({ operationId }) => operationId));
  expect(Object.values(GOALS).flatMap(({ calls }) => calls.filter((call) => !known.includes(call)))).toEqual([]);
});
