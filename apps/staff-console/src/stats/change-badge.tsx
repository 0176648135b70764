import type { Measure } from '@dopusk/ru';
import { StatusBadge } from '@dopusk/ui';
import { changeOf } from './figure-text';

interface ChangeBadgeProps {
  measure: Measure;
  value?: number | null;
  previous?: number | null;
}

export function ChangeBadge({ measure, value, previous }: ChangeBadgeProps) {
  const change = changeOf(measure, value, previous);
  return change && <StatusBadge status={[change.text, change.tone]} />;
}
