import { useGetMailQuery, useResendMailMutation, type Mail } from '@dopusk/api-client/platform';
import { useCentreTime } from '@dopusk/shell';
import { Loaded } from '@dopusk/ui';
import { Alert, Button, Stack, Tabs, Text } from '@mantine/core';

function Content({ text, html }: Mail) {
  const plain = (
    <Text style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
      {text ?? 'Письмо отправлено, и его текст стёрт: в письмах бывают пароли.'}
    </Text>
  );
  if (!html) return plain;
  return (
    <Tabs defaultValue="text" keepMounted={false}>
      <Tabs.List mb="md">
        <Tabs.Tab value="text">Текст</Tabs.Tab>
        <Tabs.Tab value="html">Как увидит получатель</Tabs.Tab>
      </Tabs.List>
      <Tabs.Panel value="text">{plain}</Tabs.Panel>
      <Tabs.Panel value="html">
        {/* Its links lead nowhere: one may sign its reader in, and only once. */}
        <iframe
          title="Письмо"
          sandbox=""
          srcDoc={html.replace('<head>', '<head><base target="_blank">')}
          style={{ width: '100%', height: '60vh', border: 0 }}
        />
      </Tabs.Panel>
    </Tabs>
  );
}

export function Letter({ id }: { id: number }) {
  const timeOf = useCentreTime();
  const [resend, resending] = useResendMailMutation();
  return (
    <Loaded query={useGetMailQuery({ id })}>
      {(mail) => (
        <Stack>
          <Text size="sm" c="dimmed">
            Кому: {mail.recipient}
          </Text>
          {mail.error && (
            <Alert color="red" title="Ответ сервера">
              {mail.error}
              {mail.retry_at && <div>Следующая попытка: {timeOf(mail.retry_at)}.</div>}
            </Alert>
          )}
          <Content {...mail} />
          {(mail.status === 'failed' || mail.retry_at) && (
            <Button loading={resending.isLoading} onClick={() => void resend({ id })}>
              Отправить ещё раз
            </Button>
          )}
        </Stack>
      )}
    </Loaded>
  );
}
