import type { PublicSettings } from '@dopusk/api-client/platform';
import type { CurrentUser } from '@dopusk/api-client/session';
import { can, type Capability } from '@dopusk/roles';
import { dateInZone, formatDateTime, type IsoDate } from '@dopusk/ru';
import { createContext, use, type Context } from 'react';

export const UserContext = createContext<CurrentUser | null>(null);
export const CentreContext = createContext<PublicSettings | null>(null);

function useProvided<Value>(context: Context<Value | null>): Value {
  const value = use(context);
  if (!value) throw new Error('This screen is shown outside its app');
  return value;
}

export const useUser = () => useProvided(UserContext);
export const useCentre = () => useProvided(CentreContext);
export const useCan = (capability: Capability) => can(useUser(), capability);

/** Gives the day of an instant, or today, in the centre's time zone. */
export function useCentreDate(): (instant?: string) => IsoDate {
  const { time_zone } = useCentre();
  return (instant) => dateInZone(instant ? new Date(instant) : new Date(), time_zone);
}

/** Gives an instant's date and time for reading, in the centre's time zone, so that they agree with its days. */
export function useCentreTime(): (instant: string) => string {
  const { time_zone } = useCentre();
  return (instant) => formatDateTime(instant, time_zone);
}
