import { useChangePasswordMutation } from '@dopusk/api-client/accounts';
import { checkNewPassword } from '@dopusk/ru';
import { Form, NewPasswordField, PasswordField, required, useApiForm } from '@dopusk/ui';
import { Text } from '@mantine/core';

export function PasswordForm({ onDone }: { onDone: () => void }) {
  const [change] = useChangePasswordMutation();
  const form = useApiForm({
    initialValues: { current_password: '', password: '' },
    rules: { current_password: required(), password: required(checkNewPassword) },
    submit: (body) => change({ body }),
    saved: 'Пароль изменён',
    onDone,
  });
  return (
    <Form form={form} submitLabel="Сменить пароль" warnsOnLeave={false}>
      <PasswordField label="Текущий пароль" autoComplete="current-password" {...form.field('current_password')} />
      <NewPasswordField label="Новый пароль" {...form.field('password')} />
      <Text size="sm" c="dimmed">
        На других устройствах придётся войти заново.
      </Text>
    </Form>
  );
}
