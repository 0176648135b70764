import { useRecoverPasswordMutation } from '@dopusk/api-client/accounts';
import { pathTo } from '@dopusk/roles';
import { checkNewPassword } from '@dopusk/ru';
import { Form, NewPasswordField, required, useApiForm } from '@dopusk/ui';
import { useSearchParams } from 'react-router-dom';
import { AuthLinks } from './auth-links';
import { AuthPanel } from './auth-panel';
import { enter } from './enter';
import { useSecondStep } from './second-step';

export default function PasswordRecoveryPage() {
  const token = useSearchParams()[0].get('token') ?? '';
  const [recover] = useRecoverPasswordMutation();
  const { submit, step } = useSecondStep(recover, enter);
  const form = useApiForm({
    initialValues: { password: '' },
    rules: { password: required(checkNewPassword) },
    submit: ({ password }) => submit({ token, password }),
  });
  if (step) return step;
  const description = token
    ? 'На других устройствах придётся войти заново.'
    : 'Эта страница открывается по ссылке из письма или SMS. Откройте ссылку целиком или запросите новую.';
  return (
    <AuthPanel title="Новый пароль" description={description}>
      {token && (
        <Form form={form} submitLabel="Сохранить и войти" warnsOnLeave={false} wideButton>
          <NewPasswordField label="Новый пароль" {...form.field('password')} />
        </Form>
      )}
      <AuthLinks links={{ 'Запросить новую ссылку': pathTo('restorePassword'), 'Войти с паролем': pathTo('auth') }} />
    </AuthPanel>
  );
}
