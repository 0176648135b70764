import { SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** Labelled values. A fact with no value is left out. */
export function Facts({ facts, columns = 1 }: { facts: Record<string, ReactNode>; columns?: number }) {
  return (
    <SimpleGrid component="dl" m={0} cols={{ base: Math.min(columns, 2), sm: columns }} verticalSpacing="sm">
      {Object.entries(facts)
        .filter(([, value]) => value === 0 || Boolean(value))
        .map(([label, value]) => (
          <div key={label}>
            <Text component="dt" size="xs" c="dimmed">
              {label}
            </Text>
            <Text component="dd" size="sm">
              {value}
            </Text>
          </div>
        ))}
    </SimpleGrid>
  );
}
