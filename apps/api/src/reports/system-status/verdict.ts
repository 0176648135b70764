import { formatFileSize } from '@dopusk/ru';
import type { DiskSpace } from '#platform';
import { LEVELS, type Part, type Problem } from './system-status.schemas';

type Level = Part['level'];
type Finding = Problem | false | null | undefined;

export const worstOf = (items: { level: Level }[]): Level =>
  LEVELS.findLast((level) => items.some((item) => item.level === level)) ?? 'ok';

export function verdict(key: Part['key'], title: string, facts: Part['facts'], findings: Finding[]): Part {
  const problems = findings.filter((finding): finding is Problem => Boolean(finding));
  return { key, title, level: worstOf(problems), facts, problems };
}

const problemOf =
  (level: Problem['level']) =>
  (code: string, text: string, advice: string, link?: Problem['link']): Problem => ({
    code,
    level,
    text,
    advice,
    link,
  });

export const warning = problemOf('warning');
export const failure = problemOf('failure');

export const describeSpace = ({ free, total }: DiskSpace) => `${formatFileSize(free)} из ${formatFileSize(total)}`;
