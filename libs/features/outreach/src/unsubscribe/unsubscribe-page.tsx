import { useSetSubscriptionMutation } from '@dopusk/api-client/accounts';
import { hasRole, pathTo, STAFF } from '@dopusk/roles';
import { useUser } from '@dopusk/shell';
import { Page, Panel, toast } from '@dopusk/ui';
import { Anchor, Switch, Text } from '@mantine/core';
import { Link } from 'react-router-dom';
import { PushPanel } from '../push/push-panel';
import { ALWAYS_SENT } from './always-sent';

function MailPanel() {
  const user = useUser();
  const [subscribe, saving] = useSetSubscriptionMutation();
  async function change(subscribed: boolean) {
    const { error } = await subscribe({ body: { subscribed } });
    if (!error) toast.success(subscribed ? 'Письма включены' : 'Вы отписались от писем');
  }
  const company_id = hasRole(user, ['client']) ? user.company?.id : undefined;
  const staffNote = hasRole(user, STAFF) ? ' Запросы клиентов, которые ждут вашего ответа, — тоже.' : '';
  return (
    <Panel title="По почте" description={ALWAYS_SENT + staffNote}>
      {user.email ? (
        <Switch
          label="Получать уведомления по почте"
          description={`Напоминания и сводки на ${user.email}`}
          checked={user.subscribed}
          onChange={({ currentTarget }) => void (saving.isLoading || change(currentTarget.checked))}
        />
      ) : (
        <Text size="sm">В вашей учётной записи нет почты, поэтому писем мы не отправляем.</Text>
      )}
      {company_id && (
        <Anchor component={Link} to={pathTo('companyLetters', { company_id })} size="sm">
          Выбрать, о чём писать вашей компании
        </Anchor>
      )}
    </Panel>
  );
}

export default function UnsubscribePage() {
  return (
    <Page title="Настройка уведомлений" description="В личном кабинете уведомления видны всегда." width="narrow">
      <MailPanel />
      <PushPanel />
    </Page>
  );
}
