import {
  useBeginPhoneActivationMutation,
  useRequestEmailConfirmationMutation,
  useSetSubscriptionMutation,
} from '@dopusk/api-client/accounts';
import { pathTo } from '@dopusk/roles';
import { formatPhone } from '@dopusk/ru';
import { Facts, StatusBadge } from '@dopusk/ui';
import { Alert, Button, Group, Stack, Switch, Text } from '@mantine/core';
import { loadPage } from '../session/page-loads';
import { useUser } from '../session/session-context';

interface ContactProps {
  label: string;
  value: string | null;
  isConfirmed: boolean;
  isBusy: boolean;
  onConfirm: () => unknown;
}

function Contact({ label, value, isConfirmed, isBusy, onConfirm }: ContactProps) {
  return (
    <Group justify="space-between" gap="xs">
      <Facts facts={{ [label]: value ?? 'Нет в учётной записи' }} />
      {isConfirmed && <StatusBadge status={['Можно входить', 'good']} />}
      {value && !isConfirmed && (
        <Button variant="default" aria-label={`Подтвердить: ${label}`} loading={isBusy} onClick={onConfirm}>
          Подтвердить
        </Button>
      )}
    </Group>
  );
}

export function Contacts() {
  const user = useUser();
  const [confirmEmail, mailing] = useRequestEmailConfirmationMutation();
  const [beginActivation, activation] = useBeginPhoneActivationMutation();
  const [subscribe, subscribing] = useSetSubscriptionMutation();
  async function confirmPhone() {
    const { data } = await beginActivation();
    if (data) loadPage(`${pathTo('activationByPhone')}?signed_email=${data.signed_email}`);
  }
  return (
    <Stack>
      <Text size="sm" c="dimmed">
        Подтверждённые почту и телефон можно вводить вместо логина.
      </Text>
      <Contact
        label="Почта"
        value={user.email}
        isConfirmed={user.email_confirmed}
        isBusy={mailing.isLoading}
        onConfirm={() => confirmEmail()}
      />
      {mailing.isSuccess && !user.email_confirmed && <Alert>Мы отправили письмо. Откройте ссылку из него.</Alert>}
      <Contact
        label="Телефон"
        value={user.phone && formatPhone(user.phone)}
        isConfirmed={user.phone_confirmed}
        isBusy={activation.isLoading}
        onConfirm={confirmPhone}
      />
      {user.email && (
        <Switch
          label="Получать уведомления по почте"
          description="Письма о доступе и паролях приходят в любом случае"
          checked={user.subscribed}
          disabled={subscribing.isLoading}
          onChange={({ currentTarget }) => void subscribe({ body: { subscribed: currentTarget.checked } })}
        />
      )}
    </Stack>
  );
}
