import { Box, Flex, Group, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';

interface PanelProps {
  title?: string;
  description?: ReactNode;
  actions?: ReactNode;
  /** The content, such as a table, runs from edge to edge. */
  flush?: boolean;
  children?: ReactNode;
}

const PADDING = { base: 'md', sm: 'lg' };

export function Panel({ title, description, actions, flush, children }: PanelProps) {
  return (
    <section className="panel" aria-label={title}>
      {title && (
        <Group
          justify="space-between"
          gap="sm"
          p={PADDING}
          pb={children ? { base: 0, sm: 0 } : PADDING}
          mb={flush ? 'sm' : 0}
        >
          <Box flex="1 1 280px" miw={0}>
            <Title order={2}>{title}</Title>
            {description && (
              <Text c="dimmed" size="sm" mt={2}>
                {description}
              </Text>
            )}
          </Box>
          {actions && (
            <Group className="actions" gap="xs">
              {actions}
            </Group>
          )}
        </Group>
      )}
      {flush
        ? children
        : children && (
            <Stack p={PADDING} pt={title ? { base: 'sm', sm: 'sm' } : PADDING}>
              {children}
            </Stack>
          )}
    </section>
  );
}

/** A main column, and a narrow one that drops below it on a small screen. */
export function WithAside({ aside, children }: { aside: ReactNode; children: ReactNode }) {
  return (
    <Flex gap="md" direction={{ base: 'column', lg: 'row' }} align={{ lg: 'flex-start' }}>
      <Stack flex={1} miw={0}>
        {children}
      </Stack>
      <Stack w={{ lg: 320 }} pos={{ lg: 'sticky' }} top={76}>
        {aside}
      </Stack>
    </Flex>
  );
}
