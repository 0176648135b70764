import '@mantine/dates/styles.css';
import 'dayjs/locale/ru';

import { parseDate } from '@dopusk/ru';
import { DateInput, type DateInputProps } from '@mantine/dates';
import { IconCalendar } from '@tabler/icons-react';
import type { InputProps } from './fields';

const ARIA_LABELS = { previousMonth: 'Предыдущий месяц', nextMonth: 'Следующий месяц' };

/** Typed as `25.12.2026` or picked; the value is `2026-12-25`. */
export function DateField({ value, onChange, ...props }: InputProps<string> & Pick<DateInputProps, 'popoverProps'>) {
  return (
    <DateInput
      {...props}
      data-field={props.name}
      locale="ru"
      valueFormat="DD.MM.YYYY"
      placeholder="ДД.ММ.ГГГГ"
      dateParser={parseDate}
      allowDeselect
      highlightToday
      ariaLabels={ARIA_LABELS}
      rightSection={<IconCalendar size={16} aria-hidden />}
      rightSectionPointerEvents="none"
      value={value || null}
      onChange={(date) => onChange(date ?? '')}
    />
  );
}
