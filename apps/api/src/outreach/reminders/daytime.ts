/** Whether the clock in the zone shows an hour from `from` up to, but not including, `until`. */
export function isWithinHours(instant: Date, timeZone: string, [from, until]: readonly [number, number]): boolean {
  const hour = Number(instant.toLocaleString('en-GB', { timeZone, hour: '2-digit', hourCycle: 'h23' }));
  return hour >= from && hour < until;
}

export const SENDING_HOURS = [9, 20] as const;

/** An hour earlier, so that the day's reminders are in the first digest and none waits overnight. */
export const REMINDING_HOURS = [8, 19] as const;
