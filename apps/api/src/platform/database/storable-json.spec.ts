import { storableJson } from './storable-json';

test.each([
  ['а😀'.slice(0, 2), 'а\ufffd'],
  ['😀а'.slice(1), '\ufffdа'],
  ['😀', '😀'],
  ['\\ud83d', '\\ud83d'],
  ['\\\ud83d', '\\\ufffd'],
])('%j is stored as %j', (text, stored) => expect(JSON.parse(storableJson({ text }))).toEqual({ text: stored }));
