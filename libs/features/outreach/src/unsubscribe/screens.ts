import { lazyScreen } from '@dopusk/shell';

export const unsubscribeScreen = /* @__PURE__ */ lazyScreen(() => import('./unsubscribe-page'));
export const unsubscribeByLinkScreen = /* @__PURE__ */ lazyScreen(() => import('./link-page'));
