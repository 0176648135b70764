import { useGetUserQuery } from '@dopusk/api-client/accounts';
import { ROLE_TITLES } from '@dopusk/roles';
import { formatPhone } from '@dopusk/ru';
import { useCentreTime } from '@dopusk/shell';
import { Facts, Loaded } from '@dopusk/ui';
import { Stack, Text } from '@mantine/core';
import { SignInActions } from './sign-in-actions';

const withState = (contact: string | null, isConfirmed: boolean) =>
  contact && `${contact}, ${isConfirmed ? 'подходит для входа' : 'без подтверждения'}`;

export function UserCard({ id }: { id: number }) {
  const timeOf = useCentreTime();
  return (
    <Loaded query={useGetUserQuery({ id })}>
      {({ consent, ...user }) => (
        <Stack>
          <Facts
            facts={{
              Логин: user.login,
              Роль: user.roles.map((role) => ROLE_TITLES[role]).join(', '),
              Почта: withState(user.email, user.email_confirmed),
              Телефон: withState(user.phone && formatPhone(user.phone), user.phone_confirmed),
              'Уведомления по почте': user.email && (user.subscribed ? 'Включены' : 'Выключены'),
              'Двухэтапный вход': user.two_factor ? 'Включён' : 'Выключен',
              'Открытых сеансов': user.open_sessions,
              Создан: timeOf(user.created_at),
              'Согласие на обработку данных':
                consent && `${timeOf(consent.given_at)}, с адреса ${consent.ip}, версия ${consent.version}`,
            }}
          />
          <SignInActions user={user} />
          {consent && (
            <details>
              <Text component="summary" size="sm">
                Текст согласия
              </Text>
              <Text size="sm" mt="xs" style={{ whiteSpace: 'pre-wrap' }}>
                {consent.text}
              </Text>
            </details>
          )}
        </Stack>
      )}
    </Loaded>
  );
}
