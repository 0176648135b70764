import './filter-bar.css';

import { Button, Group } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';

/** Apart from the filters, so that a list without any does not load their inputs. */
export function FilterBar({ children }: { children: ReactNode }) {
  // A link may bring filters with it, and they must be seen.
  const [isOpen, setOpen] = useState(useLocation().search !== '');
  return (
    <Group className="filter-bar" gap="xs" px={{ base: 'md', sm: 'lg' }} py="sm" mod={{ folded: !isOpen }}>
      {children}
      {!isOpen && (
        <Button className="filter-bar-opener" variant="subtle" size="compact-sm" onClick={() => setOpen(true)}>
          Показать фильтры
        </Button>
      )}
    </Group>
  );
}
