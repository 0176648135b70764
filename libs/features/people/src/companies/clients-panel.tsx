import { useInviteClientMutation, type Company } from '@dopusk/api-client/people';
import { checkEmail, checkPhone } from '@dopusk/ru';
import { useCan } from '@dopusk/shell';
import { DialogButton, Entry, Form, optional, Panel, required, TextField, useApiForm } from '@dopusk/ui';
import { Text } from '@mantine/core';

function InvitationForm({ companyId, onDone }: { companyId: number; onDone: () => void }) {
  const [invite] = useInviteClientMutation();
  const form = useApiForm({
    initialValues: { name: '', email: '', phone: '' },
    rules: { name: required(), email: required(checkEmail), phone: optional(checkPhone) },
    submit: (body) => invite({ id: companyId, body }),
    saved: 'Доступ открыт, письмо с логином поставлено в очередь',
    onDone,
  });
  return (
    <Form form={form} submitLabel="Открыть доступ" warnsOnLeave={false}>
      <TextField label="ФИО" {...form.field('name')} />
      <TextField label="Почта" type="email" description="Сюда придут логин и пароль" {...form.field('email')} />
      <TextField label="Телефон" mask="phone" {...form.field('phone')} />
    </Form>
  );
}

export function ClientsPanel({ company }: { company: Company }) {
  const canInvite = useCan('createCompany');
  return (
    <Panel title="Доступ в кабинет" description="Кто заказывает обучение от имени компании.">
      {company.clients.map(({ id, name, login, email }) => (
        <Entry key={id} note={[`Логин: ${login}`, email].filter(Boolean).join(' · ')}>
          <Text size="sm">{name}</Text>
        </Entry>
      ))}
      {company.clients.length === 0 && <Text size="sm">Своей учётной записи у компании пока нет.</Text>}
      {canInvite && (
        <DialogButton variant="default" label="Пригласить представителя">
          {(close) => <InvitationForm companyId={company.id} onDone={close} />}
        </DialogButton>
      )}
    </Panel>
  );
}
