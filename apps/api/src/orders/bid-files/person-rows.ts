import { areToldApart, contradicts, nameKey, sharesIdentifier, type Learner, type StaffRow } from '#people';
import { groupBy } from '#platform';
import type { OrderFault, OrderRow } from './company-order';

type Values = StaffRow['values'];

/** The rows of one person. `lead` is a copy of one of them that gathers what they all say. */
interface Twins {
  lead: OrderRow;
  rows: OrderRow[];
  courses: Set<number>;
}

/** A row is compared with no more namesakes than this, which keeps the work linear. */
const MOST_NAMESAKES = 50;
const ADVICE = 'добавьте СНИЛС или дату рождения.';

const isIdentified = ({ snils, personnel_number, birth_date }: Values) =>
  Boolean(snils ?? personnel_number ?? birth_date);
const certainty = ({ lead: { values } }: Twins) =>
  (values.snils ? 200 : isIdentified(values) ? 100 : 0) + Object.keys(values).length;
const repetitionOf = ({ lead }: Twins) =>
  `Строка повторяет строку ${lead.row}. Удалите её, а если это тёзки, ${ADVICE}`;

/** As an export writes a card. */
const repeatsCard = (values: Values, card: Learner) =>
  !contradicts(values, card) && !values.snils === !card.snils && !values.position === !card.position;

function equalRows(rows: OrderRow[], faults: OrderFault[]): Twins[] {
  const seen = new Map<string, Twins>();
  for (const row of rows) {
    const key = row.faults.length > 0 ? String(row.row) : JSON.stringify(Object.entries(row.values).sort());
    const twins = seen.get(key) ?? { lead: { ...row }, rows: [], courses: new Set<number>() };
    seen.set(key, twins);
    if (!isIdentified(row.values) && row.course_ids.some((id) => twins.courses.has(id))) {
      faults.push({ row: row.row, key: 'full_name', message: repetitionOf(twins) });
      continue;
    }
    for (const id of row.course_ids) twins.courses.add(id);
    twins.rows.push(row);
  }
  return [...seen.values()];
}

/** The namesake whom these rows carry on, why that cannot be told, or nothing for a person of their own. */
function ownerOf({ lead: { values }, courses }: Twins, people: Twins[], cards: Learner[]): Twins | string | undefined {
  const fitting = people.filter(({ lead }) => !areToldApart(values, lead.values));
  const same = fitting.find(({ lead }) => sharesIdentifier(values, lead.values));
  if (same) return contradicts(values, same.lead.values) ? undefined : same;
  // With no identifier on either side, another position is all that tells namesakes apart.
  const [only, rival] = fitting.filter(({ lead }) => isIdentified(lead.values) || !contradicts(values, lead.values));
  if (!only) return undefined;
  const known = only.lead.values;
  const stored = cards.filter((card) => !areToldApart(values, card));
  const isAnother = (card: Learner) =>
    areToldApart(known, card) || (repeatsCard(values, card) && contradicts(values, known));
  const mayBeAnother = stored.length > 1 || stored.some(isAnother);
  if (mayBeAnother && stored.some((card) => repeatsCard(values, card))) return undefined;
  if (rival || mayBeAnother) return `В компании или в файле есть полные тёзки. Чтобы их различить, ${ADVICE}`;
  if (contradicts(values, known))
    return `В строке ${only.lead.row} то же имя с другими данными. Исправьте их, а если это тёзки, ${ADVICE}`;
  return !isIdentified(values) && [...courses].some((id) => only.courses.has(id)) ? repetitionOf(only) : only;
}

/**
 * Forms often give a person one row for each programme, and fill in only one of them. Returns the row that stands for
 * the person, by row and in the file's order.
 */
export function personRows(
  rows: OrderRow[],
  cards: Learner[],
): { leadOf: Map<OrderRow, OrderRow>; faults: OrderFault[] } {
  const faults: OrderFault[] = [];
  const leads = new Map<OrderRow, OrderRow>();
  const stored = groupBy(cards, nameKey);
  for (const [name, namesakes] of groupBy(equalRows(rows, faults), ({ lead }) => nameKey(lead.values))) {
    const people: Twins[] = [];
    const ownCards = stored.get(name)?.slice(0, MOST_NAMESAKES) ?? [];
    for (const twins of namesakes.sort((a, b) => certainty(b) - certainty(a))) {
      const isSound = twins.lead.faults.length === 0;
      const owner = (isSound ? ownerOf(twins, people, ownCards) : undefined) ?? twins;
      if (typeof owner === 'string') {
        for (const { row } of twins.rows) faults.push({ row, key: 'full_name', message: owner });
        continue;
      }
      if (owner === twins && isSound && people.length < MOST_NAMESAKES) people.push(twins);
      owner.lead.values = { ...twins.lead.values, ...owner.lead.values };
      for (const id of twins.courses) owner.courses.add(id);
      for (const row of twins.rows) leads.set(row, owner.lead);
    }
  }
  return { leadOf: new Map([...leads].sort(([a], [b]) => a.row - b.row)), faults };
}
