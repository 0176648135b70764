import { Group } from '@mantine/core';
import type { ReactNode } from 'react';

/** Apart from the filters, so that a list without any does not load their inputs. */
export function FilterBar({ children }: { children: ReactNode }) {
  return (
    <Group gap="xs" px={{ base: 'md', sm: 'lg' }} py="sm">
      {children}
    </Group>
  );
}
