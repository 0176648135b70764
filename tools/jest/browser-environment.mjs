import { TestEnvironment } from 'jest-environment-jsdom';

const ignore = () => undefined;

/** jsdom, with the browser features that it lacks. */
export default class BrowserEnvironment extends TestEnvironment {
  async setup() {
    await super.setup();
    Object.assign(this.global, {
      TextEncoder,
      TextDecoder,
      fetch,
      Request,
      Response,
      Headers,
      AbortController,
      AbortSignal,
      structuredClone,
    });
    this.global.scrollTo = ignore;
    this.global.HTMLElement.prototype.scrollIntoView = ignore;
    this.global.matchMedia = (media) => ({
      media,
      matches: false,
      addEventListener: ignore,
      removeEventListener: ignore,
    });
    this.global.ResizeObserver = class {
      observe = ignore;
      unobserve = ignore;
      disconnect = ignore;
    };
  }
}
