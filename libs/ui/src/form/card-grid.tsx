import './card-grid.css';

import { fullName } from '@dopusk/ru';
import { Stack } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { CheckField } from './fields';
import type { FieldProps } from './use-api-form';
import type { useCardGrid } from './use-card-grid';

interface CardGridProps {
  grid: ReturnType<typeof useCardGrid>;
  /** From this width of the window a card takes one line, divided into these CSS grid `columns`. */
  wideFrom: `${number}em`;
  columns: string;
  pager?: ReactNode;
  children: (field: (name: string) => FieldProps<string | null>) => ReactNode;
}

export function CardGrid({ grid: { form, stored, isEdited }, wideFrom, columns, pager, children }: CardGridProps) {
  const isWide = useMediaQuery(`(min-width: ${wideFrom})`, undefined, { getInitialValueInEffect: false });
  const layout = isWide && { 'data-wide': true, style: { gridTemplateColumns: columns } };
  return (
    <>
      <Stack gap={6}>
        {stored.map((card, index) => (
          <fieldset key={card.id} className="card-grid-row" aria-label={fullName(card)} {...layout}>
            {children((name) => form.field(`learners.${index}.${name}`))}
          </fieldset>
        ))}
      </Stack>
      {/* Turning the page would lose the edits. */}
      {!isEdited && pager}
      <CheckField label="Это исправление ошибок: не записывать в историю" {...form.field('is_correction')} />
    </>
  );
}
