import { periodPresets } from '@dopusk/ru';
import { useCentreDate } from '@dopusk/shell';
import { DateField, FieldRow } from '@dopusk/ui';
import { Button, Group } from '@mantine/core';
import { useState } from 'react';

/** A period with its fields. It is null while the dates are missing, mistyped or reversed. */
export function usePeriod(initial: keyof ReturnType<typeof periodPresets>) {
  const presets = periodPresets(useCentreDate()());
  const [{ from, to }, setPeriod] = useState(presets[initial]);
  const [isFromMistyped, setFromMistyped] = useState(false);
  const [isToMistyped, setToMistyped] = useState(false);
  const isReversed = Boolean(to) && from > to;
  const common = { required: true, onBlur: () => undefined, error: undefined };
  const fields = (
    <>
      <FieldRow>
        <DateField
          {...common}
          label="Начало периода"
          name="from"
          onFault={setFromMistyped}
          value={from}
          onChange={(date) => setPeriod({ from: date, to })}
        />
        <DateField
          {...common}
          label="Конец периода"
          name="to"
          onFault={setToMistyped}
          value={to}
          error={isReversed ? 'Не может быть раньше начала' : undefined}
          onChange={(date) => setPeriod({ from, to: date })}
        />
      </FieldRow>
      <Group gap={4}>
        {Object.entries(presets).map(([label, preset]) => (
          <Button
            key={label}
            size="compact-sm"
            variant={preset.from === from && preset.to === to ? 'light' : 'subtle'}
            onClick={() => setPeriod(preset)}
          >
            {label}
          </Button>
        ))}
      </Group>
    </>
  );
  return { fields, period: from && to && !isReversed && !isFromMistyped && !isToMistyped ? { from, to } : null };
}
