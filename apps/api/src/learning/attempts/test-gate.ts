import { formatDate, type IsoDate } from '@dopusk/ru';

export const GATE_REASONS = ['passed', 'failed', 'no_dates', 'not_started', 'period_over'] as const;

interface Standing {
  status: 'studying' | 'passed' | 'failed';
  attempts_used: number;
}

interface Period {
  start_date: IsoDate | null;
  end_date: IsoDate | null;
}

export const attemptsLeft = ({ status, attempts_used }: Standing, course: { test_attempts: number }) =>
  status === 'studying' ? Math.max(0, course.test_attempts - attempts_used) : 0;

const closed = (reason: (typeof GATE_REASONS)[number], message: string, opens_on: IsoDate | null = null) => ({
  available: false as const,
  reason,
  message,
  opens_on,
});

/** May a new attempt start today, and if not, why. */
export function testGate({ status }: Standing, { start_date, end_date }: Period, today: IsoDate) {
  if (status === 'passed') return closed('passed', 'Тест уже сдан.');
  if (status === 'failed')
    return closed('failed', 'Попыток больше нет. О повторной проверке знаний спросите работодателя.');
  if (!start_date || !end_date)
    return closed('no_dates', 'Тест откроется, когда учебный центр назначит даты обучения.');
  if (today < start_date) return closed('not_started', `Тест откроется ${formatDate(start_date)}.`, start_date);
  if (today > end_date)
    return closed('period_over', `Обучение закончилось ${formatDate(end_date)}. Попросите учебный центр продлить его.`);
  return { available: true as const, reason: null, message: null, opens_on: null };
}
