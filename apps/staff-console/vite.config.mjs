import { sizeBudget } from '../../tools/vite/size-budget.mjs';
import { webAppConfig } from '../../tools/vite/web-app.mjs';

const config = webAppConfig(import.meta.dirname);

config.plugins.push(sizeBudget(300_000, ['flows/flow-list-page.tsx', 'companies/company-list-page.tsx']));

export default config;
