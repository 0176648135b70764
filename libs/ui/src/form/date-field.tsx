import '@mantine/dates/styles.css';
import 'dayjs/locale/ru';

import { parseDate } from '@dopusk/ru';
import { DateInput, type DateInputProps } from '@mantine/dates';
import { useDidUpdate } from '@mantine/hooks';
import { IconCalendar } from '@tabler/icons-react';
import { useState } from 'react';
import type { InputProps } from './fields';

const IN_RUSSIAN = {
  locale: 'ru',
  valueFormat: 'DD.MM.YYYY',
  dateParser: parseDate,
  highlightToday: true,
  ariaLabels: { previousMonth: 'Предыдущий месяц', nextMonth: 'Следующий месяц' },
} satisfies DateInputProps;

const NOT_A_DATE = 'Такой даты нет. Введите её как ДД.ММ.ГГГГ';

interface FieldProps extends InputProps<string>, Pick<DateInputProps, 'popoverProps'> {
  /** Outside a `Form`, which sees for itself: told whether the text is not a date, so that `value` is a former one. */
  onFault?: (isMistyped: boolean) => void;
}

/** Typed as `25.12.2026` or picked; the value is `2026-12-25`. */
export function DateField({ value, onChange, error, popoverProps, onFault, ...props }: FieldProps) {
  const [isOpen, setOpen] = useState(false);
  // Mantine keeps the former date under a text that it cannot read, and a form would save that date.
  const [mistyped, setMistyped] = useState<{ over: typeof value } | null>(null);
  const fault = mistyped && mistyped.over === value ? NOT_A_DATE : undefined;
  useDidUpdate(() => onFault?.(Boolean(fault)), [fault]);
  return (
    <DateInput
      {...props}
      data-field={props.name}
      data-fault={fault}
      error={(!isOpen && fault) || error}
      fixOnBlur={!fault}
      onInput={({ currentTarget: { value: text } }) =>
        setMistyped(text.trim() && !parseDate(text) ? { over: value } : null)
      }
      // Escape closes the calendar first, and only then a dialog around it.
      data-mantine-stop-propagation={isOpen || undefined}
      popoverProps={{ ...popoverProps, onOpen: () => setOpen(true), onClose: () => setOpen(false) }}
      {...IN_RUSSIAN}
      placeholder="ДД.ММ.ГГГГ"
      allowDeselect
      rightSection={<IconCalendar size={16} aria-hidden />}
      rightSectionPointerEvents="none"
      value={value || null}
      onChange={(date) => {
        setMistyped(null);
        onChange(date ?? '');
      }}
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
