import { helpScreens, knowledgeBaseScreens } from '@dopusk/outreach';
import { lazyScreen } from '@dopusk/shell';

const tutorial = lazyScreen(() => import('./tutorial-page'));
const faq = lazyScreen(() => import('./faq-page'));

export const staffHelpScreens = {
  ...helpScreens,
  ...knowledgeBaseScreens,
  tutorialsList: lazyScreen(() => import('./article-list-page')),
  tutorialCreate: tutorial,
  tutorialEdit: tutorial,
  faqCreate: faq,
  faqEdit: faq,
};
