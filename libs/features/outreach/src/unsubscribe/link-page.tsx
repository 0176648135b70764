import {
  useGetLinkSubscriptionQuery,
  useResubscribeByLinkMutation,
  useUnsubscribeByLinkMutation,
  type LinkSubscription,
} from '@dopusk/api-client/channels';
import { pathTo } from '@dopusk/roles';
import { Loaded } from '@dopusk/ui';
import { Anchor, Button, Stack, Text, Title } from '@mantine/core';
import { useSearchParams } from 'react-router-dom';
import { ALWAYS_SENT } from './always-sent';

/** It waits for a click: mail scanners open every link. */
function Choice({ token, email, subscribed }: LinkSubscription & { token: string }) {
  const [unsubscribe, leaving] = useUnsubscribeByLinkMutation();
  const [resubscribe, returning] = useResubscribeByLinkMutation();
  return (
    <>
      <Text role="status">
        {subscribed
          ? `Сейчас напоминания и сводки приходят на ${email}.`
          : `Вы отписались: напоминания и сводки больше не придут на ${email}.`}{' '}
        {ALWAYS_SENT}
      </Text>
      <Button
        size="md"
        variant={subscribed ? 'filled' : 'default'}
        loading={leaving.isLoading || returning.isLoading}
        onClick={() => void (subscribed ? unsubscribe : resubscribe)({ token })}
      >
        {subscribed ? 'Отписаться' : 'Снова получать письма'}
      </Button>
    </>
  );
}

export default function LinkPage() {
  const token = useSearchParams()[0].get('token') ?? '';
  const query = useGetLinkSubscriptionQuery({ token }, { skip: !token });
  return (
    <Stack maw={420} mx="auto" px="md" py={{ base: 'xl', sm: 56 }}>
      <Title order={1}>Отказ от писем</Title>
      {token ? (
        <Loaded query={query}>{(subscription) => <Choice token={token} {...subscription} />}</Loaded>
      ) : (
        <Text>Откройте ссылку «Отписаться от уведомлений» в конце письма.</Text>
      )}
      <Anchor href={pathTo('unsubscribe')}>Настроить уведомления в личном кабинете</Anchor>
    </Stack>
  );
}
