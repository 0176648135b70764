import { ROLES } from '@dopusk/roles';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SHIPPED_HELP } from '.';

const ROOT = join(__dirname, '../../../../../..');
const GUIDES = 'apps/public-site/src/guides';
const SCREENS = [
  ...['staff-console', 'client-portal', 'learner-portal', 'public-site'].map((app) => `apps/${app}/src`),
  ...readdirSync(join(ROOT, 'libs/features')).map((lib) => `libs/features/${lib}/src`),
  'libs/ui/src',
];

const sourcesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => /(?<!\.spec)\.tsx?$/.test(path));
const textOf = (paths) => paths.map((path) => readFileSync(join(ROOT, path), 'utf8')).join('\n');

const screens = textOf(SCREENS.flatMap(sourcesIn).filter((path) => !path.startsWith(GUIDES)));

/** A whole label, not a part of a longer one nor a mention of it. A count or a name may follow. */
const isOnScreen = (label) =>
  new RegExp(`(['"\`>]|^ *)${label.replace(/[.?()]/g, '\\$&')}(['"\`<]|:? *(\\$?\\{|$))`, 'm').test(screens);

const labelsIn = (text) => [...text.matchAll(/«([А-ЯЁ][^»]*)»/g)].map(([, label]) => label);
const articles = SHIPPED_HELP.flatMap((category) => category.articles);

test.each([
  ['articles', articles.map(({ html }) => html).join('')],
  ['instruction pages', textOf(sourcesIn(GUIDES))],
])('the %s name only buttons, tabs and fields that the screens have', (_, text) => {
  expect(labelsIn(text).length).toBeGreaterThan(20);
  expect(labelsIn(text).filter((label) => !isOnScreen(label))).toEqual([]);
});

test('a part of a label does not pass for one', () => {
  expect(['Заказать обучение', 'Заказать обуч', 'обучение сейчас'].map(isOnScreen)).toEqual([true, false, false]);
});

test.each(ROLES)('%s has tutorials beyond the common ones, and questions', (role) => {
  const own = articles.filter(({ audience }) => audience.includes(role) && audience.length < ROLES.length);
  expect(own.filter(({ kind }) => kind === 'tutorial').length).toBeGreaterThanOrEqual(4);
  expect(own.filter(({ kind }) => kind === 'faq').length).toBeGreaterThanOrEqual(2);
});

test('keys are unique', () => {
  const keys = [...SHIPPED_HELP, ...articles].map(({ key }) => key);
  expect([...new Set(keys)]).toEqual(keys);
});
