import { readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));

function isEsModule(folder) {
  try {
    return readJson(`./${folder}/package.json`).type === 'module';
  } catch {
    // An optional package for another platform.
    return false;
  }
}

/** Jest cannot require ES modules, so it compiles the packages that ship as such. */
const esModules = Object.keys(readJson('./package-lock.json').packages)
  .filter((folder) => folder.includes('node_modules/') && isEsModule(folder))
  .map((folder) => folder.split('node_modules/').at(-1));

const swc = (parser, transform = {}) => ['@swc/jest', { swcrc: false, jsc: { target: 'es2022', parser, transform } }];

const common = {
  modulePathIgnorePatterns: ['<rootDir>/(dist|.nx|.data|.cache)/'],
  transformIgnorePatterns: [`/node_modules/(?!(.*/node_modules/)?(${[...new Set(esModules)].join('|')})/)`],
  moduleNameMapper: { '/thread-file$': '<rootDir>/tools/jest/thread-file.cjs' },
  transform: {
    '\\.ts$': swc(
      { syntax: 'typescript', decorators: true },
      { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
    ),
    '\\.tsx$': swc({ syntax: 'typescript', tsx: true }, { react: { runtime: 'automatic' } }),
    '\\.m?js$': swc({ syntax: 'ecmascript' }),
  },
};

export default {
  testTimeout: 180_000,
  maxWorkers: 2,
  // After the API's files a worker has a heap that takes longer to free than the default half second.
  workerGracefulExitTimeout: 10_000,
  projects: [
    { ...common, displayName: 'rules', testMatch: ['<rootDir>/{apps/api/src,libs,tools}/**/*.spec.ts'] },
    {
      ...common,
      displayName: 'components',
      testMatch: ['<rootDir>/{apps,libs}/**/*.spec.tsx'],
      testEnvironment: '<rootDir>/tools/jest/browser-environment.mjs',
      moduleNameMapper: { '\\.css$': '<rootDir>/tools/jest/no-styles.cjs' },
    },
    {
      ...common,
      displayName: 'api',
      testMatch: ['<rootDir>/apps/api/test/**/*.spec.ts'],
      setupFilesAfterEnv: ['<rootDir>/tools/jest/stop-threads.cjs', '<rootDir>/tools/jest/pg-deprecations.cjs'],
      globalSetup: '<rootDir>/tools/jest/start-postgres.cjs',
      globalTeardown: '<rootDir>/tools/jest/stop-postgres.cjs',
    },
  ],
};
