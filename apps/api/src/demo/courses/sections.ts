import { FIRST_AID } from './first-aid';
import { PROGRAMME_A } from './programme-a';
import { PROGRAMME_B } from './programme-b';
import { PROGRAMMES_A_AND_B } from './programmes-a-and-b';
import { PROTECTIVE_EQUIPMENT } from './protective-equipment';
import { WORK_AT_HEIGHT } from './work-at-height';

export const SECTIONS = [
  { name: 'Требования охраны труда', courses: [PROGRAMME_A, PROGRAMME_B, PROGRAMMES_A_AND_B] },
  { name: 'Первая помощь и средства защиты', courses: [FIRST_AID, PROTECTIVE_EQUIPMENT] },
  { name: 'Работы повышенной опасности', courses: [WORK_AT_HEIGHT] },
];
