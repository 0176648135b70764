import { appIcons, serviceWorker } from '../../tools/vite/installable-app.mjs';
import { sizeBudget } from '../../tools/vite/size-budget.mjs';
import { webAppConfig } from '../../tools/vite/web-app.mjs';

const EXAM_PAGES = ['reading/course-page.tsx', 'testing/test-page.tsx', 'courses/my-courses-page.tsx'];

const config = webAppConfig(import.meta.dirname);

config.plugins.push(appIcons(), serviceWorker('src/worker/sw.ts'), sizeBudget(200_000, EXAM_PAGES));

// Split page by page, they take some thirty tiny files, and on a slow signal each waits for a round trip.
config.build.rolldownOptions = {
  output: {
    codeSplitting: {
      groups: [
        { name: 'shell', tags: ['$initial'], priority: 1 },
        { name: 'exam-pages', test: (id) => EXAM_PAGES.some((page) => id.replaceAll('\\', '/').endsWith(page)) },
      ],
    },
  },
};

export default config;
