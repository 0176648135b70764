import { pathTo } from '@dopusk/roles';
import { Alert, Button, Text } from '@mantine/core';
import { AuthLinks } from './auth-links';
import { AuthPanel } from './auth-panel';

export function LinkSent({ title, text, onRetry }: { title: string; text: string; onRetry: () => void }) {
  return (
    <AuthPanel title={title}>
      <Alert>{text}</Alert>
      <Text size="sm" c="dimmed">
        Ничего не пришло? Загляните в «Спам». Если почты у вас нет или она общая, логин и пароль подскажет ваш
        работодатель или учебный центр.
      </Text>
      <Button variant="default" size="md" onClick={onRetry}>
        Запросить ещё раз
      </Button>
      <AuthLinks links={{ 'Войти с паролем': pathTo('auth') }} />
    </AuthPanel>
  );
}
