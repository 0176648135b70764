import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';

const ROOT = join(import.meta.dirname, '..');

/** An area of the API may import only those before it. */
const AREAS = ['platform', 'people', 'catalog', 'orders', 'learning', 'documents', 'safety', 'outreach', 'reports'];

/** A project may import only those in earlier layers, and only if its package.json names them. Nothing imports an app. */
const LAYERS = [
  ['ru', 'roles', 'scorm', 'api-client'],
  ['ui'],
  ['shell'],
  ['people', 'study', 'groups', 'authoring'],
  ['orders'],
  ['safety', 'outreach'],
];

const layerOf = (name) => {
  const layer = LAYERS.findIndex((names) => names.includes(name));
  return layer < 0 ? LAYERS.length : layer;
};

const PROJECTS = ['apps', 'libs', 'libs/features']
  .flatMap((parent) => readdirSync(join(ROOT, parent)).map((name) => ({ name, dir: join(ROOT, parent, name) })))
  .filter(({ dir }) => existsSync(join(dir, 'package.json')))
  .map((project) => ({
    ...project,
    dependencies: JSON.parse(readFileSync(join(project.dir, 'package.json'), 'utf8')).dependencies ?? {},
  }));

const projectOf = (path) => PROJECTS.find(({ dir }) => path.startsWith(dir + sep));
const areaOf = (path) => AREAS.find((area) => relative(join(ROOT, 'apps/api/src'), path).split(sep)[0] === area);

function faultOf(file, source) {
  const project = projectOf(file);
  const area = areaOf(file);
  if (source.startsWith('.')) {
    const target = resolve(dirname(file), source);
    if (projectOf(target + sep) !== project) return 'Import another project by its package name.';
    const isTestHelper = file.endsWith('.spec.ts') && target.startsWith(join(ROOT, 'apps/api/test/support') + sep);
    if (area && areaOf(target) !== area && !isTestHelper) return 'Import another area by its alias, such as #people.';
  } else if (source.startsWith('#')) {
    if (area && AREAS.indexOf(source.slice(1).split('/')[0]) >= AREAS.indexOf(area))
      return `${area} may import only the areas before it: ${AREAS.join(' ← ')}.`;
  } else if (source.startsWith('@dopusk/')) {
    const name = source.split('/')[1];
    if (layerOf(name) >= layerOf(project.name))
      return `${project.name} may not import ${name}, which is not in an earlier layer.`;
    if (!(`@dopusk/${name}` in project.dependencies)) return `${project.name} does not depend on @dopusk/${name}.`;
  }
  return undefined;
}

const rule = {
  create(context) {
    function check({ source }) {
      const message = typeof source?.value === 'string' && faultOf(context.filename, source.value);
      if (message) context.report({ node: source, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};

export const boundaries = {
  files: ['{apps,libs}/**/src/**/*.{ts,tsx}'],
  ignores: ['apps/e2e/**'],
  plugins: { dopusk: { rules: { boundaries: rule } } },
  rules: { 'dopusk/boundaries': 'error' },
};
