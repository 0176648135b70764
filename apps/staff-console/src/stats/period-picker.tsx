import { isTooLong, lastMonths, MAX_PERIOD_YEARS, periodPresets, type DateRange } from '@dopusk/ru';
import { DateField } from '@dopusk/ui';
import { Button, Popover, SimpleGrid, Stack } from '@mantine/core';
import { IconCalendar, IconChevronDown } from '@tabler/icons-react';
import { useState, type FormEvent } from 'react';
import { formatRange } from './figure-text';

interface PeriodPickerProps {
  today: string;
  period: DateRange;
  onChange: (period: DateRange) => void;
}

function faultOf({ from, to }: DateRange): string | undefined {
  if (!from || !to) return 'Укажите обе даты';
  if (from > to) return 'Не может быть раньше начала';
  return isTooLong({ from, to }) ? `Период не длиннее ${MAX_PERIOD_YEARS} лет` : undefined;
}

function OwnDates({ period, onChange }: Omit<PeriodPickerProps, 'today'>) {
  const [draft, setDraft] = useState(period);
  const [error, setError] = useState<string>();
  const [isFromMistyped, setFromMistyped] = useState(false);
  const [isToMistyped, setToMistyped] = useState(false);
  function apply(event: FormEvent) {
    event.preventDefault();
    if (isFromMistyped || isToMistyped) return setError('Проверьте даты: нужен вид ДД.ММ.ГГГГ');
    setError(faultOf(draft));
    if (!faultOf(draft)) onChange(draft);
  }
  const common = { required: true, onBlur: () => undefined, popoverProps: { withinPortal: false } };
  return (
    <Stack component="form" gap="xs" onSubmit={apply}>
      <SimpleGrid cols={2} spacing="xs">
        <DateField
          {...common}
          label="С"
          name="from"
          onFault={setFromMistyped}
          value={draft.from}
          error={undefined}
          onChange={(from) => setDraft({ ...draft, from })}
        />
        <DateField
          {...common}
          label="По"
          name="to"
          onFault={setToMistyped}
          value={draft.to}
          error={error}
          onChange={(to) => setDraft({ ...draft, to })}
        />
      </SimpleGrid>
      <Button type="submit">Показать</Button>
    </Stack>
  );
}

export function PeriodPicker({ today, period, onChange }: PeriodPickerProps) {
  const [isOpen, setOpen] = useState(false);
  const presets = Object.entries({ ...periodPresets(today), '12 месяцев': lastMonths(today, 12) });
  const [name] = presets.filter(([, { from, to }]) => from === period.from && to === period.to).at(-1) ?? [];
  function choose(chosen: DateRange) {
    setOpen(false);
    onChange(chosen);
  }
  return (
    <Popover opened={isOpen} onChange={setOpen} position="bottom-start" width={330} shadow="md" trapFocus returnFocus>
      <Popover.Target>
        <Button
          variant="default"
          aria-label={`Период: ${formatRange(period)}`}
          leftSection={<IconCalendar size={16} aria-hidden />}
          rightSection={<IconChevronDown size={14} aria-hidden />}
          onClick={() => setOpen(!isOpen)}
        >
          {formatRange(period)}
        </Button>
      </Popover.Target>
      <Popover.Dropdown>
        <SimpleGrid cols={2} spacing={4} mb="sm">
          {presets.map(([label, preset]) => (
            <Button
              key={label}
              variant={label === name ? 'light' : 'subtle'}
              justify="start"
              onClick={() => choose(preset)}
            >
              {label}
            </Button>
          ))}
        </SimpleGrid>
        <OwnDates period={period} onChange={choose} />
      </Popover.Dropdown>
    </Popover>
  );
}
