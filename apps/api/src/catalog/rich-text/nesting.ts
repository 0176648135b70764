import { invalid } from '#platform/errors/app-error';

/** Browsers flatten a page past 512, and the parser's time grows with the square of the depth. */
const MAX_DEPTH = 2000;

export function refuseDeepNesting(depth: number): void {
  if (depth > MAX_DEPTH)
    throw invalid('html', 'too_deep', `В тексте больше ${MAX_DEPTH} вложенных тегов. Вставьте его без оформления.`);
}
