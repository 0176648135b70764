import { Button, Code, CopyButton, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { useCentre, useUser } from '../session/session-context';

export function RecoveryCodes({ codes, onDone }: { codes: string[]; onDone: () => void }) {
  const heading = `${useCentre().name}: резервные коды для логина ${useUser().convenient_login}`;
  const text = [heading, '', ...codes].join('\r\n');
  return (
    <Stack>
      <Text size="sm">
        Сохраните резервные коды отдельно от телефона: больше мы их не покажем. Каждый один раз заменит код из
        приложения.
      </Text>
      <SimpleGrid component="ul" cols={2} spacing="xs" m={0} p={0} aria-label="Резервные коды">
        {codes.map((code) => (
          <li key={code} style={{ listStyle: 'none' }}>
            <Code fz="sm">{code}</Code>
          </li>
        ))}
      </SimpleGrid>
      <Group gap="xs">
        <Button
          variant="default"
          component="a"
          download="Резервные коды.txt"
          href={`data:text/plain;charset=utf-8,${encodeURIComponent(text)}`}
        >
          Скачать
        </Button>
        <CopyButton value={text}>
          {({ copied, copy }) => (
            <Button variant="default" onClick={copy}>
              {copied ? 'Скопировано' : 'Скопировать'}
            </Button>
          )}
        </CopyButton>
      </Group>
      <Button onClick={onDone}>Коды сохранены</Button>
    </Stack>
  );
}
