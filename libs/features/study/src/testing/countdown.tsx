import { Badge } from '@mantine/core';
import { useEffect, useEffectEvent, useState } from 'react';

const TICK_MS = 500;
const HURRY_SECONDS = 60;

/** Counts down from the server's figure by elapsed time, so a wrong clock on the device changes nothing. */
export function Countdown({ remainingMs, onExpired }: { remainingMs: number; onExpired: () => void }) {
  const [leftMs, setLeftMs] = useState(remainingMs);
  const expire = useEffectEvent(onExpired);
  useEffect(() => {
    const deadline = performance.now() + remainingMs;
    const timer = setInterval(() => {
      const left = Math.max(0, deadline - performance.now());
      setLeftMs(left);
      if (left > 0) return;
      clearInterval(timer);
      expire();
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [remainingMs]);

  const seconds = Math.ceil(leftMs / 1000);
  return (
    <Badge
      role="timer"
      aria-label="Осталось времени"
      h={34}
      fz="md"
      px="sm"
      color={seconds <= HURRY_SECONDS ? 'red' : 'gray'}
      style={{ fontVariantNumeric: 'tabular-nums' }}
    >
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </Badge>
  );
}
