import type { Printout } from '@dopusk/api-client/documents';
import { Notice } from '@dopusk/ui';
import { Box, Button, Group, Text, Title } from '@mantine/core';
import { IconPrinter } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { PaperSheet } from './paper-sheet';

interface Props {
  title: string;
  printout: Printout;
  actions?: ReactNode;
  /** Shown on screen only, above the sheets. */
  children?: ReactNode;
}

export function PrintoutView({ title, printout: { course_name, sheets, pictures }, actions, children }: Props) {
  return (
    <Box maw={1180} mx="auto" p="md">
      <Box className="no-print" mb="md">
        <Group justify="space-between" mb="sm">
          <Box flex="1 1 280px" miw={0}>
            <Title order={1}>{title}</Title>
            <Text c="dimmed" size="sm">
              {course_name}
            </Text>
          </Box>
          {sheets.length > 0 && (
            <Group gap="xs">
              <Button leftSection={<IconPrinter size={16} aria-hidden />} onClick={() => window.print()}>
                Распечатать
              </Button>
              {actions}
            </Group>
          )}
        </Group>
        {children}
      </Box>
      {sheets.length === 0 && <Notice title="Печатать пока нечего" text="Такие документы ещё не выданы." />}
      {sheets.map((sheet, index) => (
        <PaperSheet key={index} sheet={sheet} pictures={pictures} />
      ))}
    </Box>
  );
}
