import { useGetDemoQuery, type SignIn } from '@dopusk/api-client/session';
import { Loaded } from '@dopusk/ui';
import { Button, Divider, Group } from '@mantine/core';

export function DemoAccounts({ onChoose }: { onChoose: (credentials: SignIn) => void }) {
  return (
    <>
      <Divider label="Демонстрация: все люди и компании вымышлены" mt="sm" />
      <Loaded query={useGetDemoQuery()}>
        {({ accounts }) => (
          <Group gap="xs" role="group" aria-label="Войти в демонстрацию">
            {accounts.map(({ login, password, title }) => (
              <Button key={login} variant="default" flex="1 1 auto" onClick={() => onChoose({ login, password })}>
                {title}
              </Button>
            ))}
          </Group>
        )}
      </Loaded>
    </>
  );
}
