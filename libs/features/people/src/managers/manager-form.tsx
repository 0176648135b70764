import {
  useCreateManagerMutation,
  useUpdateManagerMutation,
  type Manager,
  type NewManager,
} from '@dopusk/api-client/people';
import { hasRole, pathTo, ROLE_TITLES, STAFF } from '@dopusk/roles';
import { checkEmail, checkPhone } from '@dopusk/ru';
import { useCan, useUser } from '@dopusk/shell';
import { FieldRow, Form, optional, Panel, required, SelectField, TextField, useApiForm } from '@dopusk/ui';
import { useNavigate } from 'react-router-dom';
import { MentorPicker } from './manager-picker';

export function ManagerForm({ manager }: { manager?: Manager }) {
  const user = useUser();
  const navigate = useNavigate();
  const [create] = useCreateManagerMutation();
  const [update] = useUpdateManagerMutation();
  const setsRole = useCan('changeRoles') && manager?.id !== user.manager_id;
  const setsTeam = useCan('setManagerParent');
  const initialValues: NewManager = {
    name: '',
    ...manager,
    email: manager?.email ?? '',
    role: STAFF.find((role) => manager?.roles.includes(role)) ?? 'manager',
  };
  const form = useApiForm({
    initialValues,
    rules: { name: required(), email: required(checkEmail), phone: optional(checkPhone) },
    submit(values) {
      const body = { ...values, parent_id: values.role === 'manager' ? values.parent_id : null };
      return manager ? update({ id: manager.id, body }) : create({ body });
    },
    saved: manager ? 'Профиль сохранён' : 'Сотрудник добавлен, письмо с логином поставлено в очередь',
    onDone: () => manager ?? navigate(pathTo('managerList')),
  });
  const roles = STAFF.filter((role) => role !== 'admin' || hasRole(user, ['admin']) || role === initialValues.role);
  return (
    <Form form={form} submitLabel={manager ? 'Сохранить' : 'Добавить'}>
      <Panel title="Профиль" description="Клиенты видят имя, почту и телефон своего менеджера.">
        <FieldRow>
          <TextField label="ФИО" {...form.field('name')} />
          <TextField label="Должность" {...form.field('work_position')} />
          <TextField label="Почта" type="email" {...form.field('email')} />
          <TextField label="Телефон" mask="phone" {...form.field('phone')} />
        </FieldRow>
      </Panel>
      {setsRole && (
        <Panel
          title="Роль и команда"
          description="Менеджер видит свои компании, наставник — ещё и компании своей команды."
        >
          <FieldRow>
            <SelectField
              label="Роль"
              options={roles.map((role) => [role, ROLE_TITLES[role]] as const)}
              {...form.field('role')}
            />
            {setsTeam && form.values.role === 'manager' && (
              <MentorPicker
                label="Наставник"
                placeholder="Без команды"
                initialName={manager?.parent_name}
                {...form.field('parent_id')}
                value={form.values.parent_id ?? null}
              />
            )}
          </FieldRow>
        </Panel>
      )}
    </Form>
  );
}
