import { useRequestRecoveryMutation } from '@dopusk/api-client/accounts';
import { pathTo } from '@dopusk/roles';
import { Form, required, TextField, useApiForm } from '@dopusk/ui';
import { AuthLinks } from './auth-links';
import { AuthPanel } from './auth-panel';
import { LinkSent } from './link-sent';

export default function RestorePasswordPage() {
  const [request, sending] = useRequestRecoveryMutation();
  const form = useApiForm({
    initialValues: { login: '' },
    rules: { login: required() },
    submit: (body) => request({ body }),
  });
  if (sending.isSuccess) {
    return (
      <LinkSent
        title="Проверьте почту или SMS"
        text={`Если учётная запись «${form.values.login.trim()}» существует, мы отправили ссылку для смены пароля. Она действует один час.`}
        onRetry={sending.reset}
      />
    );
  }
  return (
    <AuthPanel title="Восстановление пароля" description="Пришлём ссылку, по которой можно задать новый пароль.">
      <Form form={form} submitLabel="Получить ссылку" warnsOnLeave={false} wideButton>
        <TextField
          label="Логин, почта или телефон"
          size="md"
          autoComplete="username"
          autoCapitalize="none"
          {...form.field('login')}
        />
      </Form>
      <AuthLinks links={{ 'Войти с паролем': pathTo('auth') }} />
    </AuthPanel>
  );
}
