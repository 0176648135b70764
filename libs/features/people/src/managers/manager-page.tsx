import { useGetManagerQuery, useUpdateManagerMutation, type Manager } from '@dopusk/api-client/people';
import { ROLE_TITLES } from '@dopusk/roles';
import { checkEmail, checkPhone } from '@dopusk/ru';
import { useRouteIds } from '@dopusk/shell';
import { FieldRow, Form, Loaded, optional, Page, Panel, required, TextField, useApiForm } from '@dopusk/ui';

function Profile({ manager }: { manager: Manager }) {
  const [update] = useUpdateManagerMutation();
  const form = useApiForm({
    initialValues: { ...manager, email: manager.email ?? '' },
    rules: { name: required(), email: required(checkEmail), phone: optional(checkPhone) },
    submit: (body) => update({ id: manager.id, body }),
    saved: 'Профиль сохранён',
  });
  return (
    <Page
      title={manager.name}
      description={`${manager.roles.map((role) => ROLE_TITLES[role]).join(', ')} · Логин: ${manager.login}`}
      width="narrow"
    >
      <Form form={form}>
        <Panel title="Профиль" description="Клиенты видят имя, почту и телефон своего менеджера.">
          <FieldRow>
            <TextField label="ФИО" {...form.field('name')} />
            <TextField label="Должность" {...form.field('work_position')} />
            <TextField label="Почта" type="email" {...form.field('email')} />
            <TextField label="Телефон" mask="phone" {...form.field('phone')} />
          </FieldRow>
        </Panel>
      </Form>
    </Page>
  );
}

export default function ManagerPage() {
  const { manager_id } = useRouteIds<'managerEdit'>();
  return <Loaded query={useGetManagerQuery({ id: manager_id })}>{(manager) => <Profile manager={manager} />}</Loaded>;
}
