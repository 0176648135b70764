import { Stack, Text, ThemeIcon, Title } from '@mantine/core';
import { IconInbox, type Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';

export interface NoticeProps {
  title: string;
  text?: ReactNode;
  action?: ReactNode;
  icon?: Icon;
  color?: string;
  /** The notice is all that the page shows, so its title is the page's heading. */
  isPage?: boolean;
}

/** An empty list, a failure or an outcome: what happened and what to do next. */
export function Notice({ title, text, action, icon: NoticeIcon = IconInbox, color = 'gray', isPage }: NoticeProps) {
  return (
    <Stack align="center" ta="center" gap="xs" py={40} px="md">
      <ThemeIcon size={52} radius="xl" variant="light" color={color}>
        <NoticeIcon size={28} stroke={1.6} aria-hidden />
      </ThemeIcon>
      <Title order={isPage ? 1 : 2}>{title}</Title>
      {text && (
        <Text c="dimmed" maw={460}>
          {text}
        </Text>
      )}
      {action && (
        <Stack mt="xs" gap="xs">
          {action}
        </Stack>
      )}
    </Stack>
  );
}
