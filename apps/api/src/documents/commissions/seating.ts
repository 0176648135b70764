import { invalid } from '#platform';
import { foldText } from '@dopusk/ru';
import type { CommissionMember } from './commission.entity';

/** П. 72 of Decree 2464. */
const FEWEST_MEMBERS = 3;
const MOST_MEMBERS = 20;

type Seat = Pick<CommissionMember, 'role' | 'name'>;

export function seatingFault(members: Seat[], isMicro: boolean): string | undefined {
  if (members.length < FEWEST_MEMBERS && !isMicro) return 'В комиссии должно быть не меньше трёх человек';
  if (members.length > MOST_MEMBERS) return `В комиссии может быть не больше ${MOST_MEMBERS} человек`;
  if (members.filter(({ role }) => role === 'chair').length !== 1) return 'Нужен ровно один председатель';
  const names = members.map(({ name }) => foldText(name));
  const twice = members.find(({ name }, place) => name && names.indexOf(foldText(name)) !== place);
  return twice && `Один человек указан дважды: ${twice.name}`;
}

export function requireSeating(members: Seat[], isMicro: boolean): void {
  const fault = seatingFault(members, isMicro);
  if (fault) throw invalid('members', 'commission_seating', `${fault}.`);
}
