import { Anchor, Box, Group, Stack, Text, Title } from '@mantine/core';
import { IconChevronLeft } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { ScreenName } from './screen-name';

const WIDTHS = { narrow: 760, wide: 1280 };

export interface PageProps {
  title: ReactNode;
  badge?: ReactNode;
  description?: ReactNode;
  back?: { to: string; label: string };
  actions?: ReactNode;
  width?: keyof typeof WIDTHS;
  children: ReactNode;
}

export function Page({ title, badge, description, back, actions, width = 'wide', children }: PageProps) {
  return (
    <ScreenName value={null}>
      <Stack maw={WIDTHS[width]} mx="auto" p={{ base: 'md', sm: 'xl' }} pt={{ base: 'md', sm: 'lg' }}>
        <div>
          {back && (
            <Anchor
              component={Link}
              to={back.to}
              size="sm"
              display="inline-flex"
              py={4}
              style={{ alignItems: 'center' }}
            >
              <IconChevronLeft size={16} aria-hidden style={{ flexShrink: 0 }} />
              {back.label}
            </Anchor>
          )}
          <Group justify="space-between" align="flex-start" gap="sm">
            <Box flex="1 1 320px" miw={0}>
              <Group gap="xs">
                <Title order={1} maw="100%">
                  {title}
                </Title>
                {badge}
              </Group>
              {description && (
                <Text c="dimmed" size="sm" mt={4}>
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
        </div>
        {children}
      </Stack>
    </ScreenName>
  );
}
