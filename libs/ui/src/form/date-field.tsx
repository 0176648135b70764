import '@mantine/dates/styles.css';
import 'dayjs/locale/ru';

import { parseDate } from '@dopusk/ru';
import { DateInput, type DateInputProps } from '@mantine/dates';
import { IconCalendar } from '@tabler/icons-react';
import type { InputProps } from './fields';

const IN_RUSSIAN = {
  locale: 'ru',
  valueFormat: 'DD.MM.YYYY',
  dateParser: parseDate,
  highlightToday: true,
  ariaLabels: { previousMonth: 'Предыдущий месяц', nextMonth: 'Следующий месяц' },
} satisfies DateInputProps;

/** Typed as `25.12.2026` or picked; the value is `2026-12-25`. */
export function DateField({ value, onChange, ...props }: InputProps<string> & Pick<DateInputProps, 'popoverProps'>) {
  return (
    <DateInput
      {...props}
      data-field={props.name}
      {...IN_RUSSIAN}
      placeholder="ДД.ММ.ГГГГ"
      allowDeselect
      rightSection={<IconCalendar size={16} aria-hidden />}
      rightSectionPointerEvents="none"
      value={value || null}
      onChange={(date) => onChange(date ?? '')}
    />
  );
}

interface FilterProps {
  label: string;
  value?: string;
  onChange: (date: string | null) => void;
}

/** For a list's filter bar, where the label stands inside the field. */
export function DateFilter({ label, value, onChange }: FilterProps) {
  return (
    <DateInput
      {...IN_RUSSIAN}
      w={{ base: 140, sm: 170 }}
      clearable
      aria-label={label}
      placeholder={label}
      clearButtonProps={{ 'aria-label': 'Очистить' }}
      value={value ?? null}
      onChange={onChange}
    />
  );
}
