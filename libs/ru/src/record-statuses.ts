import type { RequirementKind } from './requirement-kinds';

const OF_EXAMINATION = { passed: 'Годен', failed: 'Не годен', planned: 'Запланировано' };
const OF_OTHERS = { passed: 'Пройдено', failed: 'Не пройдено', planned: 'Запланировано' };

export const isExamination = (kind: RequirementKind) => kind === 'medical' || kind === 'psychiatric';

export const recordStatusLabel = (kind: RequirementKind, status: keyof typeof OF_OTHERS) =>
  (isExamination(kind) ? OF_EXAMINATION : OF_OTHERS)[status];

export const isUnfit = ({ kind, status }: { kind: RequirementKind; status: string }) =>
  isExamination(kind) && status === 'failed';
