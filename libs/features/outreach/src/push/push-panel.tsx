import { useListPushSubscriptionsQuery, useSendTrialPushMutation } from '@dopusk/api-client/channels';
import { deviceName, formatDateTime } from '@dopusk/ru';
import { ConfirmButton, Entry, Loaded, Panel, toast } from '@dopusk/ui';
import { Button, Group, Text } from '@mantine/core';
import { removeDevice } from './push-subscription';
import PushSwitch from './push-switch';

export function PushPanel() {
  const query = useListPushSubscriptionsQuery({});
  const [sendTrial, sending] = useSendTrialPushMutation();
  async function tryOut() {
    if (!(await sendTrial()).error) toast.success('Пробное уведомление отправлено');
  }
  const trial = Boolean(query.data?.total) && (
    <Button variant="default" mr="auto" loading={sending.isLoading} onClick={() => void tryOut()}>
      Отправить пробное
    </Button>
  );
  return (
    <Panel title="В браузере и на телефоне" description="Выход из аккаунта отключает их на устройстве.">
      <PushSwitch />
      <Loaded query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <Text size="sm" c="dimmed">
              Пока они не включены ни на одном устройстве.
            </Text>
          ) : (
            items.map(({ id, endpoint, user_agent, created_at }) => (
              <Group key={id} justify="space-between" wrap="nowrap">
                <Entry note={`Включены ${formatDateTime(created_at)}`}>{deviceName(user_agent)}</Entry>
                <ConfirmButton
                  label="Отключить"
                  question={`Отключить уведомления: ${deviceName(user_agent)}?`}
                  consequence="Включить их снова можно будет на самом устройстве."
                  onConfirm={() => removeDevice(endpoint).then(() => query.refetch())}
                />
              </Group>
            ))
          )
        }
      </Loaded>
      {trial}
    </Panel>
  );
}
