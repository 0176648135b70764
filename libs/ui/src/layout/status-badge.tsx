import { Badge } from '@mantine/core';

const TONES = { neutral: 'gray', waiting: 'yellow', active: 'blue', good: 'brand', bad: 'red' };

export type Status = readonly [label: string, tone: keyof typeof TONES];

export function StatusBadge({ status: [label, tone] }: { status: Status }) {
  return <Badge color={TONES[tone]}>{label}</Badge>;
}

/** A table of statuses as a filter's choices. */
export const statusOptions = <Value extends string>(statuses: Record<Value, Status>) =>
  (Object.keys(statuses) as Value[]).map((value) => ({ value, label: statuses[value][0] }));
