import { useCreatePollSessionMutation, type Poll } from '@dopusk/api-client/polls';
import { DateField, DialogButton, Form, Panel, required, useApiForm } from '@dopusk/ui';
import { Button } from '@mantine/core';
import { useNavigate } from 'react-router-dom';
import { sessionPath } from './own-sessions';

interface Target {
  poll_id: number;
  company_id?: number;
}

function PlanForm({ target, onDone }: { target: Target; onDone: () => void }) {
  const [create] = useCreatePollSessionMutation();
  const form = useApiForm({
    initialValues: { planned_on: '' },
    rules: { planned_on: required() },
    submit: (values) => create({ body: { ...target, ...values } }),
    saved: 'Опрос запланирован',
    onDone,
  });
  return (
    <Form form={form} warnsOnLeave={false} submitLabel="Запланировать">
      <DateField label="Дата" description="Пройти можно и раньше" {...form.field('planned_on')} />
    </Form>
  );
}

export function PollCard({ poll, companyId }: { poll: Poll; companyId?: number }) {
  const navigate = useNavigate();
  const [create, { isLoading }] = useCreatePollSessionMutation();
  const target = { poll_id: poll.id, company_id: companyId };
  async function begin() {
    const { data } = await create({ body: target });
    if (data) await navigate(sessionPath(data));
  }
  return (
    <Panel
      title={poll.title}
      description={poll.description}
      actions={
        <>
          <Button
            variant={poll.kind === 'general' ? undefined : 'default'}
            loading={isLoading}
            onClick={() => void begin()}
          >
            Начать
          </Button>
          <DialogButton variant="default" label="Запланировать" title={poll.title}>
            {(close) => <PlanForm target={target} onDone={close} />}
          </DialogButton>
        </>
      }
    />
  );
}
