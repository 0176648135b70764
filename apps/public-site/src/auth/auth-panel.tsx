import { Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';

/** The frame that all the pages about signing in share. */
export function AuthPanel({
  title,
  description,
  children,
}: {
  title: string;
  description?: string;
  children: ReactNode;
}) {
  return (
    <Stack maw={420} mx="auto" px="md" py={{ base: 'xl', sm: 56 }}>
      <div>
        <Title order={1}>{title}</Title>
        {description && (
          <Text c="dimmed" mt={4}>
            {description}
          </Text>
        )}
      </div>
      {children}
    </Stack>
  );
}
