import { pathTo } from '@dopusk/roles';
import { lazyScreen, type MenuItem } from '@dopusk/shell';
import { IconHelpCircle } from '@tabler/icons-react';

export const helpScreens = { tutorials: /* @__PURE__ */ lazyScreen(() => import('./help-page')) };

export const knowledgeBaseScreens = {
  knowledgeBase: /* @__PURE__ */ lazyScreen(() => import('./knowledge-base-page')),
};

export const HELP: MenuItem = { label: 'Помощь', to: pathTo('tutorials'), icon: IconHelpCircle };
