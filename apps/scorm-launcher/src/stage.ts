import { finishContent } from './content-pages';
import { element } from './view';

/** Content often builds its stage a while after it has loaded. */
const REFIT_MS = [0, 500, 2000, 5000];
const SCROLLBAR_PX = 20;

const stage = element('stage');

/** Scales down content that is wider than the screen, such as a fixed stage on a phone. */
function fit(): void {
  const frame = stage.querySelector('iframe');
  if (!frame) return;
  frame.style.cssText = '';
  const page = frame.contentDocument;
  // A page that has only begun to load has neither element.
  const wanted = Math.max(page?.documentElement?.scrollWidth ?? 0, page?.body?.scrollWidth ?? 0);
  if (wanted <= stage.clientWidth + SCROLLBAR_PX) return;
  const scale = stage.clientWidth / wanted;
  frame.style.cssText = `width: ${wanted}px; height: ${stage.clientHeight / scale}px; transform: scale(${scale})`;
}

new ResizeObserver(fit).observe(stage);

export function showContent(title: string, href: string): void {
  const frame = document.createElement('iframe');
  Object.assign(frame, {
    title,
    allow: 'fullscreen; autoplay',
    src: /^https?:/i.test(href) ? href : `content/${href}`,
  });
  frame.addEventListener('load', () => REFIT_MS.forEach((ms) => setTimeout(fit, ms)));
  stage.replaceChildren(frame);
}

export function closeContent(): void {
  finishContent();
  stage.replaceChildren();
}
