/** Each pattern is a stem, or whole words where it ends in `$`. */
const anyOf = (...patterns: string[]) =>
  new RegExp(`(^| )(${patterns.map((pattern) => pattern.replace(/\$$/, '( |$)')).join('|')})`);

// A bare «от» is more often the preposition.
const LABOUR_SAFETY = anyOf(
  'охран\\S* труда',
  'техник\\S* безопасности',
  'иот$',
  'тб$',
  '(по|и) от(?! \\d)$',
  'от и$',
  '^от$',
);
const FIRE = anyOf('противопожарн', 'пожаробезопасн', 'пожарн\\S* (безопасн|инструктаж|техническ)', 'птм$', 'ппб$');
const OTHER = anyOf(
  // Not the «го» of «3-го разряда».
  '(?<!\\d )го$',
  '(го)?чс$',
  'гражданск\\S* оборон',
  'чрезвычайн',
  '[бп]дд$',
  'дорожного движения',
  'безопасност\\S* движения',
  'экологи',
  'окружающей сред',
  '(анти)?террор',
  '(анти)?коррупц',
  'персональных данных',
  '(промышленн|информационн|транспортн|дорожн|авиационн|радиационн|пищев)\\S* безопасн',
  'промбезопасн',
  // Fire or industrial safety: either way not labour safety.
  'пб$',
);
const JOB_TITLE =
  /^((ведущий|главный|старший) )?(инженер|специалист|инспектор|техник|начальник|руководитель|менеджер) /;

/**
 * What a briefing is about, by its cells as lower-case words. A topic such as an instruction's number or a trade names
 * no matter, and a briefing is on labour safety unless it says otherwise.
 */
export function matterOf(cells: string[]): 'labour_safety' | 'fire' | 'other' {
  const names = (matter: RegExp) => cells.some((cell) => !JOB_TITLE.test(cell) && matter.test(cell));
  if (names(LABOUR_SAFETY)) return 'labour_safety';
  if (names(FIRE)) return 'fire';
  return names(OTHER) ? 'other' : 'labour_safety';
}
